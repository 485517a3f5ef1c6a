/* sampler.h: how a texture is filtered, as its own parameters or a sampler object's say. */
#pragma once

#include "gles/answer.h"
#include "gles/object.h"
#include "ir/sample.h"

/* It has no padding, so it can be compared as bytes. */
typedef struct gl_filtering {
    GLenum min_filter, mag_filter, wraps[3], compare_mode, compare_func;
    sampler_limits limits;
} gl_filtering;

extern const gl_filtering initial_filtering;

typedef struct gl_sampler {
    gl_object object;
    gl_filtering filtering;
} gl_sampler;

/* The part of a sampler_state that does not depend on the texture. */
sampler_state filtering_translate(const gl_filtering *filtering);

/* A parameter of a texture or sampler: one of some enums, or else a number. */
typedef struct gl_parameter {
    void *value; /* NULL if there is no such parameter */
    answer_type type;
    const GLenum *choices;
    size_t choice_count;
    double least;
} gl_parameter;

/* Raises an error if there is no such parameter. */
gl_parameter filtering_parameter(gl_context *ctx, gl_filtering *filtering, GLenum name);

/* These do nothing with a parameter that there is not. Setting returns whether it changed. */
bool parameter_set(gl_context *ctx, gl_parameter parameter, double value);
gl_answer parameter_get(gl_parameter parameter);
