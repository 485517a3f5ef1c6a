#include "gles/shader.h"

#include <stdlib.h>
#include <string.h>

#include "gles/context.h"
#include "gles/text.h"
#include "ir/compile.h"

/* ---- What shaders and programs have in common ---- */

void *glsl_object_create(gl_context *ctx, const gl_class *type)
{
    gl_object *object = names_create(ctx, &ctx->group->shaders_and_programs, type);

    if (object)
        object->exists = true;
    return object;
}

void *glsl_object_find(gl_context *ctx, GLuint name, const gl_class *type)
{
    gl_object *object = names_find(&ctx->group->shaders_and_programs, name);

    if (CHECK_VALUE(ctx, object, "%u is not the name of %s", name, type->noun) &&
        CHECK_OPERATION(ctx, object->type == type, "%u names %s, not %s", name, object->type->noun,
                        type->noun))
        return object;
    return NULL;
}

bool glsl_object_exists(gl_context *ctx, GLuint name, const gl_class *type)
{
    const gl_object *object = names_find(&ctx->group->shaders_and_programs, name);
    return object && object->type == type;
}

static void remove_if_unwanted(gl_context *ctx, gl_glsl_object *object)
{
    if (!object->is_deleted || object->uses > 0)
        return;
    if (object->object.type->unbind)
        object->object.type->unbind(ctx, &object->object);
    names_remove(&ctx->group->shaders_and_programs, &object->object);
}

void glsl_object_delete(gl_context *ctx, GLuint name, const gl_class *type)
{
    gl_glsl_object *object = name ? glsl_object_find(ctx, name, type) : NULL;

    if (object) {
        object->is_deleted = true;
        remove_if_unwanted(ctx, object);
    }
}

void glsl_object_end_use(gl_context *ctx, gl_glsl_object *object)
{
    object->uses--;
    remove_if_unwanted(ctx, object);
}

void glsl_object_set_log(gl_context *ctx, gl_glsl_object *object, const glsl_log *log,
                         const char *const file_names[GLSL_STAGE_COUNT])
{
    free(object->log);
    object->log = glsl_format_log(log, file_names);
    if (!object->log)
        report_out_of_memory(ctx, "an info log");
    else if (log->error_count > 0)
        debug_send(ctx,
                   (debug_tag){GL_DEBUG_SOURCE_SHADER_COMPILER_KHR, GL_DEBUG_TYPE_ERROR_KHR,
                               GL_DEBUG_SEVERITY_HIGH_KHR, object->object.name},
                   object->log, strlen(object->log));
}

/* ---- Shaders ---- */

static const GLenum stage_names[GLSL_STAGE_COUNT] = {
    [GLSL_VERTEX] = GL_VERTEX_SHADER,
    [GLSL_FRAGMENT] = GL_FRAGMENT_SHADER,
};

static void clean_up_shader(gl_object *object)
{
    gl_shader *shader = (gl_shader *)object;

    free(shader->common.log);
    free(shader->source);
    free(shader->file_name);
    glsl_shader_release(shader->compiled);
}

const gl_class shader_class = {
    GL_SHADER_KHR, "a shader", sizeof(gl_shader), NULL, NULL, clean_up_shader,
};

static gl_shader *find_shader(gl_context *ctx, GLuint name)
{
    return glsl_object_find(ctx, name, &shader_class);
}

/* Returns -1, with an error, for what is no kind of shader. */
static int find_stage(gl_context *ctx, GLenum type)
{
    int stage = find_enum(stage_names, GLSL_STAGE_COUNT, type);

    check_enum(ctx, stage >= 0, type, "GL_VERTEX_SHADER or GL_FRAGMENT_SHADER");
    return stage;
}

GLuint glCreateShader(GLenum type)
{
    ENTER_OR(ctx, 0);
    int stage = find_stage(ctx, type);
    gl_shader *shader = stage >= 0 ? glsl_object_create(ctx, &shader_class) : NULL;

    if (shader)
        shader->stage = stage;
    return object_name(shader);
}

void glDeleteShader(GLuint shader)
{
    ENTER(ctx);
    glsl_object_delete(ctx, shader, &shader_class);
}

GLboolean glIsShader(GLuint shader)
{
    ENTER_OR(ctx, GL_FALSE);
    return glsl_object_exists(ctx, shader, &shader_class);
}

static size_t piece_length(const GLchar *const *pieces, const GLint *lengths, GLsizei index)
{
    return pieces ? text_length(pieces[index], lengths ? lengths[index] : -1) : 0;
}

void glShaderSource(GLuint shader, GLsizei count, const GLchar *const *string, const GLint *length)
{
    ENTER(ctx);
    gl_shader *found = find_shader(ctx, shader);
    size_t total = 0;

    if (!found || !check_not_negative(ctx, count, "the count"))
        return;
    for (GLsizei i = 0; i < count; i++)
        total += piece_length(string, length, i);

    char *source = malloc(total + 1), *end = source;

    if (!source) {
        report_out_of_memory(ctx, "a shader's source");
        return;
    }
    /* A length often counts the final NUL, which is no part of the source. */
    for (GLsizei i = 0; i < count; i++) {
        size_t most = piece_length(string, length, i);

        if (most > 0)
            end = mempcpy(end, string[i], strnlen(string[i], most));
    }
    *end = '\0';
    free(found->source);
    found->source = source;
}

