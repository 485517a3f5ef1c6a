foreach(subject ops control memory)
  sheen_add_test(jit_${subject} SOURCES ${subject}.c harness.c LIBRARIES sheen_jit sheen_ir)
endforeach()
