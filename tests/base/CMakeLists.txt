sheen_add_test(base SOURCES base.c LIBRARIES sheen_base)
