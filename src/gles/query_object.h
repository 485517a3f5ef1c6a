/* query_object.h: queries, which find out what the draws between two calls did. */
#pragma once

#include "gles/object.h"

/* One query of each kind can be active. */
typedef enum query_kind { QUERY_OCCLUSION, QUERY_PRIMITIVES, QUERY_KIND_COUNT } query_kind;

typedef struct gl_query gl_query;

/* Has the draw report to the active occlusion query, if there is one. False, with a fault, when out
 * of memory. */
bool query_watch_draw(gl_context *ctx, raster_draw *draw);

/* For what transform feedback has written. */
void query_count_primitives(gl_context *ctx, uint64_t count);
