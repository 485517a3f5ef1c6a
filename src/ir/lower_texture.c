/* lower_texture.c: GLSL's lookup functions, as requests to sample.h. */
#include "ir/lowering.h"

/* The arguments that follow a function's sampler and coordinate, in order, and what else it does. A
 * last argument beyond those is a bias. */
enum { TAKES_LOD = 1 << 0, TAKES_GRADIENTS = 1 << 1, TAKES_OFFSET = 1 << 2, PROJECTS = 1 << 3 };

static const uint8_t traits[GLSL_FN_COUNT] = {
    [GLSL_FN_TEXTURE_PROJ] = PROJECTS,
    [GLSL_FN_TEXTURE_LOD] = TAKES_LOD,
    [GLSL_FN_TEXTURE_PROJ_LOD] = PROJECTS | TAKES_LOD,
    [GLSL_FN_TEXTURE_GRAD] = TAKES_GRADIENTS,
    [GLSL_FN_TEXTURE_PROJ_GRAD] = PROJECTS | TAKES_GRADIENTS,
    [GLSL_FN_TEXTURE_OFFSET] = TAKES_OFFSET,
    [GLSL_FN_TEXTURE_PROJ_OFFSET] = PROJECTS | TAKES_OFFSET,
    [GLSL_FN_TEXTURE_LOD_OFFSET] = TAKES_LOD | TAKES_OFFSET,
    [GLSL_FN_TEXTURE_PROJ_LOD_OFFSET] = PROJECTS | TAKES_LOD | TAKES_OFFSET,
    [GLSL_FN_TEXTURE_GRAD_OFFSET] = TAKES_GRADIENTS | TAKES_OFFSET,
    [GLSL_FN_TEXTURE_PROJ_GRAD_OFFSET] = PROJECTS | TAKES_GRADIENTS | TAKES_OFFSET,
    [GLSL_FN_TEXEL_FETCH] = TAKES_LOD,
    [GLSL_FN_TEXEL_FETCH_OFFSET] = TAKES_LOD | TAKES_OFFSET,
};

/* A request, and the function that answers it with up to four values. */
typedef struct texture_call {
    sample_request request;
    void (*answer)(ir_builder *b, const sample_request *request, ir_value *results);
    int result_count;
} texture_call;

static void take(const operand *arg, ir_value values[3])
{
    memcpy(values, arg->values, MIN(arg->type->components, 3) * sizeof *values);
}

static void read_arguments(sample_request *r, unsigned takes, const operand *args, int arg_count)
{
    const operand *coordinate = &args[1], *next = &args[2];

    take(coordinate, r->coords);
    if (args[0].type->shadow)
        r->reference = coordinate->values[r->target == SAMPLE_2D ? 2 : 3];
    if (takes & PROJECTS)
        r->divisor = coordinate->values[coordinate->type->components - 1];
    if (takes & TAKES_LOD) {
        r->lod_source = SAMPLE_LOD_EXPLICIT;
        r->lod = next++->values[0];
    }
    if (takes & TAKES_GRADIENTS) {
        r->lod_source = SAMPLE_LOD_GRADIENTS;
        take(next++, r->ddx);
        take(next++, r->ddy);
    }
    if (takes & TAKES_OFFSET)
        take(next++, r->offsets);
    if (next < args + arg_count)
        r->lod = next->values[0];
}

static texture_call describe_call(const lowering *l, glsl_builtin function, const operand *args,
                                  int arg_count)
{
    const glsl_type *sampler = args[0].type;
    bool fetches = function == GLSL_FN_TEXEL_FETCH || function == GLSL_FN_TEXEL_FETCH_OFFSET;
    sample_request r = {
        .target = ir_sample_target(sampler),
        .wants_integers = sampler->sampled != GLSL_FLOAT,
        .lod_source = l->stage == GLSL_VERTEX ? SAMPLE_LOD_EXPLICIT : SAMPLE_LOD_IMPLICIT,
    };

    if (function == GLSL_FN_TEXTURE_SIZE) {
        r.lod = args[1].values[0];
        return (texture_call){r, ir_texture_size,
                              r.target == SAMPLE_2D || r.target == SAMPLE_CUBE ? 2 : 3};
    }
    read_arguments(&r, traits[function], args, arg_count);
    return (texture_call){r, fetches ? ir_fetch_texel : ir_sample, sampler->shadow ? 1 : 4};
}

/* Replaces the results with those for the numbered sampler, where the condition holds. */
static void answer_if(lowering *l, ir_value condition, texture_call *call, uint32_t number,
                      ir_value *results)
{
    ir_builder *b = &l->builder;
    ir_value answers[4];
    ir_merge merges[4];

    if (l->options->samplers)
        call->request.state = l->options->samplers[number];
    call->request.descriptor = l->layout.descriptors + number * SAMPLER_DESCRIPTOR_WORDS;
    if (ir_has_bits(b, condition, true)) {
        call->answer(b, &call->request, answers);
        memcpy(results, answers, call->result_count * sizeof *results);
        return;
    }
    ir_begin_if(b, condition);
    call->answer(b, &call->request, answers);
    ir_begin_else(b);
    for (int i = 0; i < call->result_count; i++)
        merges[i] = (ir_merge){.if_true = answers[i], .if_false = results[i]};
    ir_end_if(b, merges, call->result_count);
    for (int i = 0; i < call->result_count; i++)
        results[i] = merges[i].merged;
}

/* A sampler is nearly always a constant, and then one lookup is left. One that is picked by a
 * computed index gets a lookup for each sampler that it could be. */
void lower_texture(lowering *l, glsl_builtin function, const operand *args, int arg_count,
                   ir_value *results)
{
    ir_builder *b = &l->builder;
    texture_call call = describe_call(l, function, args, arg_count);
    bool gives_ints = call.request.wants_integers || function == GLSL_FN_TEXTURE_SIZE;

    for (int i = 0; i < call.result_count; i++)
        results[i] = ir_const(b, gives_ints ? IR_INT : IR_FLOAT, 0);
    for (uint32_t number = 0; number < l->layout.sampler_count; number++) {
        const sampler_word *sampler = &l->samplers[number];
        ir_value is_it = ir_ieq(b, args[0].values[0], ir_int(b, sampler->word));
        if (sampler->shape == args[0].type->shape && !ir_has_bits(b, is_it, false))
            answer_if(l, is_it, &call, number, results);
    }
}
