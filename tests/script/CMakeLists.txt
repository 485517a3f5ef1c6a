if(NOT TARGET sheen_script)
  return()
endif()

pkg_check_modules(GLIB REQUIRED IMPORTED_TARGET glib-2.0)
add_library(script_fixture STATIC fixture.c)
target_include_directories(script_fixture PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(script_fixture PUBLIC sheen_script sheen PkgConfig::GLIB PkgConfig::CMOCKA)

foreach(name bindings errors files limits stages)
  sheen_add_test(script_${name} SOURCES test_${name}.c LIBRARIES script_fixture)
endforeach()
