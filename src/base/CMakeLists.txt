add_library(sheen_base STATIC
  arena.c
  cpu.c
  pool.c
  shared.c
)
target_link_libraries(sheen_base PUBLIC Threads::Threads m)
