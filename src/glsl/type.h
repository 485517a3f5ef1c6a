/* type.h: the types of GLSL values. */
#pragma once

#include <stdbool.h>

#include "base/arena.h"

typedef enum glsl_base {
    GLSL_ERROR, /* of an expression that was reported; never in a shader that compiled */
    GLSL_VOID,
    GLSL_BOOL, /* these four are scalars, vectors or matrices, by their rows and columns */
    GLSL_INT,
    GLSL_UINT,
    GLSL_FLOAT,
    GLSL_SAMPLER,
    GLSL_STRUCT,
    GLSL_ARRAY,
} glsl_base;

typedef enum glsl_sampler_shape {
    GLSL_SAMPLER_2D,
    GLSL_SAMPLER_CUBE,
    GLSL_SAMPLER_3D,
    GLSL_SAMPLER_2D_ARRAY,
} glsl_sampler_shape;

typedef enum glsl_precision {
    GLSL_NO_PRECISION,
    GLSL_LOWP,
    GLSL_MEDIUMP,
    GLSL_HIGHP
} glsl_precision;

typedef struct glsl_type glsl_type;

typedef struct glsl_field {
    const char *name;
    const glsl_type *type;
    glsl_precision precision;
    int offset;     /* components before it in its structure */
    bool row_major; /* of a uniform block's member; it holds for all the matrices in it */
} glsl_field;

/* A value is a flat list of 32-bit components: fields and elements in order, matrices column by
 * column, a bool as 0 or 1, a sampler as one word. */
struct glsl_type {
    const char *name; /* as in messages: "vec3", "Light", "float[4]" */
    glsl_base base;
    int components;
    int rows, columns;        /* a scalar is 1 by 1, a vecN is N by 1; 0 for other types */
    const glsl_type *element; /* of an array; never an array itself */
    const glsl_field *fields; /* of a structure */
    int length;               /* of an array */
    int field_count;
    int nesting;                 /* levels of structures */
    glsl_sampler_shape shape;    /* of a sampler */
    glsl_base sampled;           /* of a sampler: GLSL_FLOAT, GLSL_INT or GLSL_UINT */
    bool shadow;                 /* of a sampler */
    bool is_block;               /* a structure that is a uniform block's */
    bool has_array, has_sampler; /* is one, or holds one at any depth */
};

extern const glsl_type glsl_type_error, glsl_type_void;

/* The scalar, vector or matrix type of that shape. There is one object for each. */
const glsl_type *glsl_basic_type(glsl_base base, int rows, int columns);
/* NULL if the language has no such sampler. */
const glsl_type *glsl_sampler_type(glsl_sampler_shape shape, glsl_base sampled, bool shadow);
/* The type that one of the language's own type names means. */
const glsl_type *glsl_keyword_type(const char *word);
/* The length is 0 for `float[]`, which no shader that compiled has. */
const glsl_type *glsl_array_type(arena *a, const glsl_type *element, int length);

/* Compares types of one shader. */
bool glsl_same_type(const glsl_type *a, const glsl_type *b);

/* A precision that was never stated agrees with any. */
static inline bool glsl_precisions_differ(glsl_precision a, glsl_precision b)
{
    return a != b && a != GLSL_NO_PRECISION && b != GLSL_NO_PRECISION;
}

/* An array's element, and any other type itself. */
static inline const glsl_type *glsl_without_array(const glsl_type *type)
{
    return type->element ? type->element : type;
}

static inline bool glsl_is_integer(const glsl_type *type)
{
    return type->base == GLSL_INT || type->base == GLSL_UINT;
}

/* A scalar or vector type of the same size as that one. */
static inline const glsl_type *glsl_with_base(const glsl_type *type, glsl_base base)
{
    return glsl_basic_type(base, type->rows, 1);
}

/* Whether it is a scalar, vector or matrix. */
static inline bool glsl_is_basic(const glsl_type *type)
{
    return type->rows > 0;
}

static inline bool glsl_is_numeric(const glsl_type *type)
{
    return glsl_is_basic(type) && type->base != GLSL_BOOL;
}

static inline bool glsl_is_scalar(const glsl_type *type)
{
    return type->rows == 1;
}

static inline bool glsl_is_vector(const glsl_type *type)
{
    return type->rows > 1 && type->columns == 1;
}

static inline bool glsl_is_matrix(const glsl_type *type)
{
    return type->columns > 1;
}
