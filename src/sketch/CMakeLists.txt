include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
pkg_check_modules(CGLM REQUIRED cglm)
pkg_check_modules(SLEEF REQUIRED IMPORTED_TARGET sleef)

add_library(sheen SHARED
  assemble.c
  camera.c
  canvas.c
  device.c
  draw.c
  driver.c
  error.c
  frame.c
  gl.c
  include.c
  inputs.c
  lights.c
  load_shader.c
  materials.c
  maths.c
  mesh.c
  pixels.c
  portable.c
  program.c
  settings.c
  shader.c
  shapes.c
  source.c
  surface.c
  target.c
  tessellate.c
  texture.c
  transform.c
  uniform.c
)
target_include_directories(sheen
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE ${CGLM_INCLUDE_DIRS})
target_link_libraries(sheen PRIVATE sheen_base sheen_io PkgConfig::SLEEF)
# The engine is loaded, not linked: with its folder on our search path, the drop-in would hide the
# system's libEGL.
add_dependencies(sheen sheen_engine)
set_source_files_properties(driver.c PROPERTIES
  COMPILE_DEFINITIONS ENGINE_FILE="$<TARGET_FILE_NAME:sheen_engine>")
target_link_options(sheen PRIVATE
  LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map LINKER:-Bsymbolic-functions)
set_target_properties(sheen PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)

# cglm rounds differently for each instruction set that it sees, so it sees none. The compiler
# vectorises its plain code, with the same results everywhere.
target_compile_options(sheen PRIVATE
  -U__SSE__ -U__SSE2__ -U__SSE3__ -U__SSE4_1__ -U__SSE4_2__ -U__AVX__ -U__ARM_NEON -ftree-vectorize)
target_compile_definitions(sheen PRIVATE CGLM_ALL_UNALIGNED)

file(GLOB SHADER_FILES CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
sheen_embed_text(sheen shader_files ${SHADER_FILES})
