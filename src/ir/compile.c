/* compile.c: the order of the passes, and what the finished kernels read and write. */
#include "ir/compile.h"

#include "ir/lowering.h"
#include "ir/passes.h"

/* ---- The constants block ---- */

static int samplers_in(const glsl_uniform *uniform)
{
    return uniform->type->base == GLSL_SAMPLER ? MAX(uniform->array_length, 1) : 0;
}

ir_layout ir_find_layout(const glsl_program *program)
{
    ir_layout layout = {.descriptors = program->uniform_words};

    for (int i = 0; i < program->uniform_count; i++)
        layout.sampler_count += samplers_in(&program->uniforms[i]);
    layout.blend_color = layout.descriptors + layout.sampler_count * SAMPLER_DESCRIPTOR_WORDS;
    layout.blocks = layout.blend_color + 4;
    layout.hoisted = layout.blocks + program->block_count * IR_BLOCK_RANGE_WORDS;
    return layout;
}

static const sampler_word *list_samplers(arena *a, const glsl_program *program)
{
    sampler_word *samplers = NULL;
    size_t count = 0;

    for (int i = 0; i < program->uniform_count; i++) {
        const glsl_uniform *uniform = &program->uniforms[i];
        for (int element = 0; element < samplers_in(uniform); element++)
            ARENA_PUSH(a, samplers, count,
                       (sampler_word){uniform->offset + element, uniform->type->shape});
    }
    return samplers;
}

/* ---- The interface ---- */

static bool is_within(uint32_t row, uint32_t first, uint32_t count)
{
    return row >= first && row < first + count;
}

static void describe_vertex_kernel(ir_program *p)
{
    for (ir_value at = 1; at < p->vertex->count; at++) {
        const ir_inst *inst = &p->vertex->insts[at];
        if (inst->op == IR_LOAD_ROW && inst->imm < ROW_ATTRIBUTES)
            p->interface.reads_ids = true;
        else if (inst->op == IR_LOAD_ROW)
            p->attributes_read |= 1U << (inst->imm - ROW_ATTRIBUTES) / 4;
        p->interface.writes_point_size |= inst->op == IR_STORE_ROW && inst->imm == ROW_POINT_SIZE;
    }
}

static int find_alpha_word(const ir_inst *alpha, ir_prologue *prologue)
{
    if (alpha->op == IR_CONST)
        return (int)ir_prologue_store(prologue, ir_emit(&prologue->builder, *alpha));
    return alpha->op == IR_UNIFORM ? (int)alpha->imm : IR_ALPHA_VARIES;
}

static void describe_fragment_store(ir_program *p, const ir_inst *store, ir_prologue *prologue)
{
    p->interface.discards |= store->imm == ROW_DISCARD;
    p->interface.writes_depth |= store->imm == ROW_DEPTH;
    for (uint32_t target = 0; target < KERNEL_MAX_TARGETS; target++) {
        if (store->imm == ROW_TARGETS + target * TARGET_ROW_COUNT + TARGET_ROW_COLOR + 3) {
            p->targets_written |= 1U << target;
            p->alpha_words[target] = find_alpha_word(&p->fragment->insts[store->args[0]], prologue);
        }
    }
}

static bool reads_neighbours(const ir_func *func)
{
    for (ir_value at = 1; at < func->count; at++)
        if (func->insts[at].op == IR_QUAD)
            return true;
    for (uint32_t i = 0; i < func->subroutine_count; i++)
        if (reads_neighbours(func->subroutines[i]))
            return true;
    return false;
}

static void describe_fragment_kernel(ir_program *p, ir_prologue *prologue)
{
    for (int target = 0; target < KERNEL_MAX_TARGETS; target++)
        p->alpha_words[target] = IR_ALPHA_VARIES;
    for (ir_value at = 1; at < p->fragment->count; at++) {
        const ir_inst *inst = &p->fragment->insts[at];
        if (inst->op == IR_LOAD_ROW) {
            p->interface.reads_position |= is_within(inst->imm, ROW_POSITION, 4);
            p->interface.reads_front_facing |= inst->imm == ROW_FRONT_FACING;
            p->interface.reads_point_coord |= is_within(inst->imm, ROW_POINT_COORD, 2);
        } else if (inst->op == IR_STORE_ROW) {
            describe_fragment_store(p, inst, prologue);
        }
    }
    p->interface.takes_derivatives = reads_neighbours(p->fragment);
}

