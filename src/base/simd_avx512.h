/* simd_avx512.h: part of simd.h. */
#pragma once

ALWAYS_INLINE vmask v_less(vint a, vint b)
{
    return _mm512_cmplt_epi32_mask((__m512i)a, (__m512i)b);
}

ALWAYS_INLINE vmask v_equal(vint a, vint b)
{
    return _mm512_cmpeq_epi32_mask((__m512i)a, (__m512i)b);
}

ALWAYS_INLINE vmask v_less_float(vfloat a, vfloat b)
{
    return _mm512_cmp_ps_mask(a, b, _CMP_LT_OQ);
}

ALWAYS_INLINE vmask v_at_most_float(vfloat a, vfloat b)
{
    return _mm512_cmp_ps_mask(a, b, _CMP_LE_OQ);
}

ALWAYS_INLINE unsigned v_bits(vmask mask)
{
    unsigned bits = mask;

    /* Keeps it in a register: gcc 12 can spill a widened mask as 16 bits and reload it as 64. */
    __asm__("" : "+r"(bits));
    return bits;
}

ALWAYS_INLINE vmask v_mask(unsigned bits)
{
    return (vmask)bits;
}

ALWAYS_INLINE vint v_select(vmask mask, vint if_true, vint if_false)
{
    return (vint)_mm512_mask_blend_epi32(mask, (__m512i)if_false, (__m512i)if_true);
}

ALWAYS_INLINE vint v_min(vint a, vint b)
{
    return (vint)_mm512_min_epi32((__m512i)a, (__m512i)b);
}

ALWAYS_INLINE vint v_max(vint a, vint b)
{
    return (vint)_mm512_max_epi32((__m512i)a, (__m512i)b);
}

ALWAYS_INLINE vfloat v_fma(vfloat a, vfloat b, vfloat c)
{
    return _mm512_fmadd_ps(a, b, c);
}

ALWAYS_INLINE vint v_permute(vint v, vint lanes)
{
    return (vint)_mm512_permutexvar_epi32((__m512i)lanes, (__m512i)v);
}

/* These two merge into their input: the zeroing forms wait for a stale register on Zen. */
ALWAYS_INLINE vint v_compress(unsigned bits, vint v)
{
    return (vint)_mm512_mask_compress_epi32((__m512i)v, (vmask)bits, (__m512i)v);
}

ALWAYS_INLINE vint v_expand(unsigned bits, vint v)
{
    return (vint)_mm512_mask_expand_epi32((__m512i)v, (vmask)bits, (__m512i)v);
}

ALWAYS_INLINE vfloat v_load_quads(const void *const *from, int step, size_t offset)
{
#define QUAD(q) _mm_loadu_ps((const float *)((const char *)from[(q)*step] + offset))
    __m512 v = _mm512_castps128_ps512(QUAD(0));
    v = _mm512_insertf32x4(v, QUAD(1), 1);
    v = _mm512_insertf32x4(v, QUAD(2), 2);
    return _mm512_insertf32x4(v, QUAD(3), 3);
#undef QUAD
}
