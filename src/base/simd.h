/* simd.h: vectors as wide as the instruction set that the file is compiled for.
 *
 * Arithmetic uses C's operators. This header adds what they cannot say, and is the only place with
 * a version for each instruction set. Each function gives the same bits in all of them. */
#pragma once

#include <stdint.h>
#include <string.h>

#include "base/macros.h"

#if defined(SIMD_AVX512)
#define SIMD_LANES 16
#define SIMD_SUFFIX "_avx512"
#elif defined(SIMD_AVX2)
#define SIMD_LANES 8
#define SIMD_SUFFIX "_avx2"
#else
#define SIMD_LANES 4
#define SIMD_SUFFIX "_baseline"
#endif

#if SIMD_LANES > 4
#include <immintrin.h>
#endif

/* Ends the declaration of a function or table that is compiled once for each instruction set. */
#define PER_ISA(name) __asm__(#name SIMD_SUFFIX)

typedef float vfloat __attribute__((vector_size(4 * SIMD_LANES)));
typedef int32_t vint __attribute__((vector_size(4 * SIMD_LANES)));
typedef uint32_t vuint __attribute__((vector_size(4 * SIMD_LANES))); /* for sums that wrap */

/* A truth value for each lane. Masks combine with & and |. */
#if SIMD_LANES == 16
typedef __mmask16 vmask;
#else
typedef vint vmask;
#endif

enum { SIMD_ALL_LANES = (1 << SIMD_LANES) - 1 };

ALWAYS_INLINE vint v_load(const void *from)
{
    vint v;
    memcpy(&v, from, sizeof v);
    return v;
}

ALWAYS_INLINE void v_store(void *to, vint v)
{
    memcpy(to, &v, sizeof v);
}

ALWAYS_INLINE vfloat v_load_float(const void *from)
{
    return (vfloat)v_load(from);
}

ALWAYS_INLINE void v_store_float(void *to, vfloat v)
{
    v_store(to, (vint)v);
}

ALWAYS_INLINE vint v_splat(int32_t value)
{
    return value + (vint){0};
}

ALWAYS_INLINE vfloat v_splat_float(float value)
{
    return value - (vfloat){0}; /* adding 0 would change -0 */
}

ALWAYS_INLINE vint v_lane_numbers(void)
{
    static const int32_t numbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return v_load(numbers);
}

ALWAYS_INLINE vfloat v_to_float(vint v)
{
    return __builtin_convertvector(v, vfloat);
}

/* Towards zero. Lanes that do not fit give what the CPU gives. */
ALWAYS_INLINE vint v_to_int(vfloat v)
{
    return __builtin_convertvector(v, vint);
}

ALWAYS_INLINE vfloat v_abs(vfloat v)
{
    return (vfloat)((vint)v & INT32_MAX);
}

/* Within each four lanes, the lanes a, b, c and d of x and y (0 to 3 from x, 4 to 7 from y). */
#define V_QUAD_INDEX(i, quad) ((i) % 4 + (i) / 4 * SIMD_LANES + 4 * (quad))
#define V_QUAD(q, a, b, c, d)                                                                      \
    V_QUAD_INDEX(a, q), V_QUAD_INDEX(b, q), V_QUAD_INDEX(c, q), V_QUAD_INDEX(d, q)
#if SIMD_LANES == 16
#define V_QUADS(...)                                                                               \
    V_QUAD(0, __VA_ARGS__), V_QUAD(1, __VA_ARGS__), V_QUAD(2, __VA_ARGS__), V_QUAD(3, __VA_ARGS__)
#elif SIMD_LANES == 8
#define V_QUADS(...) V_QUAD(0, __VA_ARGS__), V_QUAD(1, __VA_ARGS__)
#else
#define V_QUADS(...) V_QUAD(0, __VA_ARGS__)
#endif
#define V_SHUFFLE_QUADS(x, y, a, b, c, d) __builtin_shufflevector(x, y, V_QUADS(a, b, c, d))

