/* link_varyings.c: matches the fragment shader's varyings with the vertex shader's.
 *
 * They are packed by the component, so whatever fits by the specification's rules fits here. */
#include "glsl/linker.h"

static void check_match(glsl_linker *ln, const glsl_variable *output, const glsl_variable *input)
{
    glsl_disagreement about = {.name = input->name};

    if (!glsl_check_same_type(ln, output, input, false))
        return;
    if (output->flat != input->flat) {
        about.vertex_says = output->flat ? "flat" : "smooth";
        about.fragment_says = input->flat ? "flat" : "smooth";
        glsl_report_disagreement(ln, output, input, about);
    } else if (ln->version == GLSL_ES_100 && output->invariant != input->invariant &&
               !(input->invariant && ln->program->shaders[GLSL_VERTEX]->all_invariant)) {
        about.vertex_says = output->invariant ? "invariant" : "not";
        about.fragment_says = input->invariant ? "invariant" : "not invariant";
        glsl_report_disagreement(ln, output, input, about);
    } else if (input->active && !output->active) {
        glsl_warning(&ln->diags[GLSL_VERTEX], output->span,
                     "the fragment shader reads '%s', but this shader never sets it", output->name);
    }
}

/* Returns its offset. */
static int make_room(glsl_linker *ln, glsl_stage stage, const glsl_variable *varying)
{
    int *total = &ln->program->vertex_output_components;

    *total += varying->type->components;
    glsl_check_limit(&ln->diags[stage], varying->span, DIVIDE_UP(*total, 4),
                     ln->limits->max_varying_vectors, "the varyings take too many vectors");
    return *total - varying->type->components;
}

static void add_varying(glsl_linker *ln, const glsl_variable *output, const glsl_variable *input)
{
    glsl_program *program = ln->program;
    int offset = make_room(ln, GLSL_FRAGMENT, input);

    program->varying_components = program->vertex_output_components;
    program->slots[GLSL_VERTEX][output->id] = program->slots[GLSL_FRAGMENT][input->id] = offset;
    ARENA_PUSH(ln->memory, program->varyings, program->varying_count,
               (glsl_varying){input->name, input->type, offset, input->flat, input->centroid});
}

int glsl_keep_vertex_output(glsl_linker *ln, const glsl_variable *output)
{
    int *slot = &ln->program->slots[GLSL_VERTEX][output->id];

    if (*slot < 0)
        *slot = make_room(ln, GLSL_VERTEX, output);
    return *slot;
}

static void check_builtin_invariance(glsl_linker *ln, glsl_builtin_var from, glsl_builtin_var to)
{
    const glsl_shader *vertex = ln->program->shaders[GLSL_VERTEX];
    const glsl_variable *output = vertex->builtins[from];
    const glsl_variable *input = ln->program->shaders[GLSL_FRAGMENT]->builtins[to];

    if (input->invariant && !output->invariant && !vertex->all_invariant)
        glsl_error(&ln->diags[GLSL_FRAGMENT], GLSL_NOWHERE, "%s can be invariant only if %s is",
                   input->name, output->name);
}

void glsl_link_varyings(glsl_linker *ln)
{
    glsl_variables outputs =
        glsl_sort_variables(ln, glsl_variables_of(ln, GLSL_VERTEX, GLSL_STORAGE_OUTPUT));
    glsl_variables inputs = glsl_own_variables_of(ln, GLSL_FRAGMENT, GLSL_STORAGE_INPUT);

    for (int i = 0; i < inputs.count; i++) {
        const glsl_variable *input = inputs.items[i];
        const glsl_variable *output = glsl_find_variable(outputs, input->name);

        if (output) {
            check_match(ln, output, input);
            if (input->active)
                add_varying(ln, output, input);
        } else if (input->used) {
            glsl_diags *diags = &ln->diags[GLSL_FRAGMENT];
            glsl_diagnostic *d = glsl_error(diags, input->span,
                                            "the vertex shader has no varying '%s'", input->name);
            glsl_help(diags, d, "declare it there with the same name and type, and set it in main");
        }
    }
    check_builtin_invariance(ln, GLSL_VAR_POSITION, GLSL_VAR_FRAG_COORD);
    check_builtin_invariance(ln, GLSL_VAR_POINT_SIZE, GLSL_VAR_POINT_COORD);
}
