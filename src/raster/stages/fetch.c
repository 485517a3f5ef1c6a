/* fetch.c: vertex attributes from buffers into rows. */
#include "raster/stages/stages.h"

static const struct {
    int bits;
    bool is_signed;
} NUMBERS[] = {
    [RASTER_FIXED] = {32, true},          [RASTER_INT8] = {8, true},
    [RASTER_UINT8] = {8, false},          [RASTER_INT16] = {16, true},
    [RASTER_UINT16] = {16, false},        [RASTER_INT32] = {32, true},
    [RASTER_UINT32] = {32, false},        [RASTER_HALF] = {16, false},
    [RASTER_INT_2_10_10_10] = {10, true}, [RASTER_UINT_2_10_10_10] = {10, false},
};

static vfloat from_half(vint half)
{
    const int32_t smallest_normal = 0x400, infinity = 0x7c00, exponent_shift = (127 - 15) << 23;
    vint size = half & 0x7fff, bits = (size << 13) + exponent_shift;

    bits = v_select(v_less(size, v_splat(infinity)), bits, bits + exponent_shift);
    bits =
        v_select(v_less(size, v_splat(smallest_normal)), (vint)(v_to_float(size) * 0x1p-24F), bits);
    return (vfloat)((vuint)bits | (vuint)(half ^ size) << 16);
}

static vfloat unpack_number(const raster_attribute *attribute, const vfloat words[4], int component)
{
    int start = component * NUMBERS[attribute->type].bits;
    int bits = MIN(NUMBERS[attribute->type].bits, 32 - start % 32);
    bool is_signed = NUMBERS[attribute->type].is_signed;
    vuint at_top = (vuint)words[start / 32] << (32 - bits - start % 32);
    vint whole = is_signed ? (vint)at_top >> (32 - bits) : (vint)(at_top >> (32 - bits));

    if (attribute->is_integer)
        return (vfloat)whole;
    if (attribute->type == RASTER_HALF)
        return from_half(whole);
    vfloat value = is_signed ? v_to_float(whole) : __builtin_convertvector((vuint)whole, vfloat);
    if (attribute->type == RASTER_FIXED)
        return value * 0x1p-16F;
    if (!attribute->normalized)
        return value;
    value /= (float)(UINT32_MAX >> (32 - bits + is_signed));
    return v_select_float(v_less_float(value, v_splat_float(-1)), v_splat_float(-1), value);
}

ALWAYS_INLINE void load_elements(const raster_attribute *attribute, const uint32_t *indices,
                                 vfloat values[4])
{
    const void *elements[SIMD_LANES];
    uint32_t last = attribute->elements - 1;

    for (int i = 0; i < SIMD_LANES; i++)
        elements[i] =
            (const char *)attribute->data + (size_t)MIN(indices[i], last) * attribute->stride;
    v_load_transposed(elements, 1, 0, values);
    if (attribute->type != RASTER_FLOAT) {
        const vfloat words[4] = {values[0], values[1], values[2], values[3]};
        for (int i = 0; i < 4; i++)
            values[i] = unpack_number(attribute, words, i);
    }
    for (int i = 1; i < 4; i++)
        if (i >= attribute->size)
            values[i] = attribute->is_integer ? (vfloat)v_splat(i == 3) : v_splat_float(i == 3);
}

void fetch_attribute(const raster_attribute *attribute, const uint32_t *vertices, uint32_t instance,
                     uint32_t lanes, kernel_row *rows)
{
    bool all_alike = attribute->divisor || attribute->elements == 1;
    uint32_t same_element[SIMD_LANES];
    vfloat values[4] = {0};

    rows += ROW_ATTRIBUTES + 4 * attribute->location;
    if (all_alike) {
        v_store(same_element, v_splat((int32_t)(instance / MAX(attribute->divisor, 1))));
        vertices = same_element;
    }
    for (uint32_t lane = 0; lane < lanes; lane += SIMD_LANES) {
        if (!all_alike || lane == 0)
            load_elements(attribute, vertices + lane, values);
        for (int i = 0; i < 4; i++)
            v_store_float(rows[i] + lane, values[i]);
    }
}
