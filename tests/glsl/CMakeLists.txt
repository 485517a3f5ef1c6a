foreach(name preprocessor language errors link limits)
  sheen_add_test(glsl_${name} SOURCES ${name}.c support.c LIBRARIES sheen_glsl sheen_ir)
endforeach()
