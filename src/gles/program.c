#include "gles/program.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gles/context.h"
#include "gles/feedback.h"
#include "gles/text.h"
#include "gles/vertex_array.h"

static const char *const stage_words[GLSL_STAGE_COUNT] = {"vertex", "fragment"};

/* ---- Objects ---- */

static void detach_stage(gl_context *ctx, gl_program *program, glsl_stage stage)
{
    gl_shader *shader = program->shaders[stage];

    program->shaders[stage] = NULL;
    if (shader)
        glsl_object_end_use(ctx, &shader->common);
}

static void detach_shaders(gl_context *ctx, gl_object *object)
{
    for (int stage = 0; stage < GLSL_STAGE_COUNT; stage++)
        detach_stage(ctx, (gl_program *)object, stage);
}

static void free_captures(gl_program *program)
{
    while (program->capture_count > 0)
        free(program->captures[--program->capture_count]);
    free(program->captures);
}

static void clean_up_program(gl_object *object)
{
    gl_program *program = (gl_program *)object;

    for (int i = 0; i < program->binding_count; i++)
        free((char *)program->bindings[i].name);
    free(program->bindings);
    free_captures(program);
    free(program->common.log);
    executable_destroy(program->executable);
}

static const gl_class program_class = {
    GL_PROGRAM_KHR, "a program", sizeof(gl_program), NULL, detach_shaders, clean_up_program,
};

gl_program *program_find(gl_context *ctx, GLuint name)
{
    return glsl_object_find(ctx, name, &program_class);
}

static gl_program *find_linked(gl_context *ctx, GLuint name)
{
    gl_program *program = program_find(ctx, name);

    return program && CHECK_OPERATION(ctx, program->is_linked, "program %u is not linked", name)
               ? program
               : NULL;
}

gl_executable *program_find_executable(gl_context *ctx, GLuint name)
{
    gl_program *program = find_linked(ctx, name);
    return program ? program->executable : NULL;
}

const glsl_program *program_interface(const gl_program *program)
{
    static const glsl_program nothing;
    return program->is_linked ? program->executable->program : &nothing;
}

GLuint glCreateProgram(void)
{
    ENTER_OR(ctx, 0);
    return object_name(glsl_object_create(ctx, &program_class));
}

void glDeleteProgram(GLuint program)
{
    ENTER(ctx);
    glsl_object_delete(ctx, program, &program_class);
}

GLboolean glIsProgram(GLuint program)
{
    ENTER_OR(ctx, GL_FALSE);
    return glsl_object_exists(ctx, program, &program_class);
}

void program_use(gl_context *ctx, gl_program *program)
{
    if (program)
        program->common.uses++;
    if (ctx->program)
        glsl_object_end_use(ctx, &ctx->program->common);
    ctx->program = program;
}

void glUseProgram(GLuint program)
{
    ENTER(ctx);
    gl_program *found = program ? find_linked(ctx, program) : NULL;

    if ((found || !program) && check_not_recording(ctx))
        program_use(ctx, found);
}

/* ---- What goes into a link ---- */

void glAttachShader(GLuint program, GLuint shader)
{
    ENTER(ctx);
    gl_program *owner = program_find(ctx, program);
    gl_shader *found = owner ? glsl_object_find(ctx, shader, &shader_class) : NULL;

    if (found &&
        CHECK_OPERATION(ctx, !owner->shaders[found->stage], "program %u has a %s shader already",
                        program, stage_words[found->stage])) {
        owner->shaders[found->stage] = found;
        found->common.uses++;
    }
}

void glDetachShader(GLuint program, GLuint shader)
{
    ENTER(ctx);
    gl_program *owner = program_find(ctx, program);
    gl_shader *found = owner ? glsl_object_find(ctx, shader, &shader_class) : NULL;

    if (found && CHECK_OPERATION(ctx, owner->shaders[found->stage] == found,
                                 "shader %u is not attached to program %u", shader, program))
        detach_stage(ctx, owner, found->stage);
}

/* Returns NULL when out of memory. */
static glsl_binding *find_or_add_binding(gl_program *program, const char *name)
{
    for (int i = 0; i < program->binding_count; i++)
        if (strcmp(program->bindings[i].name, name) == 0)
            return &program->bindings[i];

    glsl_binding *bindings =
        reallocarray(program->bindings, program->binding_count + 1, sizeof *bindings);

    if (!bindings)
        return NULL;
    program->bindings = bindings;
    bindings[program->binding_count].name = strdup(name);
    return bindings[program->binding_count].name ? &bindings[program->binding_count++] : NULL;
}

void glBindAttribLocation(GLuint program, GLuint index, const GLchar *name)
{
    ENTER(ctx);
    gl_program *found = program_find(ctx, program);

    if (!found || !check_attribute_index(ctx, index) || !name ||
        !CHECK_OPERATION(ctx, strncmp(name, "gl_", 3) != 0, "the name '%s' is reserved", name))
        return;

    glsl_binding *binding = find_or_add_binding(found, name);

    if (binding)
        binding->location = (int)index;
    else
        report_out_of_memory(ctx, "an attribute's name");
}

/* False when out of memory. */
static bool replace_captures(gl_program *program, GLsizei count, const GLchar *const *names)
{
    free_captures(program);
    program->captures = calloc((size_t)count + 1, sizeof *program->captures);
    for (int i = 0; program->captures && i < count; i++, program->capture_count++) {
        program->captures[i] = strdup(names && names[i] ? names[i] : "");
        if (!program->captures[i])
            return false;
    }
    return program->captures;
}

