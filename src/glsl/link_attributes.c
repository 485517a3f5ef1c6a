/* link_attributes.c: gives each active attribute a location. */
#include <string.h>

#include "glsl/linker.h"

/* The shader's own choice comes before the host's. */
static int bound_location(const glsl_linker *ln, const glsl_variable *attribute)
{
    if (attribute->has_location)
        return attribute->location;
    for (int i = ln->options->binding_count - 1; i >= 0; i--) {
        if (!strcmp(ln->options->bindings[i].name, attribute->name))
            return ln->options->bindings[i].location;
    }
    return -1;
}

static bool has_room(const glsl_linker *ln, const glsl_variable *const *owners, int location,
                     int count)
{
    for (int i = location; i < MIN(location + count, ln->limits->max_vertex_attribs); i++) {
        if (owners[i])
            return false;
    }
    return true;
}

/* Too near the end, or past it, if there is no room. */
static int free_location(const glsl_linker *ln, const glsl_variable *attribute,
                         const glsl_variable *const *owners)
{
    int location = 0;

    while (!has_room(ln, owners, location, attribute->type->columns))
        location++;
    return location;
}

static void place(glsl_linker *ln, const glsl_variable *attribute, int location,
                  const glsl_variable **owners)
{
    glsl_check_limit(&ln->diags[GLSL_VERTEX], attribute->span,
                     (int64_t)location + attribute->type->columns, ln->limits->max_vertex_attribs,
                     "there are not enough locations for this attribute");
    for (int i = 0; i < attribute->type->columns; i++)
        owners[location + i] = attribute;
    ln->program->slots[GLSL_VERTEX][attribute->id] = location;
}

/* GLSL ES 3.00 lets no two share a location, even if they are not active. */
static void check_aliasing(glsl_linker *ln, glsl_variables inputs)
{
    int limit = ln->limits->max_vertex_attribs;
    const glsl_variable **owners = ARENA_ARRAY(ln->memory, const glsl_variable *, limit);

    for (int i = 0; i < inputs.count; i++) {
        int location = bound_location(ln, inputs.items[i]);

        if (location >= 0 && location < limit)
            glsl_claim_locations(ln, GLSL_VERTEX, inputs.items[i], owners + location,
                                 MIN(inputs.items[i]->type->columns, limit - location));
    }
}

void glsl_link_attributes(glsl_linker *ln)
{
    glsl_program *program = ln->program;
    glsl_variables inputs = glsl_own_variables_of(ln, GLSL_VERTEX, GLSL_STORAGE_INPUT);
    const int *slots = program->slots[GLSL_VERTEX];
    const glsl_variable **owners =
        ARENA_ARRAY(ln->memory, const glsl_variable *, ln->limits->max_vertex_attribs);

    if (ln->version >= GLSL_ES_300)
        check_aliasing(ln, inputs);
    for (int i = 0; i < inputs.count; i++) {
        int location = inputs.items[i]->active ? bound_location(ln, inputs.items[i]) : -1;
        if (location >= 0)
            place(ln, inputs.items[i], location, owners);
    }
    /* The widest go first, while the gaps are large. */
    for (int columns = 4; columns > 0; columns--) {
        for (int i = 0; i < inputs.count; i++) {
            const glsl_variable *input = inputs.items[i];
            if (input->active && slots[input->id] < 0 && input->type->columns == columns)
                place(ln, input, free_location(ln, input, owners), owners);
        }
    }
    for (int i = 0; i < inputs.count; i++) {
        const glsl_variable *input = inputs.items[i];
        if (input->active)
            ARENA_PUSH(ln->memory, program->attributes, program->attribute_count,
                       (glsl_attribute){input->name, input->type, slots[input->id]});
    }
}
