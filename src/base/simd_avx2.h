/* simd_avx2.h: part of simd.h. */
#pragma once

ALWAYS_INLINE unsigned v_bits(vmask mask)
{
    return (unsigned)_mm256_movemask_ps((__m256)mask);
}

ALWAYS_INLINE vint v_select(vmask mask, vint if_true, vint if_false)
{
    return (vint)_mm256_blendv_ps((__m256)if_false, (__m256)if_true, (__m256)mask);
}

ALWAYS_INLINE vint v_min(vint a, vint b)
{
    return (vint)_mm256_min_epi32((__m256i)a, (__m256i)b);
}

ALWAYS_INLINE vint v_max(vint a, vint b)
{
    return (vint)_mm256_max_epi32((__m256i)a, (__m256i)b);
}

ALWAYS_INLINE vfloat v_fma(vfloat a, vfloat b, vfloat c)
{
    return _mm256_fmadd_ps(a, b, c);
}

ALWAYS_INLINE vint v_permute(vint v, vint lanes)
{
    return (vint)_mm256_permutevar8x32_epi32((__m256i)v, (__m256i)lanes);
}

/* For each set of eight bits, where each lane comes from, as eight hexadecimal digits. Tables,
 * because pext and pdep are very slow on older Zen. */
#define LANES_BELOW(bits, lane) __builtin_popcount((bits) & ((1U << (lane)) - 1))
#define COMPRESS_DIGIT(bits, lane) (((bits) >> (lane)&1U) * (lane) << 4 * LANES_BELOW(bits, lane))
#define EXPAND_DIGIT(bits, lane) ((unsigned)LANES_BELOW(bits, lane) << 4 * (lane))
#define ORDER_1(f, n) (f(n, 1) | f(n, 2) | f(n, 3) | f(n, 4) | f(n, 5) | f(n, 6) | f(n, 7))
#define ORDER_4(f, n) ORDER_1(f, n), ORDER_1(f, (n) + 1), ORDER_1(f, (n) + 2), ORDER_1(f, (n) + 3)
#define ORDER_16(f, n) ORDER_4(f, n), ORDER_4(f, (n) + 4), ORDER_4(f, (n) + 8), ORDER_4(f, (n) + 12)
#define ORDER_64(f, n)                                                                             \
    ORDER_16(f, n), ORDER_16(f, (n) + 16), ORDER_16(f, (n) + 32), ORDER_16(f, (n) + 48)
#define ORDER_256(f) ORDER_64(f, 0), ORDER_64(f, 64), ORDER_64(f, 128), ORDER_64(f, 192)

ALWAYS_INLINE vint v_reorder(vint v, uint32_t digits)
{
    return v_permute(v, v_splat((int32_t)digits) >> 4 * v_lane_numbers());
}

ALWAYS_INLINE vint v_compress(unsigned bits, vint v)
{
    static const uint32_t orders[] = {ORDER_256(COMPRESS_DIGIT)};
    return v_reorder(v, orders[bits & SIMD_ALL_LANES]);
}

ALWAYS_INLINE vint v_expand(unsigned bits, vint v)
{
    static const uint32_t orders[] = {ORDER_256(EXPAND_DIGIT)};
    return v_reorder(v, orders[bits & SIMD_ALL_LANES]);
}

ALWAYS_INLINE vfloat v_load_quads(const void *const *from, int step, size_t offset)
{
    return _mm256_loadu2_m128((const float *)((const char *)from[step] + offset),
                              (const float *)((const char *)from[0] + offset));
}