void glTransformFeedbackVaryings(GLuint program, GLsizei count, const GLchar *const *varyings,
                                 GLenum bufferMode)
{
    ENTER(ctx);
    gl_program *found = program_find(ctx, program);
    bool separate = bufferMode == GL_SEPARATE_ATTRIBS;

    if (!found || !check_not_negative(ctx, count, "the count") ||
        !check_enum(ctx, separate || bufferMode == GL_INTERLEAVED_ATTRIBS, bufferMode,
                    "GL_INTERLEAVED_ATTRIBS or GL_SEPARATE_ATTRIBS") ||
        !CHECK_VALUE(ctx, !separate || count <= MAX_FEEDBACK_BUFFERS,
                     "there are buffers for %d separate varyings, not %d", MAX_FEEDBACK_BUFFERS,
                     count))
        return;
    found->separate_captures = separate;
    if (!replace_captures(found, count, varyings))
        report_out_of_memory(ctx, "the names of varyings");
}

/* ---- Linking ---- */

void program_log_failure(gl_context *ctx, gl_program *program, const char *reason)
{
    char text[MAX_MESSAGE_LENGTH];

    snprintf(text, sizeof text, "error: %s\n", reason);
    text_replace(ctx, &program->common.log, text, sizeof text);
}

/* Names each shader by the end of its file's name, since that says the most. */
static void write_label(const gl_program *program, const char *const file_names[GLSL_STAGE_COUNT],
                        char label[DRAW_LABEL_SIZE])
{
    enum { LINE_SIZE = DRAW_LABEL_SIZE / GLSL_STAGE_COUNT };

    for (int stage = 0; stage < GLSL_STAGE_COUNT; stage++) {
        const char *file = file_names[stage];
        const char *start = stage == 0 ? "" : "\n";
        size_t length = text_length(file, -1);

        if (file)
            label += snprintf(label, LINE_SIZE, "%s%s", start,
                              file + length - MIN(length, LINE_SIZE - sizeof "\n"));
        else
            label += snprintf(label, LINE_SIZE, "%sthe %s shader of program %u", start,
                              stage_words[stage], program->common.object.name);
    }
}

static const char *find_missing_shader(const gl_program *program)
{
    const gl_shader *vertex = program->shaders[GLSL_VERTEX];
    const gl_shader *fragment = program->shaders[GLSL_FRAGMENT];

    if (!vertex || !fragment)
        return "a program needs a vertex shader and a fragment shader";
    if (!vertex->compiled)
        return "the vertex shader has not compiled";
    return fragment->compiled ? NULL : "the fragment shader has not compiled";
}

static void install(gl_context *ctx, gl_program *program, glsl_program *linked,
                    const char *const file_names[GLSL_STAGE_COUNT])
{
    uint64_t host_mode = cpu_enter_float_mode();
    glsl_diagnostic refusal;
    bool fits = ir_check_program(linked, &refusal);

    cpu_leave_float_mode(host_mode);
    if (!fits) {
        glsl_object_set_log(ctx, &program->common, &(glsl_log){&refusal, 1, .error_count = 1},
                            file_names);
        return;
    }

    gl_executable *executable = executable_create(linked);

    if (!executable) {
        report_out_of_memory(ctx, "linking");
        return;
    }
    write_label(program, file_names, executable->label);
    executable_destroy(program->executable);
    program->executable = executable;
    program->is_linked = true;
}

gl_program *program_begin_link(gl_context *ctx, GLuint name)
{
    gl_program *program = program_find(ctx, name);

    if (!program || !CHECK_OPERATION(ctx, !program->active_feedbacks,
                                     "transform feedback is active with program %u", name))
        return NULL;
    program->is_linked = program->is_valid = false;
    return program;
}

void program_link(gl_context *ctx, gl_program *program,
                  glsl_shader *const shaders[GLSL_STAGE_COUNT],
                  const char *const file_names[GLSL_STAGE_COUNT], const glsl_link_options *options)
{
    glsl_program *linked = glsl_link(shaders[GLSL_VERTEX], shaders[GLSL_FRAGMENT], options);

    if (!linked) {
        report_out_of_memory(ctx, "linking");
        return;
    }
    glsl_object_set_log(ctx, &program->common, &linked->log, file_names);
    if (linked->linked)
        install(ctx, program, linked, file_names);
    glsl_program_release(linked);
}

void glLinkProgram(GLuint program)
{
    ENTER(ctx);
    gl_program *found = program_begin_link(ctx, program);

    if (!found)
        return;

    const char *missing = find_missing_shader(found);
    const gl_shader *vertex = found->shaders[GLSL_VERTEX],
                    *fragment = found->shaders[GLSL_FRAGMENT];
    glsl_link_options options = {found->bindings, found->binding_count,
                                 (const char *const *)found->captures, found->capture_count,
                                 found->separate_captures};

    if (missing)
        program_log_failure(ctx, found, missing);
    else
        program_link(ctx, found, (glsl_shader *[]){vertex->compiled, fragment->compiled},
                     (const char *[]){vertex->file_name, fragment->file_name}, &options);
}

void glValidateProgram(GLuint program)
{
    ENTER(ctx);
    gl_program *found = program_find(ctx, program);

    if (!found)
        return;

    const char *flaw = found->is_linked ? executable_sampler_clash(found->executable) : NULL;

    found->is_valid = found->is_linked && !flaw;
    /* The log of a link that failed says more than that it is not linked. */
    if (flaw || (!found->is_linked && !found->common.log))
        program_log_failure(ctx, found, flaw ? flaw : "the program is not linked");
}
