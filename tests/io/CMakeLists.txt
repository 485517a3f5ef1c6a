add_library(test_scratch STATIC scratch.c)
target_include_directories(test_scratch PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(test_scratch PRIVATE PkgConfig::CMOCKA PkgConfig::SPNG)

sheen_add_test(io_files SOURCES test_files.c LIBRARIES sheen_io test_scratch)
sheen_add_test(io_images SOURCES test_images.c LIBRARIES sheen_io test_scratch PkgConfig::SPNG)
sheen_add_test(io_png SOURCES test_png.c LIBRARIES sheen_io test_scratch)
sheen_add_test(io_models SOURCES test_models.c LIBRARIES sheen_io test_scratch)
add_dependencies(test_io_models sheen_import)
