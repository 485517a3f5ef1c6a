/* pixels.h: converting pixels, whether they are stored ones or the program's. None need be aligned.
 * Call these in the mode of cpu_enter_float_mode. */
#pragma once

#include <stddef.h>

#include "ir/format.h"

/* How a pixel lies in memory. Several channels may come from one field. */
typedef struct pixel_packing {
    uint8_t size;         /* in bytes */
    uint8_t number;       /* pixel_number */
    bool shares_exponent; /* the fields are fractions, and the top five bits their exponent */
    bool is_depth;        /* which stays within [0, 1] */
    pixel_field fields[4];
} pixel_packing;

/* Linear floats, or the bits of integers. */
typedef float pixel_value __attribute__((vector_size(16)));

pixel_packing packing_of_stored(pixel_format format);

/* For moving sRGB bytes as they are. */
pixel_packing packing_ignoring_srgb(pixel_packing packing);

/* Whether each of its channels is one byte of a word. */
bool packing_is_bytes(const pixel_packing *packing);

/* Whether pixels of one are already pixels of the other. */
bool packing_fits(const pixel_packing *to, const pixel_packing *from);

void pixels_load(const pixel_packing *packing, const void *pixels, pixel_value *values,
                 size_t count);

/* Floats are stored only in 16 or 32 bits, and integers in 32. */
void pixels_store(const pixel_packing *packing, void *pixels, const pixel_value *values,
                  size_t count);

/* If both packings are bytes, and of one size, it can work in place. */
void pixels_convert(const pixel_packing *to, void *converted, const pixel_packing *from,
                    const void *pixels, size_t count);

typedef struct pixel_rows {
    pixel_packing packing;
    uint8_t *first;
    size_t pitch;
} pixel_rows;

/* The same for a rectangle. This one enters the float mode itself. */
void rows_convert(pixel_rows to, pixel_rows from, int width, int height);
