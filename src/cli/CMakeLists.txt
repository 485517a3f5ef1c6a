add_executable(sheen_cli
  help.c
  main.c
  render.c
  render_options.c
  report.c
  scene.c
  shapes.c
)
target_link_libraries(sheen_cli PRIVATE sheen_script sheen sheen_io)
set_target_properties(sheen_cli PROPERTIES OUTPUT_NAME sheen)
add_dependencies(sheen_cli sheen_import)
