sheen_add_test(raster_coverage SOURCES coverage.c rig.c LIBRARIES sheen_raster)
sheen_add_test(raster_order SOURCES order.c rig.c LIBRARIES sheen_raster)
sheen_add_test(raster_vertices SOURCES vertices.c LIBRARIES sheen_raster)
