/* vertex_input.h: a snapshot of the indices and attributes that a draw reads. */
#pragma once

#include "gles/api.h"
#include "gles/gles.h"

/* Fills in the draw's attributes for the locations that have a bit set. If its index_size is not
 * 0, it replaces its indices, which are as glDrawElements got them, with ones that last.
 * Returns false if nothing can be drawn, with an error if due. */
bool vertex_input_snapshot(gl_context *ctx, raster_draw *draw, uint32_t locations);
