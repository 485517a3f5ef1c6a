#include "gles/resource.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gles/context.h"
#include "gles/program.h"
#include "gles/text.h"

static GLenum sampler_enum(const glsl_type *type)
{
    static const struct {
        GLenum floats, ints, uints, shadow;
    } shapes[] = {
        [GLSL_SAMPLER_2D] = {GL_SAMPLER_2D, GL_INT_SAMPLER_2D, GL_UNSIGNED_INT_SAMPLER_2D,
                             GL_SAMPLER_2D_SHADOW},
        [GLSL_SAMPLER_CUBE] = {GL_SAMPLER_CUBE, GL_INT_SAMPLER_CUBE, GL_UNSIGNED_INT_SAMPLER_CUBE,
                               GL_SAMPLER_CUBE_SHADOW},
        [GLSL_SAMPLER_3D] = {GL_SAMPLER_3D, GL_INT_SAMPLER_3D, GL_UNSIGNED_INT_SAMPLER_3D, GL_NONE},
        [GLSL_SAMPLER_2D_ARRAY] = {GL_SAMPLER_2D_ARRAY, GL_INT_SAMPLER_2D_ARRAY,
                                   GL_UNSIGNED_INT_SAMPLER_2D_ARRAY, GL_SAMPLER_2D_ARRAY_SHADOW},
    };

    if (type->sampled == GLSL_FLOAT)
        return type->shadow ? shapes[type->shape].shadow : shapes[type->shape].floats;
    return type->sampled == GLSL_INT ? shapes[type->shape].ints : shapes[type->shape].uints;
}

static GLenum type_enum(const glsl_type *type)
{
    static const GLenum vectors[][4] = {
        [GLSL_BOOL] = {GL_BOOL, GL_BOOL_VEC2, GL_BOOL_VEC3, GL_BOOL_VEC4},
        [GLSL_INT] = {GL_INT, GL_INT_VEC2, GL_INT_VEC3, GL_INT_VEC4},
        [GLSL_UINT] = {GL_UNSIGNED_INT, GL_UNSIGNED_INT_VEC2, GL_UNSIGNED_INT_VEC3,
                       GL_UNSIGNED_INT_VEC4},
        [GLSL_FLOAT] = {GL_FLOAT, GL_FLOAT_VEC2, GL_FLOAT_VEC3, GL_FLOAT_VEC4},
    };
    static const GLenum matrices[][3] = {
        {GL_FLOAT_MAT2, GL_FLOAT_MAT2x3, GL_FLOAT_MAT2x4},
        {GL_FLOAT_MAT3x2, GL_FLOAT_MAT3, GL_FLOAT_MAT3x4},
        {GL_FLOAT_MAT4x2, GL_FLOAT_MAT4x3, GL_FLOAT_MAT4},
    };

    if (type->base == GLSL_SAMPLER)
        return sampler_enum(type);
    return glsl_is_matrix(type) ? matrices[type->columns - 2][type->rows - 2]
                                : vectors[type->base][type->rows - 1];
}

int resource_count(const glsl_program *program, resource_kind kind)
{
    return (const int[]){
        [RESOURCE_ATTRIBUTE] = program->attribute_count,
        [RESOURCE_UNIFORM] = program->uniform_count + program->member_count,
        [RESOURCE_BLOCK] = program->block_count,
        [RESOURCE_CAPTURE] = program->capture_count,
    }[kind];
}

static gl_resource describe_uniform(const char *name, const glsl_type *type, int array_length)
{
    return (gl_resource){name, array_length ? "[0]" : "", type_enum(type), MAX(array_length, 1)};
}

gl_resource resource_at(const glsl_program *program, resource_kind kind, int index)
{
    if (kind == RESOURCE_BLOCK)
        return (gl_resource){program->blocks[index].name, "", GL_NONE, 1};
    if (kind == RESOURCE_ATTRIBUTE) {
        const glsl_attribute *attribute = &program->attributes[index];
        return (gl_resource){attribute->name, "", type_enum(attribute->type), 1};
    }
    if (kind == RESOURCE_CAPTURE) {
        const glsl_capture *capture = &program->captures[index];
        return (gl_resource){capture->name, "", type_enum(capture->type),
                             MAX(capture->array_length, 1)};
    }
    if (index < program->uniform_count) {
        const glsl_uniform *uniform = &program->uniforms[index];
        return describe_uniform(uniform->name, uniform->type, uniform->array_length);
    }

    const glsl_member *member = &program->members[index - program->uniform_count];

    return describe_uniform(member->name, member->type, member->array_length);
}

