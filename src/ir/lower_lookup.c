/* lower_lookup.c: makes a shader's many texture lookups share their code.
 *
 * One lookup can be hundreds of instructions, and take LLVM ten milliseconds. Noise functions and
 * soft shadows make them by the hundred. So only the first few are written out, and the others call
 * a subroutine for each form that they take. Both ways give the same bits. */
#include "ir/lowering.h"

enum {
    MAX_INLINE_INSTS = 1500, /* in all of a stage's lookups */
    MAX_CHEAP_INSTS = 40,    /* in a lookup that is never worth a call */
    MAX_LOOKUP_ARGS = 5,
};

/* It has no padding, so it can be compared as bytes. */
struct lookup_form {
    const glsl_type *types[MAX_LOOKUP_ARGS];
    glsl_builtin function;
    uint32_t fixed; /* a bit for each component of the arguments that is built in */
    uint32_t bits[IR_MAX_ARGUMENTS]; /* of those */
};

/* Constants that save work are built in: the sampler, offsets, and a level of zero. */
static bool is_fixed(const ir_builder *b, int arg, ir_value x)
{
    enum { COORDINATE = 1 };

    return arg != COORDINATE && ir_is_const(b, x) &&
           (ir_type_of(b, x) == IR_INT || ir_has_bits(b, x, 0));
}

/* Also lists the components that are not fixed, and returns how many they are. */
static int find_form(const ir_builder *b, const glsl_expr *call, const operand *args,
                     lookup_form *form, ir_value *passed)
{
    int component = 0, count = 0;

    *form = (lookup_form){.function = call->builtin};
    for (int arg = 0; arg < call->arg_count; arg++) {
        form->types[arg] = args[arg].type;
        for (int i = 0; i < args[arg].type->components; i++, component++) {
            ir_value x = args[arg].values[i];
            if (is_fixed(b, arg, x)) {
                form->fixed |= 1U << component;
                form->bits[component] = ir_inst_of(b, x)->imm;
            } else {
                passed[count++] = x;
            }
        }
    }
    return count;
}

static ir_func *build_subroutine(lowering *l, const glsl_expr *call, const lookup_form *form)
{
    ir_builder caller = l->builder, *b = &l->builder;
    ir_value values[IR_MAX_ARGUMENTS], results[IR_MAX_RESULTS];
    operand args[MAX_LOOKUP_ARGS];
    uint32_t component = 0, row = 0;

    ir_builder_init(b, l->arena);
    b->origin = caller.origin;
    for (int arg = 0; arg < call->arg_count; arg++) {
        ir_type type = ir_type_for(form->types[arg]->base);
        args[arg] = (operand){form->types[arg], values + component};
        for (int i = 0; i < form->types[arg]->components; i++, component++)
            values[component] = form->fixed >> component & 1
                                    ? ir_const(b, type, form->bits[component])
                                    : ir_load_row(b, type, row++);
    }
    lower_texture(l, call->builtin, args, call->arg_count, results);
    for (int i = 0; i < call->type->components; i++)
        ir_store_row(b, i, results[i]);

    ir_func *subroutine = ir_finish(b);
    *b = caller;
    lowering_spend(l, subroutine->count);
    return subroutine;
}

static uint32_t find_subroutine(lowering *l, const glsl_expr *call, const lookup_form *form)
{
    lowering_spend(l, l->lookup_form_count);
    for (uint32_t i = 0; i < l->lookup_form_count; i++)
        if (memcmp(&l->lookup_forms[i], form, sizeof *form) == 0)
            return i;
    ARENA_PUSH(l->arena, l->lookup_forms, l->lookup_form_count, *form);
    return ir_add_subroutine(&l->builder, build_subroutine(l, call, form));
}

/* Returns whether a call was worth making. In a trial it stands for any lookup, since nothing is
 * known of its results. */
static bool call_subroutine(lowering *l, const glsl_expr *call, const operand *args, ir_value *out)
{
    ir_builder *b = &l->builder;
    ir_value passed[IR_MAX_ARGUMENTS];
    lookup_form form;
    int count = find_form(b, call, args, &form, passed);
    uint32_t subroutine = find_subroutine(l, call, &form);
    bool has_room = !l->is_trial && b->func->count < IR_MAX_INSTS / 2;

    if (has_room && b->func->subroutines[subroutine]->count <= MAX_CHEAP_INSTS)
        return false;

    ir_value results = ir_call(b, subroutine, passed, count);
    for (int i = 0; i < call->type->components; i++)
        out[i] = ir_returned(b, ir_type_for(call->type->base), results, i);
    return true;
}

void lower_lookup(lowering *l, const glsl_expr *call, const operand *args, ir_value *out)
{
    uint32_t before = l->builder.func->count;
    bool may_call = l->is_trial || l->inline_lookup_insts > MAX_INLINE_INSTS;

    if (may_call && call_subroutine(l, call, args, out))
        return;
    lower_texture(l, call->builtin, args, call->arg_count, out);
    l->inline_lookup_insts += l->builder.func->count - before;
}
