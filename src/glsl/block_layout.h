/* block_layout.h: where the parts of a uniform block lie in its buffer. Sizes are in bytes.
 *
 * Every component takes four bytes, and a bool is true if any bit of them is set. */
#pragma once

#include "glsl/tree.h"

/* What holds for a block, or for a part of one. */
typedef struct glsl_layout_rules {
    bool is_tight; /* std430's rules: arrays, matrices and structures are not padded to a vec4 */
    bool row_major;
} glsl_layout_rules;

/* Those of a whole block, and those of a field in something that has the `outer` ones. */
glsl_layout_rules glsl_block_rules(glsl_packing packing);
glsl_layout_rules glsl_field_rules(glsl_layout_rules outer, const glsl_field *field);

/* Always a whole number of vec4s. */
int glsl_block_size(const glsl_type *block, glsl_layout_rules rules);

/* From one element of an array to the next, or one column of a matrix, or one component of a
 * vector that is no matrix's column. */
int glsl_index_stride(const glsl_type *type, glsl_layout_rules rules);

/* From one column of a matrix to the next or, if it is row-major, from one row. */
int glsl_matrix_stride(const glsl_type *matrix, glsl_layout_rules rules);

/* From the start of a structure or block. */
int glsl_field_offset(const glsl_type *type, const glsl_field *field, glsl_layout_rules rules);

/* Writes the offset of each of type->components, for a value that starts at `start`. */
void glsl_component_offsets(const glsl_type *type, glsl_layout_rules rules, int start,
                            int *offsets);
