add_library(sheen_ir STATIC
  algebra.c
  builder.c
  dead_code.c
  dump.c
  fold.c
  nesting.c
  ops.c
  rates.c
  validate.c
)
target_link_libraries(sheen_ir PUBLIC sheen_base sheen_glsl)
include(${CMAKE_CURRENT_SOURCE_DIR}/pixels.cmake OPTIONAL)
