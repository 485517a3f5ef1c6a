pkg_check_modules(ISAL REQUIRED IMPORTED_TARGET GLOBAL libisal)
pkg_check_modules(SPNG REQUIRED IMPORTED_TARGET GLOBAL spng)
pkg_check_modules(TURBOJPEG REQUIRED IMPORTED_TARGET GLOBAL libturbojpeg)
pkg_check_modules(ASSIMP REQUIRED IMPORTED_TARGET assimp)
pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(XXHASH REQUIRED libxxhash) # for its header alone

add_library(sheen_io STATIC
  alpha.c
  error.c
  folder.c
  format.c
  image.c
  jpeg.c
  model.c
  output.c
  png.c
  text.c
  video.c
)
target_link_libraries(sheen_io PUBLIC sheen_base
  PRIVATE PkgConfig::ISAL PkgConfig::SPNG PkgConfig::TURBOJPEG)

# The process that io_read_model starts. A program that calls that must depend on this.
add_executable(sheen_import
  importer/binary_stl.c
  importer/files.c
  importer/flatten.c
  importer/load.c
  importer/looks.c
  importer/main.c
  importer/normals.c
  importer/prepare.c
  importer/prepare_obj.c
  importer/prepare_ply.c
  importer/process.c
  importer/recentre_obj.c
  importer/textures.c
  importer/welder.c
)
target_link_libraries(sheen_import PRIVATE sheen_io PkgConfig::ASSIMP PkgConfig::STB m)
target_compile_options(sheen_import PRIVATE -O3) # unrolls its loops over corners
target_include_directories(sheen_import SYSTEM PRIVATE ${XXHASH_INCLUDE_DIRS})
set_target_properties(sheen_import PROPERTIES
  OUTPUT_NAME sheen-import RUNTIME_OUTPUT_DIRECTORY ${SHEEN_PRIVATE_DIR})
set_source_files_properties(png.c PROPERTIES COMPILE_OPTIONS -O3) # vectorises its filter
