pkg_check_modules(SPNG REQUIRED IMPORTED_TARGET GLOBAL spng)

add_library(sheen_io STATIC
  error.c
  output.c
  png.c
  text.c
)
target_link_libraries(sheen_io PUBLIC sheen_base PRIVATE PkgConfig::SPNG)
