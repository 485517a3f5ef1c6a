# Only the headers: the libraries are loaded when a program asks for X11.
pkg_check_modules(X11_HEADERS REQUIRED x11-xcb xcb-shm)

add_library(sheen_engine SHARED
  call.c
  config.c
  context.c
  device.c
  display.c
  entry_points.c
  platform.c
  refusals.c
  surface.c
  sync.c
  window.c
  x11/library.c
  x11/server.c
  x11/window.c
)
target_include_directories(sheen_engine SYSTEM PRIVATE ${X11_HEADERS_INCLUDE_DIRS})
# Its loop over a frame's pixels is written for the compiler to vectorise.
set_source_files_properties(x11/window.c PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
target_link_libraries(sheen_engine PRIVATE sheen_gles)
# It stays loaded, since a context's threads may outlive a dlclose.
target_link_options(sheen_engine PRIVATE LINKER:-z,defs LINKER:-z,nodelete)
set_target_properties(sheen_engine PROPERTIES
  OUTPUT_NAME sheen-engine
  LIBRARY_OUTPUT_DIRECTORY ${SHEEN_PRIVATE_DIR})

# add_front(TARGET NAME SOVERSION LIST): a library that exports the list's core functions.
function(add_front target name soversion list)
  add_library(${target} SHARED front.c)
  target_compile_definitions(${target} PRIVATE ENTRY_POINTS="${list}")
  target_link_libraries(${target} PRIVATE sheen_engine)
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME ${name}
    SOVERSION ${soversion}
    LIBRARY_OUTPUT_DIRECTORY ${SHEEN_PRIVATE_DIR})
endfunction()

add_front(sheen_libegl EGL 1 egl/entry_points.def)
add_front(sheen_libglesv2 GLESv2 2 gles/entry_points.def)

target_sources(sheen_libegl PRIVATE vendor.c)
configure_file(egl_vendor.json ${SHEEN_PRIVATE_DIR}/egl_vendor.json COPYONLY)
