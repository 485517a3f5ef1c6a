/* uniform.h: a program's uniform, with a copy of its value so that only changes are sent. */
#pragma once

#include "sketch/device.h"
#include "sketch/inputs.h"

typedef enum uniform_scalar {
    SCALAR_FLOAT,
    SCALAR_INT,
    SCALAR_UNSIGNED,
    SCALAR_BOOL,
    SCALAR_SAMPLER,
} uniform_scalar;

typedef struct uniform_type {
    const char *name;
    GLenum code;
    uniform_scalar scalar;
    int components;
    bool is_matrix;
    size_t setter; /* the offset in a gl_api of the glUniform function that takes it */
} uniform_type;

typedef union uniform_word {
    GLfloat real;
    GLint integer;
    GLuint natural;
} uniform_word;

typedef struct uniform {
    const char *name; /* of an array, without "[0]" */
    const uniform_type *type;
    int elements;
    GLint location;
    uniform_word *value;            /* a sampler's is its texture unit */
    const sheen_texture **textures; /* a sampler's, for each element; else NULL */
    bool unsent;                    /* GL has an older value */
    bool is_given;                  /* the user has set it */
    const uniform_input *input;     /* what feeds it, or NULL */
} uniform;

const uniform_type *uniform_type_of(GLenum code);

/* Whether the input has a value for this type. A shorter vector takes the first components. */
bool uniform_accepts(const uniform *u, const uniform_input *input);

/* Converts and stores whole elements, from element `first` on. */
void uniform_store(uniform *u, int first, const double *values, size_t count);

/* Before a draw: feeds the uniforms that depend on `stale` parts of the scene, and queues every
 * value that changed and every texture. Their program must be the one in use. */
void uniforms_send(device *dev, uniform *uniforms, int count, const scene *s, unsigned stale);
