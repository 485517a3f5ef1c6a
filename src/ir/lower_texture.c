/* lower_texture.c: GLSL's lookup functions, as requests to sample.h. */
#include "ir/lowering.h"

static sample_request make_request(const lowering *l, glsl_builtin function, const operand *args,
                                   int arg_count)
{
    bool is_cube = args[0].type->shape == GLSL_SAMPLER_CUBE;
    size_t coord_bytes = (is_cube ? 3 : 2) * sizeof(ir_value);
    sample_request request = {.target = is_cube ? SAMPLE_CUBE : SAMPLE_2D};

    memcpy(request.coords, args[1].values, coord_bytes);
    if (function == GLSL_FN_TEXTURE_PROJ || function == GLSL_FN_TEXTURE_PROJ_LOD ||
        function == GLSL_FN_TEXTURE_PROJ_GRAD)
        request.divisor = args[1].values[args[1].type->components - 1];

    if (function == GLSL_FN_TEXTURE_GRAD || function == GLSL_FN_TEXTURE_PROJ_GRAD) {
        request.lod_source = SAMPLE_LOD_GRADIENTS;
        memcpy(request.ddx, args[2].values, coord_bytes);
        memcpy(request.ddy, args[3].values, coord_bytes);
    } else {
        bool has_level = function == GLSL_FN_TEXTURE_LOD || function == GLSL_FN_TEXTURE_PROJ_LOD;
        request.lod_source =
            has_level || l->stage == GLSL_VERTEX ? SAMPLE_LOD_EXPLICIT : SAMPLE_LOD_IMPLICIT;
        request.lod = arg_count > 2 ? args[2].values[0] : 0;
    }
    return request;
}

/* Replaces the colour with that of the numbered sampler, where the condition holds. */
static void sample_if(lowering *l, ir_value condition, sample_request *request, uint32_t number,
                      ir_value rgba[4])
{
    ir_builder *b = &l->builder;
    ir_value sampled[4];
    ir_merge merges[4];

    if (l->options->samplers)
        request->state = l->options->samplers[number];
    request->descriptor = l->layout.descriptors + number * SAMPLER_DESCRIPTOR_WORDS;
    if (ir_has_bits(b, condition, true)) {
        ir_sample(b, request, rgba);
        return;
    }
    ir_begin_if(b, condition);
    ir_sample(b, request, sampled);
    ir_begin_else(b);
    for (int i = 0; i < 4; i++)
        merges[i] = (ir_merge){.if_true = sampled[i], .if_false = rgba[i]};
    ir_end_if(b, merges, 4);
    for (int i = 0; i < 4; i++)
        rgba[i] = merges[i].merged;
}

/* A sampler is nearly always a constant, and then one lookup is left. One that is picked by a
 * computed index gets a lookup for each sampler that it could be. */
void lower_texture(lowering *l, glsl_builtin function, const operand *args, int arg_count,
                   ir_value rgba[4])
{
    ir_builder *b = &l->builder;
    sample_request request = make_request(l, function, args, arg_count);

    for (int i = 0; i < 4; i++)
        rgba[i] = ir_float(b, 0);
    for (uint32_t number = 0; number < l->layout.sampler_count; number++) {
        const sampler_word *sampler = &l->samplers[number];
        ir_value is_it = ir_ieq(b, args[0].values[0], ir_int(b, sampler->word));
        if (sampler->shape == args[0].type->shape && !ir_has_bits(b, is_it, false))
            sample_if(l, is_it, &request, number, rgba);
    }
}
