set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/examples)

foreach(door c gl)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${door}/CMakeLists.txt)
    add_subdirectory(${door})
  endif()
endforeach()
