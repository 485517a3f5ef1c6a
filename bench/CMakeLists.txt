pkg_check_modules(BENCH_CGLM REQUIRED IMPORTED_TARGET cglm)

add_executable(sheen-bench
  gl.c
  main.c
  race.c
  report.c
  support.c
  worker.c
  workload.c
  scenes/arrange.c
  scenes/boxes.c
  scenes/deferred.c
  scenes/dense.c
  scenes/instanced.c
  scenes/mesh.c
  scenes/program.c
  scenes/raymarch.c
  scenes/shadow.c
  scenes/sphere.c
  scenes/spheres.c
  scenes/sprites.c
  scenes/texture.c
  scenes/textures.c
)
target_include_directories(sheen-bench PRIVATE .)
target_compile_definitions(sheen-bench PRIVATE
  SHEEN_EGL_PATH="${SHEEN_PRIVATE_DIR}/libEGL.so.1"
  BENCH_SHADER_DIR="${CMAKE_CURRENT_SOURCE_DIR}/shaders"
)
target_link_libraries(sheen-bench PRIVATE sheen_io PkgConfig::BENCH_CGLM ${CMAKE_DL_LIBS} m)

add_executable(sheen-bench-command command/main.c command/models.c command/programs.c support.c)
target_include_directories(sheen-bench-command PRIVATE .)
target_compile_definitions(sheen-bench-command PRIVATE SHEEN_COMMAND="$<TARGET_FILE:sheen_cli>")
target_link_libraries(sheen-bench-command PRIVATE sheen_io m)
add_dependencies(sheen-bench-command sheen_cli)

# The race fails on pictures that differ from llvmpipe's, and never on a time.
add_test(NAME pictures_match_llvmpipe COMMAND sheen-bench --frames 1)
