#include "sketch/uniform.h"

#include <string.h>

#include "sketch/texture.h"

#define VECTOR(size, suffix) size, false, offsetof(gl_api, glUniform##size##suffix##v)
#define MATRIX(shape, size) size, true, offsetof(gl_api, glUniformMatrix##shape##fv)

static const uniform_type types[] = {
    {"float", GL_FLOAT, SCALAR_FLOAT, VECTOR(1, f)},
    {"vec2", GL_FLOAT_VEC2, SCALAR_FLOAT, VECTOR(2, f)},
    {"vec3", GL_FLOAT_VEC3, SCALAR_FLOAT, VECTOR(3, f)},
    {"vec4", GL_FLOAT_VEC4, SCALAR_FLOAT, VECTOR(4, f)},
    {"int", GL_INT, SCALAR_INT, VECTOR(1, i)},
    {"ivec2", GL_INT_VEC2, SCALAR_INT, VECTOR(2, i)},
    {"ivec3", GL_INT_VEC3, SCALAR_INT, VECTOR(3, i)},
    {"ivec4", GL_INT_VEC4, SCALAR_INT, VECTOR(4, i)},
    {"uint", GL_UNSIGNED_INT, SCALAR_UNSIGNED, VECTOR(1, ui)},
    {"uvec2", GL_UNSIGNED_INT_VEC2, SCALAR_UNSIGNED, VECTOR(2, ui)},
    {"uvec3", GL_UNSIGNED_INT_VEC3, SCALAR_UNSIGNED, VECTOR(3, ui)},
    {"uvec4", GL_UNSIGNED_INT_VEC4, SCALAR_UNSIGNED, VECTOR(4, ui)},
    {"bool", GL_BOOL, SCALAR_BOOL, VECTOR(1, i)},
    {"bvec2", GL_BOOL_VEC2, SCALAR_BOOL, VECTOR(2, i)},
    {"bvec3", GL_BOOL_VEC3, SCALAR_BOOL, VECTOR(3, i)},
    {"bvec4", GL_BOOL_VEC4, SCALAR_BOOL, VECTOR(4, i)},
    {"mat2", GL_FLOAT_MAT2, SCALAR_FLOAT, MATRIX(2, 4)},
    {"mat3", GL_FLOAT_MAT3, SCALAR_FLOAT, MATRIX(3, 9)},
    {"mat4", GL_FLOAT_MAT4, SCALAR_FLOAT, MATRIX(4, 16)},
    {"mat2x3", GL_FLOAT_MAT2x3, SCALAR_FLOAT, MATRIX(2x3, 6)},
    {"mat2x4", GL_FLOAT_MAT2x4, SCALAR_FLOAT, MATRIX(2x4, 8)},
    {"mat3x2", GL_FLOAT_MAT3x2, SCALAR_FLOAT, MATRIX(3x2, 6)},
    {"mat3x4", GL_FLOAT_MAT3x4, SCALAR_FLOAT, MATRIX(3x4, 12)},
    {"mat4x2", GL_FLOAT_MAT4x2, SCALAR_FLOAT, MATRIX(4x2, 8)},
    {"mat4x3", GL_FLOAT_MAT4x3, SCALAR_FLOAT, MATRIX(4x3, 12)},
    {"sampler2D", GL_SAMPLER_2D, SCALAR_SAMPLER, VECTOR(1, i)},
};

const uniform_type *uniform_type_of(GLenum code)
{
    static const uniform_type other_sampler = {"sampler", GL_NONE, SCALAR_SAMPLER, VECTOR(1, i)};

    for (size_t i = 0; i < COUNT_OF(types); i++)
        if (types[i].code == code)
            return &types[i];
    return &other_sampler;
}

bool uniform_accepts(const uniform *u, const uniform_input *input)
{
    if (u->type->scalar == SCALAR_SAMPLER || input->type == INPUT_TEXTURE)
        return u->type->code == GL_SAMPLER_2D && input->type == INPUT_TEXTURE;
    if (u->type->is_matrix || input->components > 4)
        return u->type->components == input->components;
    return u->type->components <= input->components;
}

