/* program_query.c: what a program tells of itself, and the locations of its variables. */
#include <string.h>

#include "gles/answer.h"
#include "gles/context.h"
#include "gles/program.h"
#include "gles/program_binary.h"
#include "gles/resource.h"
#include "gles/text.h"

static gl_answer query_resources(gl_context *ctx, const glsl_program *interface, GLenum pname)
{
    static const struct {
        GLenum count, longest_name;
    } names[] = {
        [RESOURCE_ATTRIBUTE] = {GL_ACTIVE_ATTRIBUTES, GL_ACTIVE_ATTRIBUTE_MAX_LENGTH},
        [RESOURCE_UNIFORM] = {GL_ACTIVE_UNIFORMS, GL_ACTIVE_UNIFORM_MAX_LENGTH},
        [RESOURCE_BLOCK] = {GL_ACTIVE_UNIFORM_BLOCKS, GL_ACTIVE_UNIFORM_BLOCK_MAX_NAME_LENGTH},
        [RESOURCE_CAPTURE] = {GL_TRANSFORM_FEEDBACK_VARYINGS,
                              GL_TRANSFORM_FEEDBACK_VARYING_MAX_LENGTH},
    };

    for (resource_kind kind = 0; kind < COUNT_OF(names); kind++) {
        if (pname == names[kind].count)
            return answer_integer(resource_count(interface, kind));
        if (pname == names[kind].longest_name)
            return answer_integer(resource_longest_name(interface, kind));
    }
    report_bad_enum(ctx, pname, "a program parameter");
    return NO_ANSWER;
}

static gl_answer query_program(gl_context *ctx, const gl_program *program, GLenum pname)
{
    const glsl_program *interface = program_interface(program);

    switch (pname) {
    case GL_DELETE_STATUS:
        return answer_integer(program->common.is_deleted);
    case GL_LINK_STATUS:
        return answer_integer(program->is_linked);
    case GL_VALIDATE_STATUS:
        return answer_integer(program->is_valid);
    case GL_INFO_LOG_LENGTH:
        return answer_integer(text_query_size(program->common.log));
    case GL_ATTACHED_SHADERS:
        return answer_integer(!!program->shaders[GLSL_VERTEX] + !!program->shaders[GLSL_FRAGMENT]);
    case GL_TRANSFORM_FEEDBACK_BUFFER_MODE:
        return answer_integer(interface->separate_captures ? GL_SEPARATE_ATTRIBS
                                                           : GL_INTERLEAVED_ATTRIBS);
    case GL_PROGRAM_BINARY_LENGTH:
        return answer_size(program->is_linked ? program_binary_size(interface) : 0);
    case GL_PROGRAM_BINARY_RETRIEVABLE_HINT:
        return answer_integer(program->has_binary_hint);
    default:
        return query_resources(ctx, interface, pname);
    }
}

void glGetProgramiv(GLuint program, GLenum pname, GLint *params)
{
    ENTER(ctx);
    const gl_program *found = program_find(ctx, program);

    if (found)
        answer_as_integers(query_program(ctx, found, pname), params);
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

/* ---- Locations ---- */

GLint glGetAttribLocation(GLuint program, const GLchar *name)
{
    ENTER_OR(ctx, -1);
    const gl_executable *executable = program_find_executable(ctx, program);

    for (int i = 0; executable && name && i < executable->program->attribute_count; i++)
        if (strcmp(executable->program->attributes[i].name, name) == 0)
            return executable->program->attributes[i].location;
    return -1;
}

GLint glGetUniformLocation(GLuint program, const GLchar *name)
{
    ENTER_OR(ctx, -1);
    const gl_executable *executable = program_find_executable(ctx, program);

    if (!executable || !name)
        return -1;
    for (int i = 0; i < executable->location_count; i += executable->locations[i].remaining) {
        const glsl_uniform *uniform = executable->locations[i].uniform;
        int element = glsl_find_element(uniform->name, uniform->array_length, name);

        if (element >= 0)
            return i + element;
    }
    return -1;
}

GLint glGetFragDataLocation(GLuint program, const GLchar *name)
{
    ENTER_OR(ctx, -1);
    const gl_executable *executable = program_find_executable(ctx, program);

    for (int i = 0; executable && name && i < executable->program->output_count; i++) {
        const glsl_output *output = &executable->program->outputs[i];
        int element = glsl_find_element(output->name, output->type->length, name);

        if (element >= 0)
            return output->location + element;
    }
    return -1;
}
