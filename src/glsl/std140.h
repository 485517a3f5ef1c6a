/* std140.h: where the parts of a uniform block lie in its buffer. Sizes are in bytes.
 *
 * `row_major` is that of the block's member which the type is, or is a part of. Every component
 * takes four bytes, and a bool is true if any bit of them is set. */
#pragma once

#include "glsl/type.h"

int glsl_std140_size(const glsl_type *type, bool row_major);

/* From one element of an array to the next, or one column of a matrix, or one component of a
 * vector that is no matrix's column. */
int glsl_std140_index_stride(const glsl_type *type, bool row_major);

/* From one column of a matrix to the next or, if it is row-major, from one row. */
enum { GLSL_STD140_MATRIX_STRIDE = 16 };

/* From the start of a structure or block. A field is row-major if it says so or `row_major` is. */
int glsl_std140_field_offset(const glsl_type *type, const glsl_field *field, bool row_major);

/* Writes the offset of each of type->components, for a value that starts at `start`. */
void glsl_std140_offsets(const glsl_type *type, bool row_major, int start, int *offsets);
