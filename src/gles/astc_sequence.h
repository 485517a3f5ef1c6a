/* astc_sequence.h: ASTC's way of packing integers whose range need not be a power of two. */
#pragma once

#include <stdint.h>

typedef unsigned __int128 astc_bits;

/* Ranges are numbered in rising order. Weights use the first 12, and colours all from this one. */
enum { ASTC_FIRST_COLOR_RANGE = 4, ASTC_RANGE_COUNT = 21 };

static inline int astc_field(astc_bits bits, int first, int count)
{
    return (int)((uint32_t)(bits >> first) & ((1U << count) - 1));
}

/* How many bits that many integers take. */
int astc_sequence_bits(int range, int count);

/* These read a sequence from the lowest bits, and scale it: colours to 255, and weights to 64. */
void astc_read_colors(astc_bits bits, int range, int count, int *colors);
void astc_read_weights(astc_bits bits, int range, int count, int *weights);
