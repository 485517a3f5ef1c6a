function(sheen_check_llvm_version result program)
  execute_process(COMMAND ${program} --version OUTPUT_VARIABLE version)
  if(NOT version VERSION_GREATER_EQUAL 19)
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()

find_program(LLVM_CONFIG REQUIRED
  NAMES llvm-config-19 llvm-config llvm-config-20 llvm-config-21 llvm-config-22
  VALIDATOR sheen_check_llvm_version
  DOC "llvm-config of LLVM 19 or newer")
foreach(query version includedir libfiles)
  execute_process(COMMAND ${LLVM_CONFIG} --link-shared --${query}
    OUTPUT_VARIABLE llvm_${query} OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
endforeach()
# Where that is a link into a system folder, as on Debian, the module needs no search path.
file(REAL_PATH ${llvm_libfiles} llvm_libfiles)

add_library(sheen_llvm MODULE
  arithmetic.c
  control.c
  function.c
  memory.c
  module.c
  values.c
)
target_include_directories(sheen_llvm SYSTEM PRIVATE ${llvm_includedir})
target_compile_definitions(sheen_llvm PRIVATE SHEEN_LLVM_VERSION="${llvm_version}")
target_link_libraries(sheen_llvm PRIVATE ${llvm_libfiles} ${CMAKE_DL_LIBS})
set_target_properties(sheen_llvm PROPERTIES
  OUTPUT_NAME sheen-llvm LIBRARY_OUTPUT_DIRECTORY ${SHEEN_PRIVATE_DIR})
