#include "gles/executable.h"

#include <stdlib.h>
#include <string.h>

#include "gles/context.h"

static int count_locations(const glsl_uniform *uniform)
{
    return uniform->builtin ? 0 : MAX(uniform->array_length, 1);
}

static void assign_locations(gl_executable *executable)
{
    const glsl_program *program = executable->program;
    gl_location *location = executable->locations;
    int sampler_count = 0;

    for (int i = 0; i < program->uniform_count; i++) {
        const glsl_uniform *uniform = &program->uniforms[i];
        int count = count_locations(uniform);

        for (int element = 0; element < count; element++, location++) {
            *location = (gl_location){uniform, uniform->type,
                                      uniform->offset + element * uniform->type->components,
                                      count - element};
            if (uniform->type->base == GLSL_SAMPLER)
                executable->samplers[sampler_count++] = location;
        }
    }
}

gl_executable *executable_create(glsl_program *program)
{
    gl_executable *executable = calloc(1, sizeof *executable);

    if (!executable)
        return NULL;
    executable->program = glsl_program_retain(program);
    executable->layout = ir_find_layout(program);
    for (int i = 0; i < program->uniform_count; i++)
        executable->location_count += count_locations(&program->uniforms[i]);
    executable->values = calloc(program->uniform_words + 1, sizeof(uint32_t));
    executable->locations = calloc(executable->location_count + 1, sizeof(gl_location));
    if (!executable->values || !executable->locations) {
        executable_destroy(executable);
        return NULL;
    }
    assign_locations(executable);
    return executable;
}

void executable_destroy(gl_executable *executable)
{
    if (!executable)
        return;
    for (int i = 0; i < MAX_VARIANTS; i++)
        shared_release((shared *)executable->variants[i]);
    glsl_program_release(executable->program);
    free(executable->values);
    free(executable->locations);
    free(executable);
}

const char *executable_sampler_clash(const gl_executable *executable)
{
    const glsl_type *types[MAX_TEXTURE_UNITS] = {0};

    for (int i = 0; i < (int)executable->layout.sampler_count; i++) {
        const glsl_type **type = &types[sampler_unit(executable, i)];

        if (*type && *type != executable->samplers[i]->type)
            return "samplers of different types are set to the same texture unit";
        *type = executable->samplers[i]->type;
    }
    return NULL;
}

/* ---- Variants ---- */

static void destroy_variant(shared *object)
{
    shared_release((shared *)((gl_variant *)object)->code);
    free(object);
}

/* Returns NULL, or why it cannot. */
static const char *compile_kernels(gl_context *ctx, const glsl_program *program,
                                   gl_variant *variant, arena *memory, jit_error *error)
{
    ir_options options = {variant->samplers, ctx->group->loop_budget};
    ir_program ir;
    const char *refusal = ir_compile(memory, program, &options, &ir);

    if (refusal)
        return refusal;

    jit_func funcs[] = {
        {ir.prologue, JIT_PROLOGUE}, {ir.vertex, JIT_KERNEL}, {ir.fragment, JIT_KERNEL}};

    variant->code = jit_compile(funcs, COUNT_OF(funcs), ctx->group->isa, error);
    if (!variant->code)
        return error->text;
    variant->prologue = variant->code->entries[0].prologue;
    variant->vertex = variant->code->entries[1].kernel;
    variant->fragment = variant->code->entries[2].kernel;
    variant->interface = ir.interface;
    variant->constant_words = ir.constant_words;
    variant->attributes_read = ir.attributes_read;
    variant->blocks_read = ir.blocks_read;
    variant->targets_written = ir.targets_written;
    memcpy(variant->alpha_words, ir.alpha_words, sizeof variant->alpha_words);
    return NULL;
}

static gl_variant *create_variant(gl_context *ctx, const gl_executable *executable,
                                  const sampler_state *samplers)
{
    gl_variant *variant = calloc(1, sizeof *variant);
    arena memory = {0};
    jit_error error;

    if (!variant) {
        report_out_of_memory(ctx, "compiling");
        return NULL;
    }
    shared_init(&variant->shared, destroy_variant);
    memcpy(variant->label, executable->label, sizeof variant->label);
    memcpy(variant->samplers, samplers, executable->layout.sampler_count * sizeof *samplers);

    const char *failure = compile_kernels(ctx, executable->program, variant, &memory, &error);

    arena_free(&memory);
    if (!failure)
        return variant;
    report_fault(ctx, "cannot compile the shaders: %s", failure);
    shared_release(&variant->shared);
    return NULL;
}

gl_variant *executable_variant(gl_context *ctx, gl_executable *executable,
                               const sampler_state *samplers)
{
    size_t key_size = executable->layout.sampler_count * sizeof *samplers;
    gl_variant **variants = executable->variants, *found = NULL;
    int index = 0;

    for (; index < MAX_VARIANTS && variants[index] && !found; index++)
        if (key_size == 0 || memcmp(variants[index]->samplers, samplers, key_size) == 0)
            found = variants[index];
    if (!found) {
        found = create_variant(ctx, executable, samplers);
        if (!found)
            return NULL;
        if (index == MAX_VARIANTS)
            shared_release(&variants[index - 1]->shared);
        else
            index++;
    }
    while (--index > 0)
        variants[index] = variants[index - 1];
    return variants[0] = found;
}
