pkg_check_modules(SLEEF REQUIRED IMPORTED_TARGET sleef)

add_subdirectory(window)

add_executable(sheen_cli
  batch.c
  color_option.c
  compare.c
  completion.c
  difference.c
  drop_in.c
  frame_queue.c
  framing.c
  gpu.c
  help.c
  info.c
  input.c
  input_canvas.c
  input_options.c
  input_scene.c
  input_shader.c
  input_sketch.c
  interrupt.c
  job.c
  ledger.c
  light_option.c
  live.c
  main.c
  man_page.c
  names.c
  new.c
  option.c
  output.c
  output_options.c
  pattern.c
  progress.c
  render.c
  report.c
  run.c
  shapes.c
  staged_model.c
  subcommand.c
  timeline.c
  view.c
  viewer.c
  watch.c
)
file(GLOB starter CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/sketches/starter/*)
sheen_embed_text(sheen_cli starter_files ${starter})
sheen_embed_text(sheen_cli css_colors ${CSS_COLOR_NAMES})
target_link_libraries(sheen_cli PRIVATE sheen_script sheen sheen_io sheen_jit PkgConfig::SLEEF)
# CMake's own search path would have the drop-in on it, and hide the system's libEGL.
set_target_properties(sheen_cli PROPERTIES
  OUTPUT_NAME sheen BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH $ORIGIN/../lib)
add_dependencies(sheen_cli sheen_import sheen_libegl sheen_libglesv2 sheen_window)

# The command describes itself, from the tables that it parses its options with.
set(man_page ${PROJECT_BINARY_DIR}/share/man/man1/sheen.1)
set(completion ${PROJECT_BINARY_DIR}/share/bash-completion/completions/sheen)
add_custom_command(OUTPUT ${man_page} ${completion}
  COMMAND ${CMAKE_COMMAND} -E make_directory $<PATH:GET_PARENT_PATH,${man_page}>
          $<PATH:GET_PARENT_PATH,${completion}>
  COMMAND sheen_cli --man-page > ${man_page}
  COMMAND sheen_cli --completion > ${completion}
  DEPENDS sheen_cli)
add_custom_target(sheen_manual ALL DEPENDS ${man_page} ${completion})
