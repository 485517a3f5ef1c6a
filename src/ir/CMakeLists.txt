add_library(sheen_ir STATIC
  algebra.c
  builder.c
  builtins.c
  compile.c
  copy.c
  dead_code.c
  dump.c
  elementary.c
  flatten.c
  fold.c
  hoist.c
  linear.c
  lower_expr.c
  lower_lookup.c
  lower_loop.c
  lower_stage.c
  lower_stmt.c
  lower_texture.c
  lowering.c
  nesting.c
  operators.c
  ops.c
  place.c
  rates.c
  settle.c
  slots.c
  survey.c
  validate.c
  variable.c
  varyings.c
)
target_link_libraries(sheen_ir PUBLIC sheen_base sheen_glsl)
include(${CMAKE_CURRENT_SOURCE_DIR}/pixels.cmake OPTIONAL)
