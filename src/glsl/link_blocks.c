/* link_blocks.c: matches the stages' uniform blocks, and lists them and their members. */
#include "glsl/linker.h"

static void check_match(glsl_linker *ln, const glsl_variable *v, const glsl_variable *f)
{
    glsl_disagreement about = {.name = glsl_link_name(f)};

    if (!glsl_check_same_type(ln, v, f, false))
        return;
    if (v->packing != f->packing) {
        about.vertex_says = glsl_packing_name(v->packing);
        about.fragment_says = glsl_packing_name(f->packing);
    } else if (v->anonymous != f->anonymous) {
        about.vertex_says = v->anonymous ? "not" : "given one";
        about.fragment_says = f->anonymous ? "given no instance name" : "given an instance name";
    }
    if (about.vertex_says)
        glsl_report_disagreement(ln, v, f, about);
}

static void add_members(glsl_linker *ln, const glsl_variable *variable)
{
    glsl_program *program = ln->program;
    const glsl_type *type = glsl_without_array(variable->type);
    glsl_leaves leaves = glsl_take_apart(
        ln, (glsl_leaf){variable->anonymous ? "" : type->name, type, .in_block = true,
                        .rules = glsl_block_rules(variable->packing)});

    for (const glsl_leaf *leaf = leaves.items; leaf < leaves.items + leaves.count; leaf++) {
        const glsl_type *element = glsl_without_array(leaf->type);
        bool is_matrix = glsl_is_matrix(element);
        glsl_member member = {
            .name = leaf->name,
            .type = element,
            .array_length = leaf->type->length,
            .block = program->block_count,
            .offset = leaf->offset,
            .array_stride = leaf->type->element ? glsl_index_stride(leaf->type, leaf->rules) : 0,
            .matrix_stride = is_matrix ? glsl_matrix_stride(element, leaf->rules) : 0,
            .row_major = is_matrix && leaf->rules.row_major,
        };

        ARENA_PUSH(ln->memory, program->members, program->member_count, member);
    }
}

/* Adds a block to the counts of the stages that declare it. */
static void check_limits(glsl_linker *ln, glsl_pair pair, int bytes, int counts[GLSL_STAGE_COUNT])
{
    for (int stage = 0; stage < GLSL_STAGE_COUNT; stage++) {
        const glsl_variable *variable = pair.in[stage];
        glsl_diags *diags = &ln->diags[stage];

        if (!variable)
            continue;
        counts[stage] += MAX(variable->type->length, 1);
        glsl_check_limit(diags, variable->span, bytes, ln->limits->max_block_bytes,
                         "the uniform block has too many bytes");
        glsl_check_limit(diags, variable->span, counts[stage], ln->limits->max_stage_blocks,
                         "the shader has too many uniform blocks");
        glsl_check_limit(diags, variable->span, counts[GLSL_VERTEX] + counts[GLSL_FRAGMENT],
                         ln->limits->max_combined_blocks,
                         "the two shaders together have too many uniform blocks");
    }
}

/* Only a packed block may be left out for being unused: the others' layout is a promise. */
static void add_block(glsl_linker *ln, glsl_pair pair, int counts[GLSL_STAGE_COUNT])
{
    glsl_program *program = ln->program;
    const glsl_variable *variable = glsl_either(pair);
    const glsl_type *type = glsl_without_array(variable->type);
    glsl_block block = {type->name, glsl_block_size(type, glsl_block_rules(variable->packing)),
                        .first_member = program->member_count};

    if (!glsl_give_slots(ln, pair, program->block_count, block.active_in) &&
        variable->packing == GLSL_PACKED)
        return;
    check_limits(ln, pair, block.bytes, counts);
    add_members(ln, variable);
    block.member_count = program->member_count - block.first_member;
    for (int i = 0; i < MAX(variable->type->length, 1); i++) {
        if (variable->type->element)
            block.name = arena_printf(ln->memory, "%s[%d]", type->name, i);
        ARENA_PUSH(ln->memory, program->blocks, program->block_count, block);
    }
}

/* Members that are named alone share one name space with the other stage's uniforms. */
static void check_member_names(glsl_linker *ln, glsl_stage stage, glsl_stage other)
{
    glsl_variables blocks = glsl_variables_of(ln, stage, GLSL_STORAGE_BLOCK);
    glsl_variables uniforms =
        glsl_sort_variables(ln, glsl_variables_of(ln, other, GLSL_STORAGE_UNIFORM));

    for (int i = 0; i < blocks.count; i++) {
        const glsl_variable *block = blocks.items[i];

        for (int j = 0; block->anonymous && j < block->type->field_count; j++) {
            const glsl_variable *clash = glsl_find_variable(uniforms, block->type->fields[j].name);

            if (clash) {
                glsl_error(&ln->diags[other], clash->span,
                           "the uniform '%s' is in no block here, but is in the %s", clash->name,
                           glsl_stage_name(stage));
                glsl_note(&ln->diags[stage], block->span, "its block is here");
            }
        }
    }
}

void glsl_link_blocks(glsl_linker *ln)
{
    glsl_pairs pairs = glsl_pair_variables(ln, GLSL_STORAGE_BLOCK);
    int counts[GLSL_STAGE_COUNT] = {0};

    for (const glsl_pair *pair = pairs.items; pair < pairs.items + pairs.count; pair++) {
        if (pair->in[GLSL_VERTEX] && pair->in[GLSL_FRAGMENT])
            check_match(ln, pair->in[GLSL_VERTEX], pair->in[GLSL_FRAGMENT]);
        add_block(ln, *pair, counts);
    }
    check_member_names(ln, GLSL_VERTEX, GLSL_FRAGMENT);
    check_member_names(ln, GLSL_FRAGMENT, GLSL_VERTEX);
}
