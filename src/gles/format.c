#include "gles/format.h"

#include "base/macros.h"
#include "gles/astc.h"
#include "gles/etc.h"

_Static_assert(MAX_BLOCK_WORDS >= ASTC_MAX_SIDE * ASTC_MAX_SIDE, "any block fits");

static void decode_astc(const gl_format *format, const uint8_t *block, uint32_t *stored)
{
    astc_decode_block(block, format->block.width, format->block.height,
                      format_number(format) == NUMBER_SRGB, (uint8_t *)stored);
}

enum { DRAWN = FORMAT_RENDERABLE, UNSIZED = FORMAT_UNSIZED, UBYTE = GL_UNSIGNED_BYTE };

/* clang-format off */
#define FORMAT(name, base, encoding, channels, flags, ...) \
    {GL_##name, GL_##base, PIXEL_FORMAT(PIXEL_##encoding, channels), flags, {__VA_ARGS__}, {0}}

#define INTEGERS(stem, channels, base, flags) \
    FORMAT(stem##8I,   base, INT,  channels, flags, GL_BYTE), \
    FORMAT(stem##8UI,  base, UINT, channels, flags, GL_UNSIGNED_BYTE), \
    FORMAT(stem##16I,  base, INT,  channels, flags, GL_SHORT), \
    FORMAT(stem##16UI, base, UINT, channels, flags, GL_UNSIGNED_SHORT), \
    FORMAT(stem##32I,  base, INT,  channels, flags, GL_INT), \
    FORMAT(stem##32UI, base, UINT, channels, flags, GL_UNSIGNED_INT)

/* `flags` are for bytes and halves: only a sized format of floats can be drawn into. */
#define UNSIZED_COLORS(base, channels, flags, ...) \
    FORMAT(base, base, UNORM8, channels, UNSIZED | (flags), __VA_ARGS__), \
    FORMAT(base, base, HALF,   channels, UNSIZED | (flags), GL_HALF_FLOAT_OES), \
    FORMAT(base, base, FLOAT,  channels, UNSIZED,           GL_FLOAT)

#define COMPRESSED(name, encoding, channels, ...) \
    {GL_##name, GL_NONE, PIXEL_FORMAT(PIXEL_##encoding, channels), 0, {0}, {__VA_ARGS__}}

#define ASTC(width, height) \
    COMPRESSED(COMPRESSED_RGBA_ASTC_##width##x##height##_KHR, UNORM8, 4, \
               width, height, ASTC_BLOCK_BYTES, decode_astc), \
    COMPRESSED(COMPRESSED_SRGB8_ALPHA8_ASTC_##width##x##height##_KHR, SRGB8, 4, \
               width, height, ASTC_BLOCK_BYTES, decode_astc)

static const gl_format formats[] = {
    UNSIZED_COLORS(RGBA, 4, DRAWN, UBYTE, GL_UNSIGNED_SHORT_4_4_4_4, GL_UNSIGNED_SHORT_5_5_5_1),
    UNSIZED_COLORS(RGB,  3, DRAWN, UBYTE, GL_UNSIGNED_SHORT_5_6_5),
    UNSIZED_COLORS(RG,   2, DRAWN, UBYTE),
    UNSIZED_COLORS(RED,  1, DRAWN, UBYTE),
    UNSIZED_COLORS(LUMINANCE_ALPHA, 4, 0, UBYTE),
    UNSIZED_COLORS(LUMINANCE,       3, 0, UBYTE),
    UNSIZED_COLORS(ALPHA,           4, 0, UBYTE),

    FORMAT(RGBA8,     RGBA,     UNORM8,  4, DRAWN, UBYTE),
    FORMAT(RGBA4,     RGBA,     UNORM8,  4, DRAWN, UBYTE, GL_UNSIGNED_SHORT_4_4_4_4),
    FORMAT(RGB5_A1,   RGBA,     UNORM8,  4, DRAWN, UBYTE, GL_UNSIGNED_SHORT_5_5_5_1,
                                                   GL_UNSIGNED_INT_2_10_10_10_REV),
    FORMAT(BGRA_EXT,  BGRA_EXT, UNORM8,  4, DRAWN, UBYTE),
    FORMAT(BGRA8_EXT, BGRA_EXT, UNORM8,  4, DRAWN, UBYTE),
    FORMAT(RGB8,      RGB,      UNORM8,  3, DRAWN, UBYTE),
    FORMAT(RGB565,    RGB,      UNORM8,  3, DRAWN, UBYTE, GL_UNSIGNED_SHORT_5_6_5),
    FORMAT(RG8,       RG,       UNORM8,  2, DRAWN, UBYTE),
    FORMAT(R8,        RED,      UNORM8,  1, DRAWN, UBYTE),
    FORMAT(RGB10_A2,  RGBA,     UNORM10, 4, DRAWN, GL_UNSIGNED_INT_2_10_10_10_REV),

    FORMAT(SRGB8_ALPHA8, RGBA, SRGB8,  4, DRAWN, UBYTE),
    FORMAT(SRGB8,        RGB,  SRGB8,  3, 0,     UBYTE),
    FORMAT(SRG8_EXT,     RG,   SRGB8,  2, 0,     UBYTE),
    FORMAT(SR8_EXT,      RED,  SRGB8,  1, 0,     UBYTE),
    FORMAT(RGBA8_SNORM,  RGBA, SNORM8, 4, 0,     GL_BYTE),
    FORMAT(RGB8_SNORM,   RGB,  SNORM8, 3, 0,     GL_BYTE),
    FORMAT(RG8_SNORM,    RG,   SNORM8, 2, 0,     GL_BYTE),
    FORMAT(R8_SNORM,     RED,  SNORM8, 1, 0,     GL_BYTE),

    FORMAT(RGBA16F, RGBA, HALF,  4, DRAWN, GL_FLOAT, GL_HALF_FLOAT, GL_HALF_FLOAT_OES),
    FORMAT(RGB16F,  RGB,  HALF,  3, DRAWN, GL_FLOAT, GL_HALF_FLOAT, GL_HALF_FLOAT_OES),
    FORMAT(RG16F,   RG,   HALF,  2, DRAWN, GL_FLOAT, GL_HALF_FLOAT, GL_HALF_FLOAT_OES),
    FORMAT(R16F,    RED,  HALF,  1, DRAWN, GL_FLOAT, GL_HALF_FLOAT, GL_HALF_FLOAT_OES),
    FORMAT(RGBA32F, RGBA, FLOAT, 4, DRAWN, GL_FLOAT),
    FORMAT(RGB32F,  RGB,  FLOAT, 3, 0,     GL_FLOAT),
    FORMAT(RG32F,   RG,   FLOAT, 2, DRAWN, GL_FLOAT),
    FORMAT(R32F,    RED,  FLOAT, 1, DRAWN, GL_FLOAT),
    FORMAT(RGB9_E5, RGB,  UHALF, 3, 0,     GL_FLOAT, GL_HALF_FLOAT, GL_UNSIGNED_INT_5_9_9_9_REV),
    FORMAT(R11F_G11F_B10F, RGB, UHALF, 3, DRAWN, GL_FLOAT, GL_HALF_FLOAT,
                                                 GL_UNSIGNED_INT_10F_11F_11F_REV),

    INTEGERS(RGBA, 4, RGBA_INTEGER, DRAWN),
    INTEGERS(RGB,  3, RGB_INTEGER,  0),
    INTEGERS(RG,   2, RG_INTEGER,   DRAWN),
    INTEGERS(R,    1, RED_INTEGER,  DRAWN),
    FORMAT(RGB10_A2UI, RGBA_INTEGER, UINT, 4, DRAWN, GL_UNSIGNED_INT_2_10_10_10_REV),

    FORMAT(DEPTH_COMPONENT,    DEPTH_COMPONENT, FLOAT, 1, DRAWN | UNSIZED, GL_UNSIGNED_INT,
                                                                           GL_UNSIGNED_SHORT),
    FORMAT(DEPTH_STENCIL,      DEPTH_STENCIL,   FLOAT, 1, DRAWN | UNSIZED, GL_UNSIGNED_INT_24_8),
    FORMAT(DEPTH_COMPONENT16,  DEPTH_COMPONENT, FLOAT, 1, DRAWN, GL_UNSIGNED_INT,
                                                                 GL_UNSIGNED_SHORT),
    FORMAT(DEPTH_COMPONENT24,  DEPTH_COMPONENT, FLOAT, 1, DRAWN, GL_UNSIGNED_INT),
    FORMAT(DEPTH_COMPONENT32F, DEPTH_COMPONENT, FLOAT, 1, DRAWN, GL_FLOAT),
    FORMAT(DEPTH24_STENCIL8,   DEPTH_STENCIL,   FLOAT, 1, DRAWN, GL_UNSIGNED_INT_24_8),
    FORMAT(DEPTH32F_STENCIL8,  DEPTH_STENCIL,   FLOAT, 1, DRAWN, GL_FLOAT_32_UNSIGNED_INT_24_8_REV),
    {GL_STENCIL_INDEX8, GL_NONE, PIXEL_NONE, DRAWN, {0}, {0}},

    /* These COMPRESSED_FORMAT_COUNT come last. */
    COMPRESSED(ETC1_RGB8_OES,                             UNORM8, 3, 4, 4, 8,  etc_decode_rgb),
    COMPRESSED(COMPRESSED_RGB8_ETC2,                      UNORM8, 3, 4, 4, 8,  etc_decode_rgb),
    COMPRESSED(COMPRESSED_SRGB8_ETC2,                     SRGB8,  3, 4, 4, 8,  etc_decode_rgb),
    COMPRESSED(COMPRESSED_RGB8_PUNCHTHROUGH_ALPHA1_ETC2,  UNORM8, 4, 4, 4, 8,  etc_decode_punched),
    COMPRESSED(COMPRESSED_SRGB8_PUNCHTHROUGH_ALPHA1_ETC2, SRGB8,  4, 4, 4, 8,  etc_decode_punched),
    COMPRESSED(COMPRESSED_RGBA8_ETC2_EAC,                 UNORM8, 4, 4, 4, 16, etc_decode_rgba),
    COMPRESSED(COMPRESSED_SRGB8_ALPHA8_ETC2_EAC,          SRGB8,  4, 4, 4, 16, etc_decode_rgba),
    COMPRESSED(COMPRESSED_R11_EAC,                        FLOAT,  1, 4, 4, 8,  eac_decode),
    COMPRESSED(COMPRESSED_RG11_EAC,                       FLOAT,  2, 4, 4, 16, eac_decode),
    COMPRESSED(COMPRESSED_SIGNED_R11_EAC,                 FLOAT,  1, 4, 4, 8,  eac_decode_signed),
    COMPRESSED(COMPRESSED_SIGNED_RG11_EAC,                FLOAT,  2, 4, 4, 16, eac_decode_signed),
    ASTC(4, 4), ASTC(5, 4), ASTC(5, 5), ASTC(6, 5), ASTC(6, 6), ASTC(8, 5), ASTC(8, 6), ASTC(8, 8),
    ASTC(10, 5), ASTC(10, 6), ASTC(10, 8), ASTC(10, 10), ASTC(12, 10), ASTC(12, 12),
};
/* clang-format on */

static const gl_format *const formats_end = formats + COUNT_OF(formats);

const gl_format *format_find(GLenum name)
{
    for (const gl_format *format = formats; format < formats_end; format++)
        if (format->name == name && !(format->flags & UNSIZED))
            return format;
    return NULL;
}

const gl_format *format_find_for_upload(GLenum name, GLenum base, GLenum type)
{
    for (const gl_format *format = formats; format < formats_end; format++)
        if (format->name == name && format->base == base &&
            find_enum(format->types, COUNT_OF(format->types), type) >= 0)
            return format;
    return NULL;
}

const gl_format *format_find_for_copy(GLenum name, const gl_format *source)
{
    for (const gl_format *format = formats; format < formats_end; format++)
        if (format->name == name &&
            (!(format->flags & UNSIZED) || pixel_layout_of(format->storage).encoding ==
                                               pixel_layout_of(source->storage).encoding))
            return format;
    return NULL;
}

bool format_takes_uploads(GLenum name)
{
    for (const gl_format *format = formats; format < formats_end; format++)
        if (format->name == name)
            return format->types[0];
    return false;
}

void format_list_compressed(GLenum names[COMPRESSED_FORMAT_COUNT])
{
    for (int i = 0; i < COMPRESSED_FORMAT_COUNT; i++)
        names[i] = formats_end[i - COMPRESSED_FORMAT_COUNT].name;
}

bool format_has_color(const gl_format *format)
{
    return !format_has_depth(format) && !format_has_stencil(format);
}

bool format_has_depth(const gl_format *format)
{
    return format->base == GL_DEPTH_COMPONENT || format->base == GL_DEPTH_STENCIL;
}

bool format_has_stencil(const gl_format *format)
{
    return format->base == GL_DEPTH_STENCIL || format->name == GL_STENCIL_INDEX8;
}

bool formats_match(const gl_format *a, const gl_format *b)
{
    if (!a || !b)
        return false;
    return a == b ||
           ((a->flags | b->flags) & UNSIZED && a->base == b->base && a->storage == b->storage);
}

/* Every depth is stored as a float, but most formats promise only what fixed point does. */
static bool is_fixed_depth(const gl_format *format)
{
    return format_has_depth(format) && format->name != GL_DEPTH_COMPONENT32F &&
           format->name != GL_DEPTH32F_STENCIL8;
}

int format_bits(const gl_format *format, GLenum channel)
{
    if (!format)
        return 0;
    if (channel == GL_DEPTH_BITS)
        return is_fixed_depth(format) ? 24 : format_has_depth(format) ? 32 : 0;
    if (channel == GL_STENCIL_BITS)
        return format_has_stencil(format) ? 8 : 0;
    return format_has_color(format) ? format_packing(format).fields[channel - GL_RED_BITS].bits : 0;
}

GLenum format_component_type(const gl_format *format)
{
    static const GLenum types[] = {
        [NUMBER_UNORM] = GL_UNSIGNED_NORMALIZED,
        [NUMBER_SRGB] = GL_UNSIGNED_NORMALIZED,
        [NUMBER_SNORM] = GL_SIGNED_NORMALIZED,
        [NUMBER_FLOAT] = GL_FLOAT,
        [NUMBER_UFLOAT] = GL_FLOAT,
        [NUMBER_INT] = GL_INT,
        [NUMBER_UINT] = GL_UNSIGNED_INT,
    };
    return is_fixed_depth(format) ? GL_UNSIGNED_NORMALIZED : types[format_number(format)];
}

pixel_packing format_packing(const gl_format *format)
{
    pixel_packing packing = packing_of_stored(format->storage);

    packing.is_depth = format_has_depth(format);
    return packing;
}
