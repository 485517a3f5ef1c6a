add_library(sheen_engine SHARED
  call.c
  config.c
  context.c
  display.c
  entry_points.c
  refusals.c
  surface.c
  sync.c
)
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
