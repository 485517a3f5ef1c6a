/* lowering.h: what the files that turn a checked tree into IR share.
 *
 * Calls are inlined, and a value is a flat list of scalars. Nothing jumps: break, continue and
 * return set boolean slots, and the statements after them run only where those are false. In
 * plain code the slots stay constant, so they cost nothing. */
#pragma once

#include "ir/compile.h"
#include "ir/operators.h"
#include "ir/slots.h"

/* The call that is being inlined. Its four flags are false wherever a statement is running. */
typedef struct frame {
    slot_id skipping; /* after a continue, break or return */
    slot_id continued;
    slot_id leaving; /* the innermost loop or switch, after a break or return */
    slot_id returned;
    slot_id result;  /* the first of the return value's */
    uint32_t origin; /* of the call */
} frame;

/* Where a variable that can be assigned lives. */
typedef struct binding {
    uint32_t start;           /* its first slot, or word of the lane's locals */
    uint32_t changed_in;      /* the survey that last saw it assigned or declared */
    bool is_assigned;         /* anywhere, other than by its declaration */
    const uint32_t *constant; /* if not NULL, it lives nowhere and always has these components */
} binding;

typedef struct function_survey {
    uint32_t seen_in; /* the survey that last went through it */
    uint32_t cost;
} function_survey;

typedef struct sampler_word {
    uint32_t word; /* in the uniform block */
    glsl_sampler_shape shape;
} sampler_word;

/* The constant arrays that have computed indices, one after another. */
typedef struct constant_table {
    uint32_t *words;
    uint32_t word_count;
    uint32_t *starts; /* of each array */
    uint32_t array_count;
} constant_table;

/* A lookup that has been made into a subroutine. */
typedef struct lookup_form lookup_form;

typedef struct lowering {
    /* Given: the first two, and then either a stage of a program or a constant to fold. */
    arena *arena;
    ir_program *result; /* takes the origins */
    const glsl_program *program;
    const ir_options *options;
    bool is_trial; /* only the size matters, and the textures are not known */
    glsl_stage stage;
    ir_layout layout;
    const sampler_word *samplers; /* by number */
    constant_table *table;        /* which the stages share */
    struct {
        const glsl_expr *expr;
        uint32_t *components;
    } constant;

    const char *error;    /* set before jumping to the arena's on_failure */
    glsl_span error_span; /* empty if it is about no one place */
    uint64_t work;
    ir_builder builder;
    slot_table slots;
    binding *bindings;          /* by variable id */
    function_survey *functions; /* by function id */
    uint32_t survey_count, turns_counted;
    lookup_form *lookup_forms; /* by subroutine */
    uint32_t lookup_form_count, inline_lookup_insts;
    uint32_t local_words;          /* in use */
    const glsl_variable *assigned; /* what the current expression is for, or NULL */
    frame frame;
    slot_id discarded, turns_taken;
    uint32_t copies;  /* that unrolling makes of the current code */
    uint32_t repeats; /* the most times that loops run it; UINT32_MAX if that is not known */
} lowering;

/* lower_stage.c */

/* The stage as a kernel, not yet finished, with each varying in the row of its linked offset. */
ir_func *lower_stage(lowering *l);

/* lowering.c */

/* Call it once the given fields are set. */
void lowering_start(lowering *l);
_Noreturn void lowering_fail(lowering *l, glsl_span span, const char *error);

/* Fails once a shader has taken too much work or made too much code. */
void lowering_spend(lowering *l, uint64_t work);

ir_value *lowering_new_values(lowering *l, int count);

/* The glsl_base of each of a type's components. */
const uint8_t *lowering_bases(lowering *l, const glsl_type *type);

/* Consecutive slots for a value of the type, which may be void. Returns the first. */
slot_id lowering_add_slots(lowering *l, const glsl_type *type);
const ir_value *lowering_get_slots(lowering *l, slot_id first, const glsl_type *type);
void lowering_set_slots(lowering *l, slot_id first, operand value);

/* Whether a boolean slot is known to hold that value in every lane. */
static inline bool lowering_is_always(const lowering *l, slot_id flag, bool value)
{
    return ir_has_bits(&l->builder, slots_get(&l->slots, flag), value);
}

/* The bits of a value that has an array and is all constants; otherwise NULL. */
const uint32_t *lowering_as_table(lowering *l, operand value);

/* Where the words start in the program's table, to which they are added if they are new. */
uint32_t lowering_add_table(lowering *l, const uint32_t *words, uint32_t count);

/* Makes the span the origin of new instructions. Returns the origin before it. */
uint32_t lowering_enter_span(lowering *l, glsl_span span);

/* settle.c */

/* The values, with bits that are the same on every CPU. */
const ir_value *lowering_settle(lowering *l, const ir_value *values, int count);

/* lower_expr.c */

operand lower_expr(lowering *l, const glsl_expr *expr);

/* The same, recording the variable in the origins of its instructions. */
operand lower_expr_for(lowering *l, const glsl_expr *expr, const glsl_variable *variable);

/* lower_lookup.c */

/* A call of any function that takes a sampler: lower_texture's code, or a call of that code. */
void lower_lookup(lowering *l, const glsl_expr *call, const operand *args, ir_value *out);

/* lower_texture.c */

void lower_texture(lowering *l, glsl_builtin function, const operand *args, int arg_count,
                   ir_value *results);

/* lower_stmt.c */

void lower_stmt(lowering *l, const glsl_stmt *stmt); /* NULL is allowed */

/* Runs a function's body, whose parameters are declared, and gives what it returns. */
operand lower_body(lowering *l, const glsl_function *function);

/* Starts an if for the lanes that are not skipping. */
slot_if lower_begin_guard(lowering *l);

/* Ends a loop or a switch: the lanes that met a break run again. */
void lower_end_of_break(lowering *l);

/* lower_loop.c */

void lower_loop(lowering *l, const glsl_stmt *loop);
