foreach(name preprocessor language language_300 errors link link_300 limits)
  sheen_add_test(glsl_${name} SOURCES ${name}.c support.c LIBRARIES sheen_glsl sheen_ir)
endforeach()
