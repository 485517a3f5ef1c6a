/* format_code.h: IR that converts between a stored pixel's words (ints) and four floats. */
#pragma once

#include "ir/builder.h"
#include "ir/format.h"

/* A half is the low 16 bits of an int whose other bits are 0. */
ir_value ir_half_to_float(ir_builder *b, ir_value half);
ir_value ir_float_to_half(ir_builder *b, ir_value x);

void ir_unpack_pixel(ir_builder *b, pixel_format format, const ir_value *words, ir_value rgba[4]);

/* Rounds to nearest. NaN becomes 0 in a byte, and in a float format one particular NaN, because
 * which one an operation gives depends on the CPU. */
void ir_pack_pixel(ir_builder *b, pixel_format format, const ir_value rgba[4], ir_value *words);

/* The bits of a stored pixel's word that hold the channels in `channel_mask` (bit 0 for red). */
uint32_t pixel_channel_bits(pixel_format format, int word, unsigned channel_mask);