static uint32_t find_blocks_read(const ir_func *kernel, ir_layout layout)
{
    uint32_t blocks = 0;

    for (ir_value at = 1; at < kernel->count; at++)
        if (kernel->insts[at].op == IR_BLOCK_AT)
            blocks |= 1U << (kernel->insts[at].imm - layout.blocks) / IR_BLOCK_RANGE_WORDS;
    return blocks;
}

/* ---- The steps ---- */

static void lower_program(lowering *l)
{
    l->layout = ir_find_layout(l->program);
    l->table = ARENA_NEW(l->arena, constant_table);
    l->samplers = list_samplers(l->arena, l->program);

    lowering given = *l;
    l->stage = GLSL_VERTEX;
    l->result->vertex = lower_stage(l);
    *l = given;
    l->stage = GLSL_FRAGMENT;
    l->result->fragment = lower_stage(l);
}

static void attach_table(ir_program *p, const constant_table *table)
{
    ir_func *const funcs[] = {p->prologue, p->vertex, p->fragment};

    for (size_t i = 0; i < COUNT_OF(funcs); i++) {
        funcs[i]->table = table->words;
        funcs[i]->table_words = table->word_count;
    }
}

static ir_func *hoist_with_subroutines(ir_func *kernel, ir_prologue *prologue)
{
    kernel = ir_hoist(kernel, prologue);
    ir_trim_subroutines(kernel);
    for (uint32_t i = 0; i < kernel->subroutine_count; i++)
        kernel->subroutines[i] = ir_hoist(kernel->subroutines[i], prologue);
    return kernel;
}

static void compile_program(lowering *l)
{
    ir_program *p = l->result;

    lower_program(l);
    ir_prologue prologue = {.first_word = l->layout.hoisted};
    ir_builder_init(&prologue.builder, l->arena);

    ir_remove_dead_code(p->fragment);
    ir_drop_unread_varyings(p->vertex, p->fragment);
    ir_find_rates(p->vertex);
    p->vertex = hoist_with_subroutines(p->vertex, &prologue);
    ir_forward_varyings(p->vertex, p->fragment);
    p->fragment = hoist_with_subroutines(p->fragment, &prologue);
    ir_drop_unread_varyings(p->vertex, p->fragment);
    ir_pack_varyings(l->program, p->vertex, p->fragment, &p->interface);

    describe_vertex_kernel(p);
    describe_fragment_kernel(p, &prologue);
    p->blocks_read =
        find_blocks_read(p->vertex, l->layout) | find_blocks_read(p->fragment, l->layout);
    p->prologue = ir_flatten(ir_finish(&prologue.builder));
    p->constant_words = prologue.first_word + prologue.word_count;
    attach_table(p, l->table);
}

static void fold_expr(lowering *l)
{
    lowering_start(l);

    operand folded = lower_expr(l, l->constant.expr);
    for (int i = 0; i < folded.type->components; i++)
        l->constant.components[i] = ir_inst_of(&l->builder, folded.values[i])->imm;
}

/* Returns NULL, or why the step failed. */
static const char *attempt(void (*step)(lowering *), lowering *l)
{
    jmp_buf on_failure, *outer = l->arena->on_failure;

    l->arena->on_failure = &on_failure;
    if (setjmp(on_failure) == 0)
        step(l);
    else if (!l->error)
        l->error = "out of memory";
    l->arena->on_failure = outer;
    return l->error;
}

/* For a step whose IR is not wanted afterwards. */
static const char *attempt_and_forget(void (*step)(lowering *), lowering *l)
{
    arena memory = {0};
    ir_program result = {0};

    l->arena = &memory;
    l->result = &result;
    const char *error = attempt(step, l);
    arena_free(&memory);
    l->arena = NULL;
    l->result = NULL;
    return error;
}

const char *ir_compile(arena *a, const glsl_program *program, const ir_options *options,
                       ir_program *result)
{
    lowering l = {.arena = a, .result = result, .program = program, .options = options};

    *result = (ir_program){0};
    return attempt(compile_program, &l);
}

bool ir_check_program(const glsl_program *program, glsl_diagnostic *refusal)
{
    const ir_options defaults = {0};
    lowering l = {.program = program, .options = &defaults, .is_trial = true};

    if (!attempt_and_forget(lower_program, &l))
        return true;
    *refusal = (glsl_diagnostic){GLSL_SEVERITY_ERROR, l.stage, .message = l.error};
    if (l.error_span.length)
        refusal->location = glsl_locate(&program->shaders[l.stage]->source, l.error_span);
    return false;
}

bool ir_fold_expr(const glsl_expr *expr, uint32_t *components)
{
    return !attempt_and_forget(fold_expr, &(lowering){.constant = {expr, components}});
}
