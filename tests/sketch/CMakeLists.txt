add_library(sketch_test_support STATIC support.c)
target_include_directories(sketch_test_support PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(sketch_test_support PUBLIC sheen PkgConfig::CMOCKA)

foreach(topic canvas gpu lighting repeatability shaders shapes textures transforms)
  sheen_add_test(sketch_${topic} SOURCES ${topic}.c LIBRARIES sketch_test_support)
endforeach()
target_link_libraries(test_sketch_canvas PRIVATE sheen_engine Threads::Threads)
