/* block_layout.c: std140 (OpenGL ES 3.0, section 2.12.6.4) and std430 (3.1, section 7.6.2.2). */
#include "glsl/block_layout.h"

#include "base/macros.h"

enum { WORD = 4, VEC4 = 4 * WORD };

/* The layout of shared and packed blocks is ours to choose, and programs that take it for granted
 * were tried on Mesa, where it is std430. */
glsl_layout_rules glsl_block_rules(glsl_packing packing)
{
    return (glsl_layout_rules){.is_tight = packing != GLSL_STD140};
}

glsl_layout_rules glsl_field_rules(glsl_layout_rules outer, const glsl_field *field)
{
    return (glsl_layout_rules){outer.is_tight, outer.row_major || field->row_major};
}

static int vector_alignment(int components)
{
    return components <= 2 ? components * WORD : VEC4;
}

static int alignment_of(const glsl_type *type, glsl_layout_rules rules)
{
    if (type->columns == 1)
        return vector_alignment(type->rows);
    if (!rules.is_tight)
        return VEC4;
    if (type->base == GLSL_ARRAY)
        return alignment_of(type->element, rules);
    if (glsl_is_matrix(type))
        return vector_alignment(rules.row_major ? type->columns : type->rows);

    int widest = WORD;

    for (const glsl_field *field = type->fields; field < type->fields + type->field_count;
         field++) {
        int alignment = alignment_of(field->type, glsl_field_rules(rules, field));

        widest = MAX(widest, alignment);
    }
    return widest;
}

/* The first place at or after `offset` where a value of that type may start. */
static int align(int offset, const glsl_type *type, glsl_layout_rules rules)
{
    int alignment = alignment_of(type, rules);

    return ROUND_UP(offset, alignment);
}

static int size_of(const glsl_type *type, glsl_layout_rules rules);

/* Where the fields before `stop` end. */
static int end_of_fields(const glsl_type *type, const glsl_field *stop, glsl_layout_rules rules)
{
    int end = 0;

    for (const glsl_field *field = type->fields; field < stop; field++) {
        glsl_layout_rules own = glsl_field_rules(rules, field);

        end = align(end, field->type, own) + size_of(field->type, own);
    }
    return end;
}

static int size_of(const glsl_type *type, glsl_layout_rules rules)
{
    if (type->base == GLSL_STRUCT)
        return align(end_of_fields(type, type->fields + type->field_count, rules), type, rules);
    if (type->base == GLSL_ARRAY)
        return type->length * glsl_index_stride(type, rules);
    if (glsl_is_matrix(type))
        return (rules.row_major ? type->rows : type->columns) * glsl_matrix_stride(type, rules);
    return type->rows * WORD;
}

int glsl_block_size(const glsl_type *block, glsl_layout_rules rules)
{
    return ROUND_UP(size_of(block, rules), VEC4);
}

int glsl_index_stride(const glsl_type *type, glsl_layout_rules rules)
{
    if (type->base == GLSL_ARRAY)
        return align(size_of(type->element, rules), type, rules);
    return glsl_is_matrix(type) && !rules.row_major ? glsl_matrix_stride(type, rules) : WORD;
}

int glsl_matrix_stride(const glsl_type *matrix, glsl_layout_rules rules)
{
    return alignment_of(matrix, rules);
}

int glsl_field_offset(const glsl_type *type, const glsl_field *field, glsl_layout_rules rules)
{
    return align(end_of_fields(type, field, rules), field->type, glsl_field_rules(rules, field));
}

void glsl_component_offsets(const glsl_type *type, glsl_layout_rules rules, int start, int *offsets)
{
    int stride = glsl_index_stride(type, rules);
    int row_stride =
        glsl_is_matrix(type) && rules.row_major ? glsl_matrix_stride(type, rules) : WORD;

    for (int i = 0; i < type->length; i++, offsets += type->element->components)
        glsl_component_offsets(type->element, rules, start + i * stride, offsets);
    for (int i = 0; i < type->field_count; i++) {
        const glsl_field *field = &type->fields[i];
        glsl_layout_rules own = glsl_field_rules(rules, field);

        start = align(start, field->type, own);
        glsl_component_offsets(field->type, own, start, offsets + field->offset);
        start += size_of(field->type, own);
    }
    for (int i = 0; i < type->rows * type->columns; i++)
        offsets[i] = start + i / type->rows * stride + i % type->rows * row_stride;
}
