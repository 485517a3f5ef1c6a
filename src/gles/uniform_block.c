/* uniform_block.c: where uniforms lie in their blocks, and which buffer each block reads. */
#include "gles/answer.h"
#include "gles/context.h"
#include "gles/program.h"
#include "gles/resource.h"

/* False if the name is no property of a uniform. */
static bool find_property(gl_resource uniform, const glsl_member *member, GLenum name, GLint *value)
{
    const struct {
        GLenum name;
        GLint value;
    } properties[] = {
        {GL_UNIFORM_TYPE, (GLint)uniform.type},
        {GL_UNIFORM_SIZE, uniform.size},
        {GL_UNIFORM_NAME_LENGTH, resource_name_size(uniform)},
        {GL_UNIFORM_BLOCK_INDEX, member ? member->block : -1},
        {GL_UNIFORM_OFFSET, member ? member->offset : -1},
        {GL_UNIFORM_ARRAY_STRIDE, member ? member->array_stride : -1},
        {GL_UNIFORM_MATRIX_STRIDE, member ? member->matrix_stride : -1},
        {GL_UNIFORM_IS_ROW_MAJOR, member && member->row_major},
    };

    for (size_t i = 0; i < COUNT_OF(properties); i++) {
        if (properties[i].name == name) {
            *value = properties[i].value;
            return true;
        }
    }
    return false;
}

void glGetActiveUniformsiv(GLuint program, GLsizei uniformCount, const GLuint *uniformIndices,
                           GLenum pname, GLint *params)
{
    ENTER(ctx);
    const gl_program *found = program_find(ctx, program);

    if (!found || !check_not_negative(ctx, uniformCount, "the count") ||
        !check_enum(ctx, find_property((gl_resource){.suffix = ""}, NULL, pname, &(GLint){0}),
                    pname, "a property of a uniform") ||
        !uniformIndices)
        return;

    const glsl_program *interface = program_interface(found);

    for (GLsizei i = 0; i < uniformCount; i++)
        if (!check_resource_index(ctx, interface, RESOURCE_UNIFORM, uniformIndices[i]))
            return;
    for (GLsizei i = 0; params && i < uniformCount; i++) {
        int index = (int)uniformIndices[i], member = index - interface->uniform_count;

        find_property(resource_at(interface, RESOURCE_UNIFORM, index),
                      member >= 0 ? &interface->members[member] : NULL, pname, &params[i]);
    }
}

/* The executable of a program that has that block; or NULL, with an error. */
static gl_executable *find_block_owner(gl_context *ctx, GLuint program, GLuint index)
{
    const gl_program *found = program_find(ctx, program);

    return found && check_resource_index(ctx, program_interface(found), RESOURCE_BLOCK, index)
               ? found->executable
               : NULL;
}

static gl_answer query_block(gl_context *ctx, const gl_executable *executable, int index,
                             GLenum pname)
{
    const glsl_block *block = &executable->program->blocks[index];

    switch (pname) {
    case GL_UNIFORM_BLOCK_BINDING:
        return answer_integer(executable->block_bindings[index]);
    case GL_UNIFORM_BLOCK_DATA_SIZE:
        return answer_integer(block->bytes);
    case GL_UNIFORM_BLOCK_NAME_LENGTH:
        return answer_integer(
            resource_name_size(resource_at(executable->program, RESOURCE_BLOCK, index)));
    case GL_UNIFORM_BLOCK_ACTIVE_UNIFORMS:
        return answer_integer(block->member_count);
    case GL_UNIFORM_BLOCK_REFERENCED_BY_VERTEX_SHADER:
        return answer_integer(block->active_in[GLSL_VERTEX]);
    case GL_UNIFORM_BLOCK_REFERENCED_BY_FRAGMENT_SHADER:
        return answer_integer(block->active_in[GLSL_FRAGMENT]);
    default:
        report_bad_enum(ctx, pname, "a property of a uniform block");
        return NO_ANSWER;
    }
}

void glGetActiveUniformBlockiv(GLuint program, GLuint uniformBlockIndex, GLenum pname,
                               GLint *params)
{
    ENTER(ctx);
    const gl_executable *executable = find_block_owner(ctx, program, uniformBlockIndex);

    if (!executable)
        return;
    if (pname != GL_UNIFORM_BLOCK_ACTIVE_UNIFORM_INDICES) {
        answer_as_integers(query_block(ctx, executable, (int)uniformBlockIndex, pname), params);
        return;
    }

    const glsl_block *block = &executable->program->blocks[uniformBlockIndex];

    for (int i = 0; params && i < block->member_count; i++)
        params[i] = executable->program->uniform_count + block->first_member + i;
}

void glUniformBlockBinding(GLuint program, GLuint uniformBlockIndex, GLuint uniformBlockBinding)
{
    ENTER(ctx);
    gl_executable *executable = find_block_owner(ctx, program, uniformBlockIndex);

    if (executable && CHECK_VALUE(ctx, uniformBlockBinding < MAX_UNIFORM_BINDINGS,
                                  "uniform buffers have bindings 0 to %d, not %u",
                                  MAX_UNIFORM_BINDINGS - 1, uniformBlockBinding))
        executable->block_bindings[uniformBlockIndex] = uniformBlockBinding;
}
