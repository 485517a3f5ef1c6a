#include "gles/strings.h"

#include "gles/context.h"

static const char *const extensions[] = {
#define OFFER(name) #name,
#include "gles/extensions.def"
#undef OFFER
};

static const char all_extensions[] = {
#define OFFER(name) " " #name
#include "gles/extensions.def"
#undef OFFER
};

const GLuint extension_count = COUNT_OF(extensions);

static const char *find_string(gl_context *ctx, GLenum name)
{
    static const char *const renderers[] = {
        [CPU_BASELINE] = "sheen (baseline)",
        [CPU_AVX2] = "sheen (avx2)",
        [CPU_AVX512] = "sheen (avx512)",
    };

    switch (name) {
    case GL_VENDOR:
        return "sheen";
    case GL_RENDERER:
        return renderers[ctx->group->isa];
    case GL_VERSION:
        return "OpenGL ES 3.0 sheen " SHEEN_VERSION;
    case GL_SHADING_LANGUAGE_VERSION:
        return "OpenGL ES GLSL ES 3.00";
    case GL_EXTENSIONS:
        return &all_extensions[1];
    default:
        report_bad_enum(ctx, name, "the name of a string");
        return NULL;
    }
}

const GLubyte *glGetString(GLenum name)
{
    ENTER_OR(ctx, NULL);
    return (const GLubyte *)find_string(ctx, name);
}

const GLubyte *glGetStringi(GLenum name, GLuint index)
{
    ENTER_OR(ctx, NULL);
    if (!check_enum(ctx, name == GL_EXTENSIONS, name, "GL_EXTENSIONS") ||
        !CHECK_VALUE(ctx, index < extension_count, "there are only %u extensions, so no index %u",
                     extension_count, index))
        return NULL;
    return (const GLubyte *)extensions[index];
}
