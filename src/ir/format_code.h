/* format_code.h: IR that converts between a stored pixel's words and its four channels, which
 * are linear floats or, in an integer format, ints. */
#pragma once

#include "ir/builder.h"
#include "ir/format.h"

/* A half is the low 16 bits of an int whose other bits are 0. */
ir_value ir_half_to_float(ir_builder *b, ir_value half);
ir_value ir_float_to_half(ir_builder *b, ir_value x);

/* A float's bits, with one pattern for every NaN, and zero for a denormal. */
ir_value ir_float_to_word(ir_builder *b, ir_value x);

static inline ir_type pixel_value_type(pixel_format format)
{
    return number_is_integer(pixel_layout_of(format).number) ? IR_INT : IR_FLOAT;
}

/* 0 or 1, as an int or a float. */
static inline ir_value ir_zero_or_one(ir_builder *b, ir_type type, bool is_one)
{
    return type == IR_INT ? ir_int(b, is_one) : ir_float(b, is_one);
}

void ir_unpack_pixel(ir_builder *b, pixel_format format, const ir_value *words, ir_value rgba[4]);

/* Rounds to nearest. NaN becomes 0 in fixed point, and in a float format one particular NaN,
 * because which one an operation gives depends on the CPU. NUMBER_SNORM is never written. */
void ir_pack_pixel(ir_builder *b, pixel_format format, const ir_value rgba[4], ir_value *words);