void glShaderOptionsSHEEN(GLuint shader, const char *file_name, unsigned flags)
{
    ENTER(ctx);
    gl_shader *found = find_shader(ctx, shader);
    unsigned unknown = flags & ~GL_ASSUME_FLOAT_PRECISION_BIT_SHEEN;

    ctx->fault.has_reader = true;
    if (found && CHECK_VALUE(ctx, !unknown, "the bits 0x%X name no option", unknown) &&
        text_replace(ctx, &found->file_name, file_name, text_length(file_name, -1)))
        found->flags = flags;
}

static glsl_options compile_options(bool is_lenient)
{
    return (glsl_options){
        .fold = ir_fold_expr,
        .limits =
            {
                .max_vertex_attribs = MAX_ATTRIBUTES,
                .max_vertex_uniform_vectors = MAX_UNIFORM_VECTORS,
                .max_varying_vectors = MAX_VARYING_VECTORS,
                .max_vertex_texture_image_units = MAX_STAGE_TEXTURES,
                .max_combined_texture_image_units = MAX_TEXTURE_UNITS,
                .max_texture_image_units = MAX_STAGE_TEXTURES,
                .max_fragment_uniform_vectors = MAX_UNIFORM_VECTORS,
                .max_draw_buffers = KERNEL_MAX_TARGETS,
                .min_texel_offset = MIN_TEXEL_OFFSET,
                .max_texel_offset = MAX_TEXEL_OFFSET,
                .max_stage_blocks = MAX_STAGE_BLOCKS,
                .max_combined_blocks = MAX_UNIFORM_BINDINGS,
                .max_block_bytes = MAX_BLOCK_BYTES,
                .max_interleaved_components = KERNEL_MAX_CAPTURED,
                .max_separate_components = MAX_SEPARATE_COMPONENTS,
                .max_separate_captures = MAX_FEEDBACK_BUFFERS,
            },
        .offer_es_300 = true,
        .extensions = GLSL_OES_STANDARD_DERIVATIVES | GLSL_EXT_SHADER_TEXTURE_LOD |
                      GLSL_EXT_FRAG_DEPTH | GLSL_EXT_DRAW_BUFFERS,
        .assume_float_precision = is_lenient,
        .allow_webgl_habits = is_lenient,
    };
}

glsl_shader *shader_compile(glsl_stage stage, const char *source, bool is_lenient)
{
    glsl_options options = compile_options(is_lenient);
    uint64_t host_mode = cpu_enter_float_mode();
    glsl_shader *result = glsl_compile(stage, source, strlen(source), &options);

    cpu_leave_float_mode(host_mode);
    return result;
}

void glCompileShader(GLuint shader)
{
    ENTER(ctx);
    gl_shader *found = find_shader(ctx, shader);

    if (!found)
        return;

    glsl_shader *result = shader_compile(found->stage, found->source ? found->source : "",
                                         found->flags & GL_ASSUME_FLOAT_PRECISION_BIT_SHEEN);

    glsl_shader_release(found->compiled);
    found->compiled = result && result->compiled ? glsl_shader_retain(result) : NULL;
    if (result)
        glsl_object_set_log(ctx, &found->common, &result->log,
                            (const char *[]){found->file_name, found->file_name});
    else
        report_out_of_memory(ctx, "compiling");
    glsl_shader_release(result);
}

/* The compiler holds nothing between calls. */
void glReleaseShaderCompiler(void)
{
}

void glShaderBinary(GLsizei count UNUSED, const GLuint *shaders UNUSED, GLenum binaryFormat,
                    const void *binary UNUSED, GLsizei length UNUSED)
{
    ENTER(ctx);
    report_bad_enum(ctx, binaryFormat, "a format of shader binaries: there are none");
}

/* ---- Queries ---- */

void glGetShaderiv(GLuint shader, GLenum pname, GLint *params)
{
    ENTER(ctx);
    const gl_shader *found = find_shader(ctx, shader);

    if (!found)
        return;
    switch (pname) {
    case GL_SHADER_TYPE:
        *params = (GLint)stage_names[found->stage];
        break;
    case GL_DELETE_STATUS:
        *params = found->common.is_deleted;
        break;
    case GL_COMPILE_STATUS:
        *params = found->compiled != NULL;
        break;
    case GL_INFO_LOG_LENGTH:
        *params = text_query_size(found->common.log);
        break;
    case GL_SHADER_SOURCE_LENGTH:
        *params = found->source ? (GLint)strlen(found->source) + 1 : 0;
        break;
    default:
        report_bad_enum(ctx, pname, "a shader parameter");
    }
}

void glGetShaderInfoLog(GLuint shader, GLsizei bufSize, GLsizei *length, GLchar *infoLog)
{
    ENTER(ctx);
    const gl_shader *found = find_shader(ctx, shader);

    if (found)
        text_return(ctx, found->common.log, bufSize, length, infoLog);
}

void glGetShaderSource(GLuint shader, GLsizei bufSize, GLsizei *length, GLchar *source)
{
    ENTER(ctx);
    const gl_shader *found = find_shader(ctx, shader);

    if (found)
        text_return(ctx, found->source, bufSize, length, source);
}

/* Every precision is computed as a 32-bit float or integer. */
void glGetShaderPrecisionFormat(GLenum shadertype, GLenum precisiontype, GLint *range,
                                GLint *precision)
{
    ENTER(ctx);
    bool is_float = precisiontype <= GL_HIGH_FLOAT;

    if (find_stage(ctx, shadertype) < 0 ||
        !check_enum(ctx, precisiontype >= GL_LOW_FLOAT && precisiontype <= GL_HIGH_INT,
                    precisiontype, "a precision"))
        return;
    range[0] = is_float ? 127 : 31;
    range[1] = is_float ? 127 : 30;
    *precision = is_float ? 23 : 0;
}
