/* link_outputs.c: gives each of the fragment shader's own outputs its location. */
#include "glsl/linker.h"

static void place(glsl_linker *ln, const glsl_variable *output, const glsl_variable **owners)
{
    glsl_program *program = ln->program;
    int count = MAX(output->type->length, 1);

    glsl_check_limit(&ln->diags[GLSL_FRAGMENT], output->span, (int64_t)output->location + count,
                     ln->limits->max_draw_buffers,
                     "there are not enough locations for this output");
    glsl_claim_locations(ln, GLSL_FRAGMENT, output, owners + output->location, count);
    if (!output->active)
        return;
    program->slots[GLSL_FRAGMENT][output->id] = output->location;
    ARENA_PUSH(ln->memory, program->outputs, program->output_count,
               (glsl_output){output->name, output->type, output->location});
}

void glsl_link_outputs(glsl_linker *ln)
{
    glsl_diags *diags = &ln->diags[GLSL_FRAGMENT];
    glsl_variables outputs = glsl_own_variables_of(ln, GLSL_FRAGMENT, GLSL_STORAGE_OUTPUT);
    const glsl_variable **owners =
        ARENA_ARRAY(ln->memory, const glsl_variable *, ln->limits->max_draw_buffers);

    for (int i = 0; i < outputs.count; i++) {
        const glsl_variable *output = outputs.items[i];

        if (output->has_location || outputs.count == 1) {
            place(ln, output, owners);
        } else {
            glsl_diagnostic *d = glsl_error(
                diags, output->span, "'%s' needs a location, as the shader has several outputs",
                output->name);
            glsl_help(diags, d, "start its declaration with 'layout(location = %d)'", i);
        }
    }
}
