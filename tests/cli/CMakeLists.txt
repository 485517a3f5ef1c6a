add_library(test_command STATIC run.c)
target_include_directories(test_command PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(test_command PRIVATE SHEEN_COMMAND="$<TARGET_FILE:sheen_cli>")
target_link_libraries(test_command PUBLIC test_scratch)
add_dependencies(test_command sheen_cli)

sheen_add_test(cli_errors SOURCES test_errors.c LIBRARIES test_command)
sheen_add_test(cli_render SOURCES test_render.c LIBRARIES test_command)
