/* simd_baseline.h: part of simd.h, in portable C that compilers turn into SSE2 or NEON. */
#pragma once

ALWAYS_INLINE unsigned v_bits(vmask mask)
{
    vint bits = mask & (vint){1, 2, 4, 8};
    return (unsigned)(bits[0] | bits[1] | bits[2] | bits[3]);
}

ALWAYS_INLINE vint v_select(vmask mask, vint if_true, vint if_false)
{
    return (if_true & mask) | (if_false & ~mask);
}

ALWAYS_INLINE vint v_min(vint a, vint b)
{
    return v_select(a < b, a, b);
}

ALWAYS_INLINE vint v_max(vint a, vint b)
{
    return v_select(a > b, a, b);
}

ALWAYS_INLINE vfloat v_fma(vfloat a, vfloat b, vfloat c)
{
    for (int lane = 0; lane < SIMD_LANES; lane++)
        c[lane] = __builtin_fmaf(a[lane], b[lane], c[lane]);
    return c;
}

ALWAYS_INLINE vint v_permute(vint v, vint lanes)
{
    return (vint){v[lanes[0]], v[lanes[1]], v[lanes[2]], v[lanes[3]]};
}

ALWAYS_INLINE vint v_compress(unsigned bits, vint v)
{
    vint packed = v;

    for (unsigned lane = 0, next = 0; lane < SIMD_LANES; next += bits >> lane++ & 1)
        packed[next] = v[lane];
    return packed;
}

ALWAYS_INLINE vint v_expand(unsigned bits, vint v)
{
    vint spread = v;

    for (unsigned lane = 0, next = 0; lane < SIMD_LANES; next += bits >> lane++ & 1)
        spread[lane] = v[next];
    return spread;
}

ALWAYS_INLINE vfloat v_load_quads(const void *const *from, int step, size_t offset)
{
    (void)step;
    return v_load_float((const char *)from[0] + offset);
}
