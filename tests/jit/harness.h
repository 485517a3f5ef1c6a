/* harness.h: builds small kernels, and runs them on every instruction set that the CPU has. */
#pragma once

#include <math.h>

#include "test.h"

#include "ir/builder.h"
#include "ir/format.h"
#include "jit/jit.h"

/* An odd number of groups, which a kernel that takes two at a time must cope with. */
enum { LANES = KERNEL_MAX_LANES - KERNEL_GROUP };
enum { ROWS = 64, CONSTANTS = 64 };

/* What a kernel works on. */
typedef struct kernel_data {
    _Alignas(64) kernel_row rows[ROWS];
    uint32_t constants[CONSTANTS];
} kernel_data;

/* Starts a function. The one before it, and everything else in test_arena, is gone. */
ir_builder *begin_function(void);
arena *test_arena(void);

/* Both fail the test if the function is invalid or does not compile. */
jit_code *compile_as(const ir_func *func, jit_kind kind, cpu_isa isa);
bool call_kernel(const jit_code *code, kernel_data *data);

/* A kernel for each instruction set. */
typedef struct kernels {
    int count;
    jit_code *codes[CPU_AVX512 + 1];
} kernels;

kernels compile_for_each_isa(const ir_func *func);
void release_kernels(kernels *k);

/* Fails the test unless all give the same bits. Returns what they return. */
bool run_kernels(const kernels *k, kernel_data *data);

/* All three of the above, for the function being built. */
bool finish_and_run(ir_builder *b, kernel_data *data);

static inline float float_at(const kernel_data *data, int row, int lane)
{
    return bits_to_float(data->rows[row][lane]);
}

static inline void set_float(kernel_data *data, int row, int lane, double value)
{
    data->rows[row][lane] = float_to_bits((float)value);
}

/* The same sequence on every run. */
uint32_t random_word(void);
double random_between(double low, double high);

/* The number that a half's bits stand for. */
double half_value(uint16_t bits);

/* Stored pixels. A random one's channels are from 0 to 1. */
void random_pixel(pixel_format format, uint32_t *words);
void decode_pixel(pixel_format format, const uint32_t *words, double rgba[4]);

/* row 1 = row 0 * factor + constants[0], in floats. Each factor makes different code. */
const ir_func *scaling_function(float factor);
bool scales_by(const jit_code *code, float factor);

/* Runs the function in a child process. Returns what it returns, or -1 if a signal ends it. */
int status_of_child(int (*function)(int), int argument);

/* The formats that random_pixel and decode_pixel know. */
enum { TESTED_FORMAT_COUNT = 9 };
extern const pixel_format tested_formats[TESTED_FORMAT_COUNT];
