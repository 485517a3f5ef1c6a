/* stages.h: the entry points of this folder, which is compiled once for each instruction set. */
#pragma once

#include "base/simd.h"
#include "raster/pass.h"

extern const raster_stages all_stages PER_ISA(raster_stages);

void shade_vertices(worker *w, const slice *s, uint32_t first, uint32_t count)
    PER_ISA(shade_vertices);
void bin_piece(worker *w, uint32_t piece_index) PER_ISA(bin_piece);

/* Fills an attribute's rows for `lanes` vertices, a multiple of SIMD_LANES. */
void fetch_attribute(const raster_attribute *attribute, const uint32_t *vertices, uint32_t instance,
                     uint32_t lanes, kernel_row *rows) PER_ISA(fetch_attribute);
