#include "glsl/language.h"

#include <string.h>

const glsl_extension_row glsl_extensions[] = {
    {"GL_OES_standard_derivatives", GLSL_OES_STANDARD_DERIVATIVES},
    {"GL_EXT_shader_texture_lod", GLSL_EXT_SHADER_TEXTURE_LOD},
    {"GL_EXT_frag_depth", GLSL_EXT_FRAG_DEPTH},
    {0},
};

#define WORD(word, token)                                                                          \
    {                                                                                              \
        .text = (word), .kind = (token)                                                            \
    }
#define OLD_WORD(word, token)                                                                      \
    {                                                                                              \
        .text = (word), .kind = (token), .needs.last_version = GLSL_ES_100                         \
    }
#define TYPE(word, type_base, row_count, column_count)                                             \
    {                                                                                              \
        .text = (word), .kind = TOKEN_TYPE, .base = (type_base), .rows = (row_count),              \
        .columns = (column_count)                                                                  \
    }
#define SAMPLER(word, sampler_shape)                                                               \
    {                                                                                              \
        .text = (word), .kind = TOKEN_TYPE, .base = GLSL_SAMPLER, .shape = (sampler_shape)         \
    }

static const glsl_keyword keywords[] = {
    OLD_WORD("attribute", TOKEN_ATTRIBUTE),
    OLD_WORD("varying", TOKEN_VARYING),
    WORD("const", TOKEN_CONST),
    WORD("uniform", TOKEN_UNIFORM),
    WORD("invariant", TOKEN_INVARIANT),
    WORD("in", TOKEN_IN),
    WORD("out", TOKEN_OUT),
    WORD("inout", TOKEN_INOUT),
    WORD("precision", TOKEN_PRECISION),
    WORD("lowp", TOKEN_LOWP),
    WORD("mediump", TOKEN_MEDIUMP),
    WORD("highp", TOKEN_HIGHP),
    WORD("if", TOKEN_IF),
    WORD("else", TOKEN_ELSE),
    WORD("for", TOKEN_FOR),
    WORD("while", TOKEN_WHILE),
    WORD("do", TOKEN_DO),
    WORD("break", TOKEN_BREAK),
    WORD("continue", TOKEN_CONTINUE),
    WORD("return", TOKEN_RETURN),
    WORD("discard", TOKEN_DISCARD),
    WORD("true", TOKEN_TRUE),
    WORD("false", TOKEN_FALSE),
    WORD("struct", TOKEN_STRUCT),
    TYPE("void", GLSL_VOID, 0, 0),
    TYPE("bool", GLSL_BOOL, 1, 1),
    TYPE("bvec2", GLSL_BOOL, 2, 1),
    TYPE("bvec3", GLSL_BOOL, 3, 1),
    TYPE("bvec4", GLSL_BOOL, 4, 1),
    TYPE("int", GLSL_INT, 1, 1),
    TYPE("ivec2", GLSL_INT, 2, 1),
    TYPE("ivec3", GLSL_INT, 3, 1),
    TYPE("ivec4", GLSL_INT, 4, 1),
    TYPE("float", GLSL_FLOAT, 1, 1),
    TYPE("vec2", GLSL_FLOAT, 2, 1),
    TYPE("vec3", GLSL_FLOAT, 3, 1),
    TYPE("vec4", GLSL_FLOAT, 4, 1),
    TYPE("mat2", GLSL_FLOAT, 2, 2),
    TYPE("mat3", GLSL_FLOAT, 3, 3),
    TYPE("mat4", GLSL_FLOAT, 4, 4),
    SAMPLER("sampler2D", GLSL_SAMPLER_2D),
    SAMPLER("samplerCube", GLSL_SAMPLER_CUBE),
};

static const struct {
    glsl_needs needs;
    const char *words;
} reserved[] = {
    {{0},
     "asm cast class double dvec2 dvec3 dvec4 enum extern external fixed fvec2 fvec3 fvec4 goto "
     "half hvec2 hvec3 hvec4 inline input interface long namespace noinline output public "
     "sampler1D sampler1DShadow sampler2DRect sampler2DRectShadow sampler3DRect short sizeof "
     "static superp template this typedef union unsigned using volatile"},
    {{.last_version = GLSL_ES_100}, "default flat packed sampler2DShadow sampler3D switch"},
};

bool glsl_version_has(int version, glsl_needs needs)
{
    return version >= needs.first_version && (!needs.last_version || version <= needs.last_version);
}

bool glsl_stage_has(glsl_stage stage, glsl_needs needs)
{
    return stage == GLSL_VERTEX ? !needs.fragment_only : !needs.vertex_only;
}

const char *glsl_extension_name(glsl_extension bit)
{
    const glsl_extension_row *row = glsl_extensions;

    while (row->name && row->bit != bit)
        row++;
    return row->name;
}

static void reserve(glsl_names *names, const char *words)
{
    static const glsl_keyword reserved_word = {.kind = TOKEN_RESERVED};

    while (*words) {
        size_t length = strcspn(words, " ");
        glsl_intern(names, words, length)->keyword = &reserved_word;
        words += length + (words[length] == ' ');
    }
}

void glsl_add_keywords(glsl_names *names, int version)
{
    for (size_t i = 0; i < COUNT_OF(keywords); i++) {
        if (glsl_version_has(version, keywords[i].needs))
            glsl_intern_text(names, keywords[i].text)->keyword = &keywords[i];
    }
    for (size_t i = 0; i < COUNT_OF(reserved); i++) {
        if (glsl_version_has(version, reserved[i].needs))
            reserve(names, reserved[i].words);
    }
}

const glsl_type *glsl_keyword_type(const glsl_keyword *keyword)
{
    if (keyword->base == GLSL_VOID)
        return &glsl_type_void;
    if (keyword->base == GLSL_SAMPLER)
        return glsl_sampler_type(keyword->shape, GLSL_FLOAT, false);
    return glsl_basic_type(keyword->base, keyword->rows, keyword->columns);
}
