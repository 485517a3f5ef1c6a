sheen_add_test(base SOURCES base.c LIBRARIES sheen_base)
sheen_add_test(base_cgroup SOURCES cgroup.c LIBRARIES sheen_base test_scratch)
