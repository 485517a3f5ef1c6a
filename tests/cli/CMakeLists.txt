if(NOT TARGET sheen_cli)
  return()
endif()

foreach(name errors render)
  sheen_add_test(cli_${name} SOURCES test_${name}.c run.c LIBRARIES test_scratch)
  target_compile_definitions(test_cli_${name} PRIVATE SHEEN_COMMAND="$<TARGET_FILE:sheen_cli>")
  add_dependencies(test_cli_${name} sheen_cli)
endforeach()
