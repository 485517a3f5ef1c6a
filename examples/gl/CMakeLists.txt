# Linked like any other OpenGL ES program, against the system's libraries and nothing of sheen.
pkg_check_modules(GL_EXAMPLE REQUIRED IMPORTED_TARGET egl glesv2 libpng)

add_executable(gl-sphere sphere.c)
target_link_libraries(gl-sphere PRIVATE PkgConfig::GL_EXAMPLE m)
set_target_properties(gl-sphere PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
