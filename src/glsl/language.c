#include "glsl/language.h"

#include <string.h>

const glsl_extension_row glsl_extensions[] = {
    {"GL_OES_standard_derivatives", GLSL_OES_STANDARD_DERIVATIVES},
    {"GL_EXT_shader_texture_lod", GLSL_EXT_SHADER_TEXTURE_LOD},
    {"GL_EXT_frag_depth", GLSL_EXT_FRAG_DEPTH},
    {"GL_EXT_draw_buffers", GLSL_EXT_DRAW_BUFFERS},
    {0},
};

static const struct keyword_row {
    glsl_needs needs;
    glsl_token_kind kind;
    const char *words;
} keywords[] = {
    {{IN_ANY_VERSION}, TOKEN_CONST, "const"},
    {{IN_ANY_VERSION}, TOKEN_UNIFORM, "uniform"},
    {{IN_ANY_VERSION}, TOKEN_INVARIANT, "invariant"},
    {{IN_ANY_VERSION}, TOKEN_IN, "in"},
    {{IN_ANY_VERSION}, TOKEN_OUT, "out"},
    {{IN_ANY_VERSION}, TOKEN_INOUT, "inout"},
    {{IN_ANY_VERSION}, TOKEN_PRECISION, "precision"},
    {{IN_ANY_VERSION}, TOKEN_LOWP, "lowp"},
    {{IN_ANY_VERSION}, TOKEN_MEDIUMP, "mediump"},
    {{IN_ANY_VERSION}, TOKEN_HIGHP, "highp"},
    {{IN_ANY_VERSION}, TOKEN_IF, "if"},
    {{IN_ANY_VERSION}, TOKEN_ELSE, "else"},
    {{IN_ANY_VERSION}, TOKEN_FOR, "for"},
    {{IN_ANY_VERSION}, TOKEN_WHILE, "while"},
    {{IN_ANY_VERSION}, TOKEN_DO, "do"},
    {{IN_ANY_VERSION}, TOKEN_BREAK, "break"},
    {{IN_ANY_VERSION}, TOKEN_CONTINUE, "continue"},
    {{IN_ANY_VERSION}, TOKEN_RETURN, "return"},
    {{IN_ANY_VERSION}, TOKEN_DISCARD, "discard"},
    {{IN_ANY_VERSION}, TOKEN_TRUE, "true"},
    {{IN_ANY_VERSION}, TOKEN_FALSE, "false"},
    {{IN_ANY_VERSION}, TOKEN_STRUCT, "struct"},
    {{ONLY_IN_100}, TOKEN_ATTRIBUTE, "attribute"},
    {{ONLY_IN_100}, TOKEN_VARYING, "varying"},
    {{FROM_300}, TOKEN_LAYOUT, "layout"},
    {{FROM_300}, TOKEN_CENTROID, "centroid"},
    {{FROM_300}, TOKEN_FLAT, "flat"},
    {{FROM_300}, TOKEN_SMOOTH, "smooth"},
    {{FROM_300}, TOKEN_SWITCH, "switch"},
    {{FROM_300}, TOKEN_CASE, "case"},
    {{FROM_300}, TOKEN_DEFAULT, "default"},
    {{IN_ANY_VERSION},
     TOKEN_TYPE,
     "void bool bvec2 bvec3 bvec4 int ivec2 ivec3 ivec4 float vec2 vec3 vec4 mat2 mat3 mat4 "
     "sampler2D samplerCube"},
    {{FROM_300},
     TOKEN_TYPE,
     "uint uvec2 uvec3 uvec4 mat2x2 mat2x3 mat2x4 mat3x2 mat3x3 mat3x4 mat4x2 mat4x3 mat4x4 "
     "sampler3D sampler2DArray sampler2DShadow samplerCubeShadow sampler2DArrayShadow isampler2D "
     "isampler3D isamplerCube isampler2DArray usampler2D usampler3D usamplerCube usampler2DArray"},
    {{IN_ANY_VERSION},
     TOKEN_RESERVED,
     "asm cast class double dvec2 dvec3 dvec4 enum extern external fixed fvec2 fvec3 fvec4 goto "
     "half hvec2 hvec3 hvec4 inline input interface long namespace noinline output public "
     "sampler1D sampler1DShadow sampler2DRect sampler2DRectShadow sampler3DRect short sizeof "
     "static superp template this typedef union unsigned using volatile"},
    {{ONLY_IN_100}, TOKEN_RESERVED, "default flat packed sampler2DShadow sampler3D switch"},
    {{FROM_300},
     TOKEN_RESERVED,
     "active atomic_uint attribute coherent common filter noperspective partition patch readonly "
     "resource restrict sample subroutine varying writeonly image1D iimage1D uimage1D image2D "
     "iimage2D uimage2D image3D iimage3D uimage3D imageCube iimageCube uimageCube image1DArray "
     "iimage1DArray uimage1DArray image2DArray iimage2DArray uimage2DArray imageBuffer "
     "iimageBuffer uimageBuffer sampler1DArray isampler1DArray usampler1DArray samplerBuffer "
     "isamplerBuffer usamplerBuffer sampler2DMS isampler2DMS usampler2DMS sampler2DMSArray "
     "isampler2DMSArray usampler2DMSArray sampler1DArrayShadow isampler1D usampler1D "
     "isampler2DRect usampler2DRect"},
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

static void add_row(glsl_names *names, const struct keyword_row *row)
{
    for (const char *word = row->words; *word;) {
        glsl_name *name = glsl_intern(names, word, strcspn(word, " "));

        name->keyword = row->kind;
        if (row->kind == TOKEN_TYPE)
            name->type = glsl_keyword_type(name->text);
        word += name->length + (word[name->length] == ' ');
    }
}

void glsl_add_keywords(glsl_names *names, int version)
{
    for (size_t i = 0; i < COUNT_OF(keywords); i++) {
        if (glsl_version_has(version, keywords[i].needs))
            add_row(names, &keywords[i]);
    }
}