static uniform_word convert(double value, uniform_scalar scalar)
{
    if (scalar == SCALAR_FLOAT)
        return (uniform_word){.real = value};
    if (isnan(value))
        return (uniform_word){.integer = 0};
    if (scalar == SCALAR_BOOL)
        return (uniform_word){.integer = value != 0};
    if (scalar == SCALAR_UNSIGNED)
        return (uniform_word){.natural = CLAMP(value, 0, UINT32_MAX)};
    return (uniform_word){.integer = CLAMP(value, INT32_MIN, INT32_MAX)};
}

static void store_word(uniform *u, size_t index, double value)
{
    uniform_word word = convert(value, u->type->scalar);

    u->unsent |= u->value[index].integer != word.integer;
    u->value[index] = word;
}

void uniform_store(uniform *u, int first, const double *values, size_t count)
{
    for (size_t i = 0; i < count; i++)
        store_word(u, (size_t)first * u->type->components + i, values[i]);
}

static double read_input(const void *source, input_type type, int index)
{
    if (type == INPUT_BOOL)
        return ((const bool *)source)[index];
    if (type == INPUT_INT)
        return ((const int *)source)[index];
    return ((const float *)source)[index];
}

static void feed(uniform *u, const scene *s)
{
    const uniform_input *input = u->input;
    const void *source = (const char *)s + input->offset;
    int elements = MIN(u->elements, input->elements), components = u->type->components;

    if (input->type == INPUT_TEXTURE) {
        u->textures[0] = *(const sheen_texture *const *)source;
        return;
    }
    /* The usual case, and the one that every draw's matrices take. */
    if (input->type == INPUT_FLOAT && u->type->scalar == SCALAR_FLOAT &&
        components == input->components) {
        size_t size = sizeof(float) * elements * components;

        if (memcmp(u->value, source, size) != 0) {
            memcpy(u->value, source, size);
            u->unsent = true;
        }
        return;
    }
    for (int e = 0; e < elements; e++)
        for (int c = 0; c < components; c++)
            store_word(u, e * components + c,
                       read_input(source, input->type, e * input->components + c));
}

typedef struct send_command {
    const uniform_type *type;
    GLint location;
    GLsizei elements;
    uniform_word value[];
} send_command;

static void run_send(const gl_api *gl, const void *arguments)
{
    const send_command *send = arguments;
    const uniform_type *type = send->type;
    const void *setter = (const char *)gl + type->setter;
    const uniform_word *value = send->value;

    if (type->is_matrix)
        (*(const PFNGLUNIFORMMATRIX2FVPROC *)setter)(send->location, send->elements, GL_FALSE,
                                                     &value->real);
    else if (type->scalar == SCALAR_FLOAT)
        (*(const PFNGLUNIFORM1FVPROC *)setter)(send->location, send->elements, &value->real);
    else if (type->scalar == SCALAR_UNSIGNED)
        (*(const PFNGLUNIFORM1UIVPROC *)setter)(send->location, send->elements, &value->natural);
    else
        (*(const PFNGLUNIFORM1IVPROC *)setter)(send->location, send->elements, &value->integer);
}

/* GL's limit on a program's uniforms keeps each far below DEVICE_MAX_COMMAND_SIZE. */
static void send(device *dev, uniform *u)
{
    size_t size = sizeof(uniform_word) * u->elements * u->type->components;
    send_command *command = device_defer(dev, run_send, sizeof *command + size);

    *command = (send_command){u->type, u->location, u->elements};
    memcpy(command->value, u->value, size);
    u->unsent = false;
}

void uniforms_send(device *dev, uniform *uniforms, int count, const scene *s, unsigned stale)
{
    for (uniform *u = uniforms; u < uniforms + count; u++) {
        if (u->input && (u->input->parts & stale))
            feed(u, s);
        for (int i = 0; u->textures && i < u->elements; i++)
            texture_bind(dev, u->textures[i], u->value[i].integer);
        if (u->unsent)
            send(dev, u);
    }
}
