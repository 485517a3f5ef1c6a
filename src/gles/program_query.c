/* program_query.c: what a program tells of itself, its attributes and its uniforms. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gles/context.h"
#include "gles/program.h"
#include "gles/text.h"

/* With no attributes or uniforms, unless it is linked. */
static const glsl_program *linked_interface(const gl_program *program)
{
    static const glsl_program nothing;
    return program->is_linked ? program->executable->program : &nothing;
}

static const char *array_suffix(const glsl_uniform *uniform)
{
    return uniform->array_length ? "[0]" : "";
}

static GLint longest_attribute_name(const glsl_program *interface)
{
    GLint longest = 0;

    for (int i = 0; i < interface->attribute_count; i++)
        longest = MAX(longest, text_query_size(interface->attributes[i].name));
    return longest;
}

static GLint longest_uniform_name(const glsl_program *interface)
{
    GLint longest = 0;

    for (int i = 0; i < interface->uniform_count; i++) {
        const glsl_uniform *uniform = &interface->uniforms[i];
        GLint size = text_query_size(uniform->name) + (GLint)strlen(array_suffix(uniform));

        longest = MAX(longest, size);
    }
    return longest;
}

void glGetProgramiv(GLuint program, GLenum pname, GLint *params)
{
    ENTER(ctx);
    const gl_program *found = program_find(ctx, program);

    if (!found)
        return;
    switch (pname) {
    case GL_DELETE_STATUS:
        *params = found->common.is_deleted;
        break;
    case GL_LINK_STATUS:
        *params = found->is_linked;
        break;
    case GL_VALIDATE_STATUS:
        *params = found->is_valid;
        break;
    case GL_INFO_LOG_LENGTH:
        *params = text_query_size(found->common.log);
        break;
    case GL_ATTACHED_SHADERS:
        *params = !!found->shaders[GLSL_VERTEX] + !!found->shaders[GLSL_FRAGMENT];
        break;
    case GL_ACTIVE_ATTRIBUTES:
        *params = linked_interface(found)->attribute_count;
        break;
    case GL_ACTIVE_ATTRIBUTE_MAX_LENGTH:
        *params = longest_attribute_name(linked_interface(found));
        break;
    case GL_ACTIVE_UNIFORMS:
        *params = linked_interface(found)->uniform_count;
        break;
    case GL_ACTIVE_UNIFORM_MAX_LENGTH:
        *params = longest_uniform_name(linked_interface(found));
        break;
    default:
        report_bad_enum(ctx, pname, "a program parameter");
    }
}

void glGetProgramInfoLog(GLuint program, GLsizei bufSize, GLsizei *length, GLchar *infoLog)
{
    ENTER(ctx);
    const gl_program *found = program_find(ctx, program);

    if (found)
        text_return(ctx, found->common.log, bufSize, length, infoLog);
}

void glGetAttachedShaders(GLuint program, GLsizei maxCount, GLsizei *count, GLuint *shaders)
{
    ENTER(ctx);
    const gl_program *found = program_find(ctx, program);
    GLsizei listed = 0;

    if (!found || !check_not_negative(ctx, maxCount, "the count"))
        return;
    for (int stage = 0; stage < GLSL_STAGE_COUNT; stage++)
        if (found->shaders[stage] && shaders && listed < maxCount)
            shaders[listed++] = object_name(found->shaders[stage]);
    if (count)
        *count = listed;
}

/* ---- Attributes and uniforms ---- */

static GLenum type_name(const glsl_type *type)
{
    if (type->base == GLSL_SAMPLER)
        return type->shape == GLSL_SAMPLER_CUBE ? GL_SAMPLER_CUBE : GL_SAMPLER_2D;
    if (glsl_is_matrix(type))
        return GL_FLOAT_MAT2 + type->columns - 2;
    if (type->base == GLSL_BOOL)
        return GL_BOOL + type->rows - 1;
    if (type->base == GLSL_INT)
        return type->rows == 1 ? GL_INT : GL_INT_VEC2 + type->rows - 2;
    return type->rows == 1 ? GL_FLOAT : GL_FLOAT_VEC2 + type->rows - 2;
}

static void describe(const glsl_type *element, int array_length, GLint *size, GLenum *type)
{
    if (size)
        *size = MAX(array_length, 1);
    if (type)
        *type = type_name(element);
}

static bool check_active_index(gl_context *ctx, GLuint index, int count)
{
    return CHECK_VALUE(ctx, index < (GLuint)count, "only %d are active, so there is no index %u",
                       count, index);
}

void glGetActiveAttrib(GLuint program, GLuint index, GLsizei bufSize, GLsizei *length, GLint *size,
                       GLenum *type, GLchar *name)
{
    ENTER(ctx);
    const gl_program *found = program_find(ctx, program);

    if (!found || !check_active_index(ctx, index, linked_interface(found)->attribute_count))
        return;

    const glsl_attribute *attribute = &linked_interface(found)->attributes[index];

    if (text_return(ctx, attribute->name, bufSize, length, name))
        describe(attribute->type, 0, size, type);
}

void glGetActiveUniform(GLuint program, GLuint index, GLsizei bufSize, GLsizei *length, GLint *size,
                        GLenum *type, GLchar *name)
{
    ENTER(ctx);
    const gl_program *found = program_find(ctx, program);

    if (!found || !check_active_index(ctx, index, linked_interface(found)->uniform_count))
        return;

    const glsl_uniform *uniform = &linked_interface(found)->uniforms[index];
    char *full_name;

    if (asprintf(&full_name, "%s%s", uniform->name, array_suffix(uniform)) < 0) {
        report_out_of_memory(ctx, "a uniform's name");
        return;
    }
    if (text_return(ctx, full_name, bufSize, length, name))
        describe(uniform->type, uniform->array_length, size, type);
    free(full_name);
}

GLint glGetAttribLocation(GLuint program, const GLchar *name)
{
    ENTER_OR(ctx, -1);
    const gl_executable *executable = program_find_executable(ctx, program);

    for (int i = 0; executable && name && i < executable->program->attribute_count; i++)
        if (strcmp(executable->program->attributes[i].name, name) == 0)
            return executable->program->attributes[i].location;
    return -1;
}

/* Which element of the uniform a name means, or -1 if it means something else. */
static long find_element(const glsl_uniform *uniform, const char *name)
{
    size_t length = strlen(uniform->name);
    char *end;

    if (strncmp(name, uniform->name, length) != 0)
        return -1;
    name += length;
    if (*name == '\0')
        return 0;
    if (name[0] != '[' || !isdigit((unsigned char)name[1]))
        return -1;

    long element = strtol(name + 1, &end, 10);

    return strcmp(end, "]") == 0 && element < uniform->array_length ? element : -1;
}

GLint glGetUniformLocation(GLuint program, const GLchar *name)
{
    ENTER_OR(ctx, -1);
    const gl_executable *executable = program_find_executable(ctx, program);

    if (!executable || !name)
        return -1;
    for (int i = 0; i < executable->location_count; i += executable->locations[i].remaining) {
        long element = find_element(executable->locations[i].uniform, name);

        if (element >= 0)
            return i + (GLint)element;
    }
    return -1;
}
