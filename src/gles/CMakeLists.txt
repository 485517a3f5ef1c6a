add_library(sheen_gles STATIC
  answer.c
  astc.c
  astc_sequence.c
  attachment.c
  blending.c
  blit.c
  buffer.c
  buffer_map.c
  clear.c
  completeness.c
  context.c
  cube_border.c
  debug.c
  draw.c
  entry_points.c
  error.c
  etc.c
  executable.c
  feedback.c
  format.c
  framebuffer.c
  image.c
  label.c
  mipmap.c
  object.c
  pixels.c
  present.c
  program.c
  program_binary.c
  program_query.c
  query.c
  query_object.c
  read_pixels.c
  renderbuffer.c
  resource.c
  sampler.c
  sampling.c
  shader.c
  state.c
  storage.c
  strings.c
  sync.c
  target.c
  texels.c
  text.c
  texture.c
  texture_compressed.c
  texture_copy.c
  texture_image.c
  texture_upload.c
  transfer.c
  uniform.c
  uniform_block.c
  vertex_array.c
  vertex_input.c
)
target_include_directories(sheen_gles PRIVATE ${XXHASH_INCLUDE_DIRS})
target_link_libraries(sheen_gles PUBLIC sheen_base sheen_glsl sheen_ir sheen_jit sheen_raster)
# These loops are written for the compiler to vectorise.
set_source_files_properties(blit.c mipmap.c pixels.c vertex_input.c PROPERTIES
  COMPILE_OPTIONS "$<$<CONFIG:Release>:-O3;-fno-trapping-math>")
