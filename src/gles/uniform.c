/* uniform.c: setting and reading the values of uniforms. */
#include <string.h>

#include "gles/answer.h"
#include "gles/context.h"
#include "gles/program.h"

/* What a glUniform function passes for each element. */
typedef struct value_shape {
    glsl_base base; /* GLSL_FLOAT, GLSL_INT or GLSL_UINT */
    int rows, columns;
    bool by_rows;
} value_shape;

static const gl_location *find_location(gl_context *ctx, const gl_executable *executable,
                                        GLint location)
{
    return CHECK_OPERATION(ctx, location >= 0 && location < executable->location_count,
                           "the program has no uniform at location %d", location)
               ? &executable->locations[location]
               : NULL;
}

static bool accepts(const glsl_type *type, value_shape shape)
{
    if (type->base == GLSL_SAMPLER)
        return shape.base == GLSL_INT && shape.rows == 1;
    return type->rows == shape.rows && type->columns == shape.columns &&
           (type->base == shape.base || type->base == GLSL_BOOL);
}

static bool check_units(gl_context *ctx, const GLint *units, int count)
{
    for (int i = 0; i < count; i++)
        if (!CHECK_VALUE(ctx, units[i] >= 0 && units[i] < MAX_TEXTURE_UNITS,
                         "a sampler takes a texture unit from 0 to %d, not %d",
                         MAX_TEXTURE_UNITS - 1, units[i]))
            return false;
    return true;
}

static void store_booleans(uint32_t *stored, const void *values, glsl_base base, int count)
{
    /* By its bits, a float is false if it is 0 or -0 in any floating-point mode. */
    uint32_t significant = base == GLSL_FLOAT ? INT32_MAX : UINT32_MAX;

    memcpy(stored, values, count * sizeof *stored);
    for (int i = 0; i < count; i++)
        stored[i] = (stored[i] & significant) != 0;
}

static void store_transposed(uint32_t *stored, const GLfloat *values, value_shape shape, int count)
{
    int size = shape.rows * shape.columns;

    for (int i = 0; i < count; i++) {
        int column = i % size / shape.rows, row = i % shape.rows;

        memcpy(&stored[i], &values[i / size * size + row * shape.columns + column], sizeof *stored);
    }
}

static void set_uniform(gl_context *ctx, GLint location, GLsizei count, value_shape shape,
                        const void *values)
{
    if (!check_not_negative(ctx, count, "the count") ||
        !CHECK_OPERATION(ctx, ctx->program, "no program is in use") || location == -1)
        return;

    gl_executable *executable = ctx->program->executable;
    const gl_location *found = find_location(ctx, executable, location);

    if (!found ||
        !CHECK_OPERATION(ctx, accepts(found->type, shape), "this call cannot set '%s', a %s",
                         found->uniform->name, found->type->name) ||
        !CHECK_OPERATION(ctx, count <= 1 || found->uniform->array_length,
                         "the count is %d, but '%s' is not an array", count,
                         found->uniform->name) ||
        !values)
        return;

    uint32_t *stored = executable->values + found->offset;
    int words = MIN(count, found->remaining) * found->type->components;

    if (found->type->base == GLSL_BOOL)
        store_booleans(stored, values, shape.base, words);
    else if (shape.by_rows)
        store_transposed(stored, values, shape, words);
    else if (found->type->base != GLSL_SAMPLER || check_units(ctx, values, words))
        memcpy(stored, values, words * sizeof *stored);
}

/* Defines glUniform3f and glUniform3fv, or the like, from the parameters of the first. */
#define DEFINE_SETTERS(rows, letter, type, base, parameters, ...)                                  \
    void glUniform##rows##letter parameters                                                        \
    {                                                                                              \
        ENTER(ctx);                                                                                \
        set_uniform(ctx, location, 1, (value_shape){base, rows, 1, false}, (type[]){__VA_ARGS__}); \
    }                                                                                              \
    void glUniform##rows##letter##v(GLint location, GLsizei count, const type *value)              \
    {                                                                                              \
        ENTER(ctx);                                                                                \
        set_uniform(ctx, location, count, (value_shape){base, rows, 1, false}, value);             \
    }

#define DEFINE_VECTOR_SETTERS(letter, type, base)                                                  \
    DEFINE_SETTERS(1, letter, type, base, (GLint location, type v0), v0)                           \
    DEFINE_SETTERS(2, letter, type, base, (GLint location, type v0, type v1), v0, v1)              \
    DEFINE_SETTERS(3, letter, type, base, (GLint location, type v0, type v1, type v2), v0, v1, v2) \
    DEFINE_SETTERS(4, letter, type, base, (GLint location, type v0, type v1, type v2, type v3),    \
                   v0, v1, v2, v3)

DEFINE_VECTOR_SETTERS(f, GLfloat, GLSL_FLOAT)
DEFINE_VECTOR_SETTERS(i, GLint, GLSL_INT)
DEFINE_VECTOR_SETTERS(ui, GLuint, GLSL_UINT)

#define DEFINE_MATRIX_SETTER(size, columns, rows)                                                  \
    void glUniformMatrix##size##fv(GLint location, GLsizei count, GLboolean transpose,             \
                                   const GLfloat *value)                                           \
    {                                                                                              \
        ENTER(ctx);                                                                                \
        set_uniform(ctx, location, count, (value_shape){GLSL_FLOAT, rows, columns, transpose},     \
                    value);                                                                        \
    }

DEFINE_MATRIX_SETTER(2, 2, 2)
DEFINE_MATRIX_SETTER(2x3, 2, 3)
DEFINE_MATRIX_SETTER(2x4, 2, 4)
DEFINE_MATRIX_SETTER(3x2, 3, 2)
DEFINE_MATRIX_SETTER(3, 3, 3)
DEFINE_MATRIX_SETTER(3x4, 3, 4)
DEFINE_MATRIX_SETTER(4x2, 4, 2)
DEFINE_MATRIX_SETTER(4x3, 4, 3)
DEFINE_MATRIX_SETTER(4, 4, 4)

static gl_answer query_uniform(gl_context *ctx, GLuint program, GLint location)
{
    const gl_executable *executable = program_find_executable(ctx, program);
    const gl_location *found = executable ? find_location(ctx, executable, location) : NULL;

    if (!found)
        return NO_ANSWER;

    glsl_base base = found->type->base;

    return answer_from(base == GLSL_FLOAT  ? ANSWER_FLOAT
                       : base == GLSL_UINT ? ANSWER_UINT
                                           : ANSWER_INT,
                       found->type->components, executable->values + found->offset);
}

void glGetUniformfv(GLuint program, GLint location, GLfloat *params)
{
    ENTER(ctx);
    answer_as_floats(query_uniform(ctx, program, location), params);
}

void glGetUniformiv(GLuint program, GLint location, GLint *params)
{
    ENTER(ctx);
    answer_as_integers(query_uniform(ctx, program, location), params);
}

void glGetUniformuiv(GLuint program, GLint location, GLuint *params)
{
    ENTER(ctx);
    gl_answer answer = query_uniform(ctx, program, location);
    GLint64 values[COUNT_OF(answer.values)];

    answer_as_wide_integers(answer, values);
    for (int i = 0; params && i < answer.count; i++)
        params[i] = (GLuint)CLAMP(values[i], 0, UINT32_MAX);
}
