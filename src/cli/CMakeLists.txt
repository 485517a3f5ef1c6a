pkg_check_modules(SLEEF REQUIRED IMPORTED_TARGET sleef)

add_executable(sheen_cli
  drop_in.c
  help.c
  info.c
  input.c
  input_options.c
  input_scene.c
  input_sketch.c
  main.c
  names.c
  option.c
  render.c
  report.c
  run.c
  scene.c
  shapes.c
  subcommand.c
)
target_link_libraries(sheen_cli PRIVATE sheen_script sheen sheen_io sheen_jit PkgConfig::SLEEF)
# CMake's own search path would have the drop-in on it, and hide the system's libEGL.
set_target_properties(sheen_cli PROPERTIES
  OUTPUT_NAME sheen BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH $ORIGIN/../lib)
add_dependencies(sheen_cli sheen_import sheen_libegl sheen_libglesv2)