GLint resource_name_size(gl_resource resource)
{
    return text_query_size(resource.name) + (GLint)strlen(resource.suffix);
}

GLint resource_longest_name(const glsl_program *program, resource_kind kind)
{
    GLint longest = 0;

    for (int i = 0; i < resource_count(program, kind); i++) {
        GLint size = resource_name_size(resource_at(program, kind, i));

        longest = MAX(longest, size);
    }
    return longest;
}

bool check_resource_index(gl_context *ctx, const glsl_program *program, resource_kind kind,
                          GLuint index)
{
    int count = resource_count(program, kind);

    return CHECK_VALUE(ctx, index < (GLuint)count, "only %d are active, so there is no index %u",
                       count, index);
}

/* ---- From an index to a name ---- */

/* Where a query wants its results. Any pointer may be NULL. */
typedef struct reply {
    GLsizei room, *length;
    GLchar *name;
    GLint *size;
    GLenum *type;
} reply;

static void describe(gl_context *ctx, GLuint program, resource_kind kind, GLuint index, reply out)
{
    const gl_program *found = program_find(ctx, program);

    if (!found || !check_resource_index(ctx, program_interface(found), kind, index))
        return;

    gl_resource resource = resource_at(program_interface(found), kind, (int)index);
    char *full_name;

    if (asprintf(&full_name, "%s%s", resource.name, resource.suffix) < 0) {
        report_out_of_memory(ctx, "a name");
        return;
    }
    if (text_return(ctx, full_name, out.room, out.length, out.name)) {
        if (out.size)
            *out.size = resource.size;
        if (out.type)
            *out.type = resource.type;
    }
    free(full_name);
}

void glGetActiveAttrib(GLuint program, GLuint index, GLsizei bufSize, GLsizei *length, GLint *size,
                       GLenum *type, GLchar *name)
{
    ENTER(ctx);
    describe(ctx, program, RESOURCE_ATTRIBUTE, index, (reply){bufSize, length, name, size, type});
}

void glGetActiveUniform(GLuint program, GLuint index, GLsizei bufSize, GLsizei *length, GLint *size,
                        GLenum *type, GLchar *name)
{
    ENTER(ctx);
    describe(ctx, program, RESOURCE_UNIFORM, index, (reply){bufSize, length, name, size, type});
}

void glGetTransformFeedbackVarying(GLuint program, GLuint index, GLsizei bufSize, GLsizei *length,
                                   GLsizei *size, GLenum *type, GLchar *name)
{
    ENTER(ctx);
    describe(ctx, program, RESOURCE_CAPTURE, index, (reply){bufSize, length, name, size, type});
}

void glGetActiveUniformBlockName(GLuint program, GLuint uniformBlockIndex, GLsizei bufSize,
                                 GLsizei *length, GLchar *uniformBlockName)
{
    ENTER(ctx);
    describe(ctx, program, RESOURCE_BLOCK, uniformBlockIndex,
             (reply){bufSize, length, uniformBlockName, NULL, NULL});
}

/* ---- From a name to an index ---- */

/* A final "[0]" may be left off. */
static bool has_name(gl_resource resource, const char *name)
{
    return glsl_find_element(resource.name, *resource.suffix ? 1 : 0, name) == 0 ||
           glsl_find_element(name, 1, resource.name) == 0;
}

static GLuint find_index(const gl_program *program, resource_kind kind, const char *name)
{
    const glsl_program *interface = program_interface(program);

    for (int i = 0; name && i < resource_count(interface, kind); i++)
        if (has_name(resource_at(interface, kind, i), name))
            return (GLuint)i;
    return GL_INVALID_INDEX;
}

void glGetUniformIndices(GLuint program, GLsizei uniformCount, const GLchar *const *uniformNames,
                         GLuint *uniformIndices)
{
    ENTER(ctx);
    const gl_program *found = program_find(ctx, program);

    if (!found || !check_not_negative(ctx, uniformCount, "the count"))
        return;
    for (GLsizei i = 0; uniformNames && uniformIndices && i < uniformCount; i++)
        uniformIndices[i] = find_index(found, RESOURCE_UNIFORM, uniformNames[i]);
}

GLuint glGetUniformBlockIndex(GLuint program, const GLchar *uniformBlockName)
{
    ENTER_OR(ctx, GL_INVALID_INDEX);
    const gl_program *found = program_find(ctx, program);

    return found ? find_index(found, RESOURCE_BLOCK, uniformBlockName) : GL_INVALID_INDEX;
}
