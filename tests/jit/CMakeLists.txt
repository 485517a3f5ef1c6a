# Sampling and blending are src/ir's, but only running them can test them.
foreach(subject ops control memory cache host sample blend)
  sheen_add_test(jit_${subject} SOURCES ${subject}.c harness.c LIBRARIES sheen_jit sheen_ir)
endforeach()
