/* std140.c: the rules of OpenGL ES 3.0, section 2.12.6.4. */
#include "glsl/std140.h"

#include "base/macros.h"

enum { WORD = 4, VEC4 = 4 * WORD };

/* The first place at or after `offset` where a value of that type may start. */
static int align(int offset, const glsl_type *type)
{
    int alignment = type->columns == 1 && type->rows <= 2 ? type->rows * WORD : VEC4;

    return ROUND_UP(offset, alignment);
}

static int field_size(const glsl_field *field, bool row_major)
{
    return glsl_std140_size(field->type, row_major || field->row_major);
}

/* Where the fields before `stop` end. */
static int end_of_fields(const glsl_type *type, const glsl_field *stop, bool row_major)
{
    int end = 0;

    for (const glsl_field *field = type->fields; field < stop; field++)
        end = align(end, field->type) + field_size(field, row_major);
    return end;
}

int glsl_std140_size(const glsl_type *type, bool row_major)
{
    if (type->base == GLSL_STRUCT)
        return ROUND_UP(end_of_fields(type, type->fields + type->field_count, row_major), VEC4);
    if (type->base == GLSL_ARRAY)
        return type->length * glsl_std140_index_stride(type, row_major);
    if (glsl_is_matrix(type))
        return (row_major ? type->rows : type->columns) * GLSL_STD140_MATRIX_STRIDE;
    return type->rows * WORD;
}

int glsl_std140_index_stride(const glsl_type *type, bool row_major)
{
    if (type->base == GLSL_ARRAY)
        return ROUND_UP(glsl_std140_size(type->element, row_major), VEC4);
    return glsl_is_matrix(type) && !row_major ? GLSL_STD140_MATRIX_STRIDE : WORD;
}

int glsl_std140_field_offset(const glsl_type *type, const glsl_field *field, bool row_major)
{
    return align(end_of_fields(type, field, row_major), field->type);
}

void glsl_std140_offsets(const glsl_type *type, bool row_major, int start, int *offsets)
{
    int stride = glsl_std140_index_stride(type, row_major);
    int row_stride = glsl_is_matrix(type) && row_major ? GLSL_STD140_MATRIX_STRIDE : WORD;

    for (int i = 0; i < type->length; i++, offsets += type->element->components)
        glsl_std140_offsets(type->element, row_major, start + i * stride, offsets);
    for (int i = 0; i < type->field_count; i++) {
        const glsl_field *field = &type->fields[i];

        start = align(start, field->type);
        glsl_std140_offsets(field->type, row_major || field->row_major, start,
                            offsets + field->offset);
        start += field_size(field, row_major);
    }
    for (int i = 0; i < type->rows * type->columns; i++)
        offsets[i] = start + i / type->rows * stride + i % type->rows * row_stride;
}
