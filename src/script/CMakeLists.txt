if(NOT TARGET sheen)
  return()
endif()

include(CheckLibraryExists)
include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)

pkg_check_modules(JSC REQUIRED IMPORTED_TARGET javascriptcoregtk-4.1)
pkg_check_modules(SLEEF REQUIRED IMPORTED_TARGET sleef)
find_file(CSS_COLOR_NAMES css-color-names.json PATHS /usr/share/nodejs/css-color-names REQUIRED)

# The functions of jsc_private.h.
foreach(function
    JSContextGroupSetExecutionTimeLimit
    JSContextGroupClearExecutionTimeLimit
    JSGlobalContextSetUnhandledRejectionCallback)
  check_library_exists(javascriptcoregtk-4.1 ${function} "${JSC_LIBDIR}" HAVE_${function})
  if(NOT HAVE_${function})
    message(FATAL_ERROR "This JavaScriptCore does not export ${function}, which sketches need")
  endif()
endforeach()

add_library(sheen_script_module MODULE
  canvas.c
  drawing.c
  guard.c
  host.c
  maths.c
  run.c
  runtime.c
  session.c
  values.c
)
file(GLOB runtime_files CONFIGURE_DEPENDS js/*.js)
sheen_embed_text(sheen_script_module script_sources ${runtime_files} ${CSS_COLOR_NAMES})
target_link_libraries(sheen_script_module PRIVATE sheen sheen_io PkgConfig::JSC PkgConfig::SLEEF)
set_target_properties(sheen_script_module PROPERTIES
  PREFIX "" OUTPUT_NAME script LIBRARY_OUTPUT_DIRECTORY ${SHEEN_PRIVATE_DIR})

add_library(sheen_script STATIC loader.c)
target_link_libraries(sheen_script PRIVATE sheen_base)
add_dependencies(sheen_script sheen_script_module)
