#include "glsl/type.h"

#include <string.h>

#include "base/macros.h"

#define BASIC(type_name, kind, row_count, column_count)                                            \
    {                                                                                              \
        .name = (type_name), .base = (kind), .components = (row_count) * (column_count),           \
        .rows = (row_count), .columns = (column_count)                                             \
    }
#define VECTORS(scalar, prefix, kind)                                                              \
    {                                                                                              \
        BASIC(scalar, kind, 1, 1), BASIC(prefix "vec2", kind, 2, 1),                               \
            BASIC(prefix "vec3", kind, 3, 1), BASIC(prefix "vec4", kind, 4, 1)                     \
    }
#define MATRICES(columns, two_rows, three_rows, four_rows)                                         \
    {                                                                                              \
        BASIC(two_rows, GLSL_FLOAT, 2, columns), BASIC(three_rows, GLSL_FLOAT, 3, columns),        \
            BASIC(four_rows, GLSL_FLOAT, 4, columns)                                               \
    }
#define SAMPLER(type_name, sampler_shape, texel, compares)                                         \
    {                                                                                              \
        .name = (type_name), .base = GLSL_SAMPLER, .components = 1, .shape = (sampler_shape),      \
        .sampled = (texel), .shadow = (compares), .has_sampler = true                              \
    }
#define SAMPLERS(suffix, shape)                                                                    \
    SAMPLER("sampler" suffix, shape, GLSL_FLOAT, false),                                           \
        SAMPLER("isampler" suffix, shape, GLSL_INT, false),                                        \
        SAMPLER("usampler" suffix, shape, GLSL_UINT, false)

const glsl_type glsl_type_error = {.name = "an unknown type", .base = GLSL_ERROR};
const glsl_type glsl_type_void = {.name = "void", .base = GLSL_VOID};

static const glsl_type vectors[][4] = {
    VECTORS("bool", "b", GLSL_BOOL),
    VECTORS("int", "i", GLSL_INT),
    VECTORS("uint", "u", GLSL_UINT),
    VECTORS("float", "", GLSL_FLOAT),
};

static const glsl_type matrices[][3] = {
    MATRICES(2, "mat2", "mat2x3", "mat2x4"),
    MATRICES(3, "mat3x2", "mat3", "mat3x4"),
    MATRICES(4, "mat4x2", "mat4x3", "mat4"),
};

static const glsl_type samplers[] = {
    SAMPLERS("2D", GLSL_SAMPLER_2D),
    SAMPLERS("Cube", GLSL_SAMPLER_CUBE),
    SAMPLERS("3D", GLSL_SAMPLER_3D),
    SAMPLERS("2DArray", GLSL_SAMPLER_2D_ARRAY),
    SAMPLER("sampler2DShadow", GLSL_SAMPLER_2D, GLSL_FLOAT, true),
    SAMPLER("samplerCubeShadow", GLSL_SAMPLER_CUBE, GLSL_FLOAT, true),
    SAMPLER("sampler2DArrayShadow", GLSL_SAMPLER_2D_ARRAY, GLSL_FLOAT, true),
};

const glsl_type *glsl_basic_type(glsl_base base, int rows, int columns)
{
    return columns > 1 ? &matrices[columns - 2][rows - 2] : &vectors[base - GLSL_BOOL][rows - 1];
}

const glsl_type *glsl_sampler_type(glsl_sampler_shape shape, glsl_base sampled, bool shadow)
{
    for (const glsl_type *type = samplers; type < samplers + COUNT_OF(samplers); type++) {
        if (type->shape == shape && type->sampled == sampled && type->shadow == shadow)
            return type;
    }
    return NULL;
}

static const glsl_type *find_name(const glsl_type *types, size_t count, const char *name)
{
    for (size_t i = 0; i < count; i++) {
        if (!strcmp(types[i].name, name))
            return &types[i];
    }
    return NULL;
}

const glsl_type *glsl_keyword_type(const char *word)
{
    const glsl_type *type = find_name(&glsl_type_void, 1, word);

    if (!strncmp(word, "mat", 3)) /* matN or matCxR */
        return glsl_basic_type(GLSL_FLOAT, word[strlen(word) - 1] - '0', word[3] - '0');
    for (size_t i = 0; !type && i < COUNT_OF(vectors); i++)
        type = find_name(vectors[i], COUNT_OF(vectors[i]), word);
    return type ? type : find_name(samplers, COUNT_OF(samplers), word);
}

const glsl_type *glsl_array_type(arena *a, const glsl_type *element, int length)
{
    glsl_type *array = ARENA_NEW(a, glsl_type);

    *array = (glsl_type){
        .name = length ? arena_printf(a, "%s[%d]", element->name, length)
                       : arena_printf(a, "%s[]", element->name),
        .base = GLSL_ARRAY,
        .components = element->components * length,
        .element = element,
        .length = length,
        .nesting = element->nesting,
        .has_array = true,
        .has_sampler = element->has_sampler,
    };
    return array;
}

bool glsl_same_type(const glsl_type *a, const glsl_type *b)
{
    if (a->base == GLSL_ARRAY && b->base == GLSL_ARRAY)
        return a->length == b->length && a->element == b->element;
    return a == b;
}
