foreach(name first stages)
  add_executable(example_${name} ${name}.c)
  target_link_libraries(example_${name} PRIVATE sheen)
  set_target_properties(example_${name} PROPERTIES
    OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endforeach()
