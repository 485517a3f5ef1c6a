#include "jit/harness.h"

#include <sys/wait.h>
#include <unistd.h>

arena *test_arena(void)
{
    static arena memory;

    return &memory;
}

ir_builder *begin_function(void)
{
    static ir_builder builder;

    arena_reset(test_arena());
    ir_builder_init(&builder, test_arena());
    return &builder;
}

jit_code *compile_as(const ir_func *func, jit_kind kind, cpu_isa isa)
{
    const char *fault = ir_validate(func);
    jit_error error;

    if (fault)
        fail_msg("%s\n%s", fault, ir_dump(func));
    jit_code *code = jit_compile(&(jit_func){func, kind}, 1, isa, &error);
    if (!code)
        fail_msg("%s", error.text);
    return code;
}

bool call_kernel(const jit_code *code, kernel_data *data)
{
    uint64_t mode = cpu_enter_float_mode();
    bool finished = code && code->entries[0].kernel(data->constants, data->rows, LANES);

    cpu_leave_float_mode(mode);
    return finished;
}

kernels compile_for_each_isa(const ir_func *func)
{
    kernels k = {.count = (int)cpu_choose_isa() + 1};

    for (int isa = 0; isa < k.count; isa++)
        k.codes[isa] = compile_as(func, JIT_KERNEL, isa);
    return k;
}

void release_kernels(kernels *k)
{
    for (int isa = 0; isa < k->count; isa++)
        shared_release(&k->codes[isa]->shared);
}

bool run_kernels(const kernels *k, kernel_data *data)
{
    const kernel_data before = *data;
    bool finished = call_kernel(k->codes[0], data);

    for (int isa = 1; isa < k->count; isa++) {
        kernel_data other = before;

        assert_int_equal(call_kernel(k->codes[isa], &other), finished);
        if (finished && memcmp(other.rows, data->rows, sizeof other.rows) != 0)
            fail_msg("%s differs from the baseline", cpu_isa_name(isa));
    }
    return finished;
}

bool finish_and_run(ir_builder *b, kernel_data *data)
{
    kernels k = compile_for_each_isa(ir_finish(b));
    bool finished = run_kernels(&k, data);

    release_kernels(&k);
    return finished;
}

uint32_t random_word(void)
{
    static uint64_t state = 1;

    state = state * 6364136223846793005U + 1442695040888963407U;
    return state >> 32;
}

double random_between(double low, double high)
{
    return low + (high - low) * random_word() * 0x1p-32;
}

double half_value(uint16_t bits)
{
    int exponent = bits >> 10 & 31, fraction = bits & 1023;
    double size = exponent ? ldexp(1024 + fraction, exponent - 25) : ldexp(fraction, -24);

    if (exponent == 31)
        size = fraction ? NAN : INFINITY;
    return bits >> 15 ? -size : size;
}

const pixel_format tested_formats[TESTED_FORMAT_COUNT] = {
    PIXEL_RGBA8,
    PIXEL_RGBX8,
    PIXEL_FORMAT(PIXEL_UNORM8, 1),
    PIXEL_RGBA16F,
    PIXEL_FORMAT(PIXEL_HALF, 3),
    PIXEL_FORMAT(PIXEL_HALF, 1),
    PIXEL_RGBA32F,
    PIXEL_FORMAT(PIXEL_FLOAT, 2),
    PIXEL_FORMAT(PIXEL_FLOAT, 1),
};

void random_pixel(pixel_format format, uint32_t *words)
{
    pixel_layout layout = pixel_layout_of(format);

    for (int i = 0; i < layout.words; i++) {
        words[i] = random_word();
        if (layout.encoding == PIXEL_HALF)
            words[i] = (words[i] & 0x0bff0bff) | 0x30003000;
        if (layout.encoding == PIXEL_FLOAT)
            words[i] = float_to_bits((float)random_between(0, 1));
    }
}

void decode_pixel(pixel_format format, const uint32_t *words, double rgba[4])
{
    pixel_layout layout = pixel_layout_of(format);

    for (int i = 0; i < 4; i++) {
        if (i >= layout.channels)
            rgba[i] = i == 3;
        else if (layout.encoding == PIXEL_UNORM8)
            rgba[i] = (words[0] >> 8 * i & 255) / 255.0;
        else if (layout.encoding == PIXEL_HALF)
            rgba[i] = half_value(words[i / 2] >> 16 * (i % 2));
        else
            rgba[i] = bits_to_float(words[i]);
    }
}

const ir_func *scaling_function(float factor)
{
    ir_builder *b = begin_function();
    ir_value scaled = ir_fmul(b, ir_load_row(b, IR_FLOAT, 0), ir_float(b, factor));

    ir_store_row(b, 1, ir_fadd(b, scaled, ir_uniform(b, IR_FLOAT, 0)));
    return ir_finish(b);
}

bool scales_by(const jit_code *code, float factor)
{
    kernel_data data = {.constants = {float_to_bits(0.5F)}};

    set_float(&data, 0, LANES - 1, 3);
    return call_kernel(code, &data) && float_at(&data, 1, LANES - 1) == 3 * factor + 0.5F;
}

int status_of_child(int (*function)(int), int argument)
{
    int status;
    pid_t child = fork();

    if (child == 0)
        _exit(function(argument));
    assert_int_equal(waitpid(child, &status, 0), child);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}
