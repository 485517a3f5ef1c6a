pkg_check_modules(SYSTEM_GL REQUIRED IMPORTED_TARGET GLOBAL egl glesv2)
pkg_check_modules(XLIB REQUIRED IMPORTED_TARGET GLOBAL x11)
set(drop_in sheen_libegl sheen_libglesv2)

foreach(name api configs guest)
  sheen_add_test(egl_${name} SOURCES ${name}.c rig.c LIBRARIES ${drop_in} test_scratch)
endforeach()
sheen_add_test(egl_x11 SOURCES x11.c rig.c xvfb.c LIBRARIES ${drop_in} PkgConfig::XLIB)

# The same calls, made through the system's glvnd.
sheen_add_test(egl_vendor SOURCES api.c rig.c LIBRARIES PkgConfig::SYSTEM_GL)
add_dependencies(test_egl_vendor sheen_libegl)
set_property(TEST egl_vendor APPEND PROPERTY
  ENVIRONMENT __EGL_VENDOR_LIBRARY_FILENAMES=${SHEEN_PRIVATE_DIR}/egl_vendor.json)

# A plugin that brings the drop-in with it, for a host that does not link it.
add_library(test_egl_plugin MODULE rig.c)
target_link_libraries(test_egl_plugin PRIVATE ${drop_in})
set_target_properties(test_egl_plugin PROPERTIES
  C_VISIBILITY_PRESET default LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
sheen_add_test(egl_loading SOURCES loading.c LIBRARIES test_scratch)
target_compile_definitions(test_egl_loading PRIVATE PLUGIN="$<TARGET_FILE:test_egl_plugin>")
add_dependencies(test_egl_loading test_egl_plugin)

add_test(NAME egl_symbols COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/symbols.sh ${SHEEN_PRIVATE_DIR})
