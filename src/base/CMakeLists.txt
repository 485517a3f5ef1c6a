add_library(sheen_base STATIC
  arena.c
  cgroup.c
  cpu.c
  installed.c
  pool.c
  shared.c
  spelling.c
  witness.c
)
target_link_libraries(sheen_base PUBLIC Threads::Threads m ${CMAKE_DL_LIBS})
