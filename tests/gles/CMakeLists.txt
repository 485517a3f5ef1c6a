add_library(gles_harness STATIC harness.c)
target_include_directories(gles_harness PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(gles_harness PUBLIC sheen_libegl sheen_libglesv2 PkgConfig::CMOCKA m)

foreach(part astc blits buffers debug feedback formats framebuffers programs programs_300
    queries random_calls sampling sharing state targets textures vertices)
  sheen_add_test(gles_${part} SOURCES test_${part}.c LIBRARIES gles_harness Threads::Threads)
endforeach()
