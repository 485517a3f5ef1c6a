/* linker.h: what the steps of linking share. */
#pragma once

#include "glsl/block_layout.h"
#include "glsl/diag.h"

typedef struct glsl_variables {
    const glsl_variable **items;
    int count;
} glsl_variables;

typedef struct glsl_linker {
    glsl_program *program;
    arena *memory;
    int version;
    const glsl_limits *limits;
    glsl_diags diags[GLSL_STAGE_COUNT];
    const glsl_link_options *options;
} glsl_linker;

/* link.c */

/* A stage's variables of that storage, in order of declaration. The second has no built-ins. */
glsl_variables glsl_variables_of(glsl_linker *ln, glsl_stage stage, glsl_storage storage);
glsl_variables glsl_own_variables_of(glsl_linker *ln, glsl_stage stage, glsl_storage storage);

/* The name by which the stages match it: for a uniform block, the block's, not the instance's. */
const char *glsl_link_name(const glsl_variable *variable);

/* A copy in order of name, for glsl_find_variable, which returns NULL if there is none. */
glsl_variables glsl_sort_variables(glsl_linker *ln, glsl_variables list);
const glsl_variable *glsl_find_variable(glsl_variables sorted, const char *name);

/* A variable as each stage declares it. One of the two may be NULL. */
typedef struct glsl_pair {
    const glsl_variable *in[GLSL_STAGE_COUNT];
} glsl_pair;

typedef struct glsl_pairs {
    glsl_pair *items;
    int count;
} glsl_pairs;

/* In order of declaration, the vertex shader's first. */
glsl_pairs glsl_pair_variables(glsl_linker *ln, glsl_storage storage);

static inline const glsl_variable *glsl_either(glsl_pair pair)
{
    return pair.in[GLSL_VERTEX] ? pair.in[GLSL_VERTEX] : pair.in[GLSL_FRAGMENT];
}

/* Gives the slot to those of the two that are active, and says which and whether any are. */
bool glsl_give_slots(glsl_linker *ln, glsl_pair pair, int slot, bool active_in[GLSL_STAGE_COUNT]);

/* Makes the variable the owner of `count` locations. Reports any that has an owner already. */
void glsl_claim_locations(glsl_linker *ln, glsl_stage stage, const glsl_variable *variable,
                          const glsl_variable **owners, int count);

typedef struct glsl_disagreement {
    const char *name; /* of the variable, or of the field of it that differs */
    const char *vertex_says, *fragment_says;
    const char *help; /* or NULL */
} glsl_disagreement;

/* Reports that the two stages declare a variable differently, and names both places. */
void glsl_report_disagreement(glsl_linker *ln, const glsl_variable *in_vertex,
                              const glsl_variable *in_fragment, glsl_disagreement about);

/* link_types.c */

/* Reports the first difference, if there is one. */
bool glsl_check_same_type(glsl_linker *ln, const glsl_variable *in_vertex,
                          const glsl_variable *in_fragment, bool precisions);

/* A value, or a part of one. */
typedef struct glsl_leaf {
    const char *name; /* if it is empty, the fields go by their own */
    const glsl_type *type;
    int offset; /* in components or, in a uniform block, in bytes */
    bool in_block;
    glsl_layout_rules rules; /* if it is in one */
} glsl_leaf;

typedef struct glsl_leaves {
    glsl_leaf *items;
    int count;
} glsl_leaves;

/* Its parts that hold no structure, in order. */
glsl_leaves glsl_take_apart(glsl_linker *ln, glsl_leaf whole);

/* The steps, in order, each in a file of its own */

void glsl_link_attributes(glsl_linker *ln);
void glsl_link_varyings(glsl_linker *ln);
void glsl_link_captures(glsl_linker *ln);
void glsl_link_uniforms(glsl_linker *ln);
void glsl_link_blocks(glsl_linker *ln);
void glsl_link_outputs(glsl_linker *ln);

/* The offset of a varying, which gets one now if the fragment shader does not read it. */
int glsl_keep_vertex_output(glsl_linker *ln, const glsl_variable *output);
