/* link_attributes.c: gives each active attribute a location. Bound ones may share theirs. */
#include <string.h>

#include "glsl/linker.h"

static int bound_location(const glsl_linker *ln, const glsl_variable *attribute)
{
    for (int i = ln->options->binding_count - 1; i >= 0; i--) {
        if (!strcmp(ln->options->bindings[i].name, attribute->name))
            return ln->options->bindings[i].location;
    }
    return -1;
}

static uint64_t location_bits(const glsl_variable *attribute, int location)
{
    return ((UINT64_C(1) << attribute->type->columns) - 1) << location;
}

/* Past the last location if there is no room. */
static int free_location(const glsl_linker *ln, const glsl_variable *attribute, uint64_t taken)
{
    int location = 0;

    while (location < ln->limits->max_vertex_attribs &&
           (location_bits(attribute, location) & taken))
        location++;
    return location;
}

static void place(glsl_linker *ln, const glsl_variable *attribute, int location, uint64_t *taken)
{
    glsl_check_limit(&ln->diags[GLSL_VERTEX], attribute->span,
                     (int64_t)location + attribute->type->columns, ln->limits->max_vertex_attribs,
                     "there are not enough locations for this attribute");
    *taken |= location_bits(attribute, location);
    ln->program->slots[GLSL_VERTEX][attribute->id] = location;
}

void glsl_link_attributes(glsl_linker *ln)
{
    glsl_program *program = ln->program;
    glsl_variables inputs = glsl_variables_of(ln, GLSL_VERTEX, GLSL_STORAGE_INPUT);
    const int *slots = program->slots[GLSL_VERTEX];
    uint64_t taken = 0;

    for (int i = 0; i < inputs.count; i++) {
        int location = inputs.items[i]->active ? bound_location(ln, inputs.items[i]) : -1;
        if (location >= 0)
            place(ln, inputs.items[i], location, &taken);
    }
    /* The widest go first, while the gaps are large. */
    for (int columns = 4; columns > 0; columns--) {
        for (int i = 0; i < inputs.count; i++) {
            const glsl_variable *input = inputs.items[i];
            if (input->active && slots[input->id] < 0 && input->type->columns == columns)
                place(ln, input, free_location(ln, input, taken), &taken);
        }
    }
    for (int i = 0; i < inputs.count; i++) {
        const glsl_variable *input = inputs.items[i];
        if (input->active)
            ARENA_PUSH(ln->memory, program->attributes, program->attribute_count,
                       (glsl_attribute){input->name, input->type, slots[input->id]});
    }
}
