add_library(sheen_glsl STATIC
  source.c
  type.c
)
target_link_libraries(sheen_glsl PUBLIC sheen_base)
