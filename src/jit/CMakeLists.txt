pkg_check_modules(XXHASH REQUIRED libxxhash)
add_subdirectory(llvm)

# Cached code is only good for the compiler that made it, so its hash is part of every key.
set(build_header ${CMAKE_CURRENT_BINARY_DIR}/compiler_build.h)
add_custom_command(OUTPUT ${build_header}
  COMMAND ${CMAKE_COMMAND} -DMODULE=$<TARGET_FILE:sheen_llvm> -DHEADER=${build_header}
          -P ${CMAKE_CURRENT_SOURCE_DIR}/compiler_build.cmake
  DEPENDS sheen_llvm compiler_build.cmake)

add_library(sheen_jit STATIC
  cache.c
  compiler.c
  jit.c
  loader.c
  ${build_header}
)
target_compile_definitions(sheen_jit PRIVATE XXH_INLINE_ALL)
target_include_directories(sheen_jit PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(sheen_jit SYSTEM PRIVATE ${XXHASH_INCLUDE_DIRS})
target_link_libraries(sheen_jit PUBLIC sheen_base ${CMAKE_DL_LIBS})