/* Each instruction set defines these.
 *
 *   v_less, v_equal, v_less_float, v_at_most_float    comparisons; false for NaN
 *   v_bits, v_mask                                    a mask as a bit for each lane, and back
 *   v_select, v_min, v_max, v_fma
 *   v_permute(v, lanes)      lane i from lane lanes[i] of v
 *   v_compress(bits, v)      the chosen lanes, moved down; the rest hold anything
 *   v_expand(bits, v)        the reverse
 *   v_load_quads(from, step, offset)     quad q from the 16 bytes at from[q * step] + offset
 */
#if SIMD_LANES == 16
#include "base/simd_avx512.h"
#else

ALWAYS_INLINE vmask v_less(vint a, vint b)
{
    return a < b;
}

ALWAYS_INLINE vmask v_equal(vint a, vint b)
{
    return a == b;
}

ALWAYS_INLINE vmask v_less_float(vfloat a, vfloat b)
{
    return a < b;
}

ALWAYS_INLINE vmask v_at_most_float(vfloat a, vfloat b)
{
    return a <= b;
}

ALWAYS_INLINE vmask v_mask(unsigned bits)
{
    vint lane_bits = 1 << v_lane_numbers();
    return ((int32_t)bits & lane_bits) == lane_bits;
}

#if SIMD_LANES == 8
#include "base/simd_avx2.h"
#else
#include "base/simd_baseline.h"
#endif
#endif

ALWAYS_INLINE vfloat v_select_float(vmask mask, vfloat if_true, vfloat if_false)
{
    return (vfloat)v_select(mask, (vint)if_true, (vint)if_false);
}

/* Merges and stores the whole vector, since a load cannot be forwarded from a masked store. */
ALWAYS_INLINE void v_store_where(vmask mask, void *to, vint v)
{
    v_store(to, v_select(mask, v, v_load(to)));
}

/* The same, for memory that is not read again soon. */
ALWAYS_INLINE void v_store_masked(vmask mask, void *to, vint v)
{
#if SIMD_LANES == 16
    _mm512_mask_storeu_epi32(to, mask, (__m512i)v);
#else
    v_store_where(mask, to, v);
#endif
}

/* Transposes the 4x4 matrix in each quad of the four vectors. */
ALWAYS_INLINE void v_transpose_quads(vfloat v[4])
{
    vfloat low01 = V_SHUFFLE_QUADS(v[0], v[1], 0, 4, 1, 5);
    vfloat high01 = V_SHUFFLE_QUADS(v[0], v[1], 2, 6, 3, 7);
    vfloat low23 = V_SHUFFLE_QUADS(v[2], v[3], 0, 4, 1, 5);
    vfloat high23 = V_SHUFFLE_QUADS(v[2], v[3], 2, 6, 3, 7);

    v[0] = V_SHUFFLE_QUADS(low01, low23, 0, 1, 4, 5);
    v[1] = V_SHUFFLE_QUADS(low01, low23, 2, 3, 6, 7);
    v[2] = V_SHUFFLE_QUADS(high01, high23, 0, 1, 4, 5);
    v[3] = V_SHUFFLE_QUADS(high01, high23, 2, 3, 6, 7);
}

/* Lane i of out[c] is word c at from[i * step] + offset bytes. Faster than hardware gathers. */
ALWAYS_INLINE void v_load_transposed(const void *const *from, int step, size_t offset,
                                     vfloat out[4])
{
    for (int i = 0; i < 4; i++)
        out[i] = v_load_quads(from + i * step, 4 * step, offset);
    v_transpose_quads(out);
}

/* The reverse, to records `step` floats apart: `count` of them, rounded up to four. */
ALWAYS_INLINE void v_store_transposed(float *to, size_t step, uint32_t count, vfloat v[4])
{
    v_transpose_quads(v);
#pragma GCC unroll 4
    for (uint32_t lane = 0; lane < SIMD_LANES; lane += 4) {
        if (lane >= count)
            break;
        for (int i = 0; i < 4; i++)
            memcpy(to + (lane + i) * step, (const float *)&v[i] + lane, 4 * sizeof(float));
    }
}
