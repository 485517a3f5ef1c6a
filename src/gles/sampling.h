/* sampling.h: what a draw needs to sample the texture of one kind on a unit. */
#pragma once

#include "gles/gles.h"
#include "ir/sample.h"

/* Brings its texels up to date, and says how they are sampled. It may run the queue. False, with a
 * fault, when out of memory. */
bool sampling_prepare(gl_context *ctx, unsigned unit, sample_target target, sampler_state *state);

/* For a texture that is prepared and complete: writes its sampler_descriptor, and has the queue
 * hold its texels. False, with a fault, when out of memory. */
bool sampling_snapshot(gl_context *ctx, unsigned unit, sample_target target, uint32_t *descriptor);
