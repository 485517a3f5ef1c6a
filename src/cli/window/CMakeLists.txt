pkg_check_modules(WINDOW REQUIRED IMPORTED_TARGET sdl2 pangocairo)

add_library(sheen_window MODULE
  caption.c
  events.c
  paint.c
  window.c
)
target_link_libraries(sheen_window PRIVATE PkgConfig::WINDOW)
set_target_properties(sheen_window PROPERTIES
  PREFIX "" OUTPUT_NAME window LIBRARY_OUTPUT_DIRECTORY ${SHEEN_PRIVATE_DIR})
