add_library(sheen_raster STATIC clip.c draw.c pass.c queue.c shapes.c surface.c transfer.c widen.c)
target_compile_options(sheen_raster PRIVATE $<$<CONFIG:Release>:-O3>)
target_link_libraries(sheen_raster PUBLIC sheen_base)

# stages/ is written once, over base/simd.h, and compiled for each instruction set.
function(sheen_add_stages isa)
  add_library(sheen_stages_${isa} OBJECT
    stages/batch.c
    stages/binning.c
    stages/coverage.c
    stages/depth_stencil.c
    stages/fetch.c
    stages/interpolate.c
    stages/tile.c
    stages/vertex.c
    stages/visibility.c
  )
  target_compile_options(sheen_stages_${isa} PRIVATE $<$<CONFIG:Release>:-O3> ${ARGN})
  target_sources(sheen_raster PRIVATE $<TARGET_OBJECTS:sheen_stages_${isa}>)
endfunction()

sheen_add_stages(baseline)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  set(avx2_flags -mavx2 -mfma -mbmi -mbmi2 -mpopcnt)
  sheen_add_stages(avx2 -DSIMD_AVX2 ${avx2_flags})
  sheen_add_stages(avx512 -DSIMD_AVX512 ${avx2_flags} -mavx512f -mavx512dq -mavx512bw -mavx512vl)
endif()
