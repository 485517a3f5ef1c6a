/* link_types.c: compares the two stages' declarations, and takes values apart as GL does. */
#include <string.h>

#include "glsl/linker.h"

/* One stage's view of a variable, or of a part of one. */
typedef struct part {
    const glsl_type *type;
    glsl_precision precision;
    bool row_major;
} part;

static const char *order_name(part p)
{
    return p.row_major ? "row_major" : "column_major";
}

static bool same_outline(const glsl_type *a, const glsl_type *b)
{
    if (a->base == GLSL_ARRAY && b->base == GLSL_ARRAY)
        return a->length == b->length && same_outline(a->element, b->element);
    if (a->base != GLSL_STRUCT || b->base != GLSL_STRUCT)
        return a == b;
    return !strcmp(a->name, b->name);
}

static bool same_field_names(const glsl_type *a, const glsl_type *b)
{
    bool same = a->field_count == b->field_count;

    for (int i = 0; same && i < a->field_count; i++)
        same = !strcmp(a->fields[i].name, b->fields[i].name);
    return same;
}

/* Finds the first difference, and leaves in `about->name` the path from here down to it. */
static bool differ(glsl_linker *ln, part v, part f, bool precisions, glsl_disagreement *about)
{
    const glsl_type *a = glsl_without_array(v.type);
    const glsl_type *b = glsl_without_array(f.type);

    if (!same_outline(v.type, f.type)) {
        about->vertex_says = v.type->name;
        about->fragment_says = f.type->name;
        return true;
    }
    if (!same_field_names(a, b)) {
        about->vertex_says = "has other fields";
        about->fragment_says = f.type->name;
        return true;
    }
    if (v.row_major != f.row_major) {
        about->vertex_says = order_name(v);
        about->fragment_says = order_name(f);
        return true;
    }
    if (precisions && glsl_precisions_differ(v.precision, f.precision)) {
        about->vertex_says = glsl_precision_name(v.precision);
        about->fragment_says = glsl_precision_name(f.precision);
        about->help = "give it the same precision in both, as in 'uniform highp ...'";
        return true;
    }
    for (int i = 0; i < a->field_count; i++) {
        const glsl_field *x = &a->fields[i], *y = &b->fields[i];

        if (differ(ln, (part){x->type, x->precision, x->row_major},
                   (part){y->type, y->precision, y->row_major}, precisions, about)) {
            about->name = arena_printf(ln->memory, ".%s%s", x->name, about->name);
            return true;
        }
    }
    return false;
}

bool glsl_check_same_type(glsl_linker *ln, const glsl_variable *in_vertex,
                          const glsl_variable *in_fragment, bool precisions)
{
    glsl_disagreement about = {.name = ""};

    if (!differ(ln, (part){in_vertex->type, in_vertex->precision, false},
                (part){in_fragment->type, in_fragment->precision, false}, precisions, &about))
        return true;
    about.name = arena_printf(ln->memory, "%s%s", glsl_link_name(in_fragment), about.name);
    glsl_report_disagreement(ln, in_vertex, in_fragment, about);
    return false;
}

static glsl_leaf field_of(glsl_linker *ln, glsl_leaf whole, const glsl_field *field)
{
    return (glsl_leaf){
        .name =
            *whole.name ? arena_printf(ln->memory, "%s.%s", whole.name, field->name) : field->name,
        .type = field->type,
        .offset = whole.offset + (whole.in_block ? glsl_field_offset(whole.type, field, whole.rules)
                                                 : field->offset),
        .in_block = whole.in_block,
        .rules = glsl_field_rules(whole.rules, field),
    };
}

static glsl_leaf element_of(glsl_linker *ln, glsl_leaf whole, int index)
{
    glsl_leaf element = whole;

    element.name = arena_printf(ln->memory, "%s[%d]", whole.name, index);
    element.type = whole.type->element;
    element.offset += index * (whole.in_block ? glsl_index_stride(whole.type, whole.rules)
                                              : element.type->components);
    return element;
}

static void add_leaves(glsl_linker *ln, glsl_leaf whole, glsl_leaves *leaves)
{
    const glsl_type *type = whole.type;

    if (glsl_without_array(type)->base != GLSL_STRUCT) {
        ARENA_PUSH(ln->memory, leaves->items, leaves->count, whole);
        return;
    }
    for (int i = 0; i < type->field_count; i++)
        add_leaves(ln, field_of(ln, whole, &type->fields[i]), leaves);
    for (int i = 0; type->element && i < type->length; i++)
        add_leaves(ln, element_of(ln, whole, i), leaves);
}

glsl_leaves glsl_take_apart(glsl_linker *ln, glsl_leaf whole)
{
    glsl_leaves leaves = {0};

    add_leaves(ln, whole, &leaves);
    return leaves;
}
