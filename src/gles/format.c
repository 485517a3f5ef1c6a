#include "gles/format.h"

#include "gles/error.h"
#include "gles/pixels.h"

/* Of formats with one base and one storage, the first is the one that copies get. */
static const gl_format formats[] = {
    {GL_RGBA, GL_UNSIGNED_BYTE, GL_RGBA8_OES, PIXEL_RGBA8, 4, unpack_as_is},
    {GL_RGBA, GL_UNSIGNED_SHORT_4_4_4_4, GL_RGBA4, PIXEL_RGBA8, 2, unpack_rgba4},
    {GL_RGBA, GL_UNSIGNED_SHORT_5_5_5_1, GL_RGB5_A1, PIXEL_RGBA8, 2, unpack_rgb5_a1},
    {GL_RGBA, GL_HALF_FLOAT_OES, GL_RGBA16F_EXT, PIXEL_RGBA16F, 8, unpack_as_is},
    {GL_RGBA, GL_FLOAT, 0, PIXEL_RGBA32F, 16, unpack_as_is},
    {GL_BGRA_EXT, GL_UNSIGNED_BYTE, GL_BGRA_EXT, PIXEL_RGBA8, 4, unpack_bgra8},
    {GL_BGRA_EXT, 0, GL_BGRA8_EXT, PIXEL_RGBA8, 0, NULL},

    {GL_RGB, GL_UNSIGNED_BYTE, GL_RGB8_OES, PIXEL_RGBX8, 3, unpack_rgb8},
    {GL_RGB, GL_UNSIGNED_SHORT_5_6_5, GL_RGB565, PIXEL_RGBX8, 2, unpack_rgb565},
    {GL_RGB, GL_HALF_FLOAT_OES, GL_RGB16F_EXT, PIXEL_RGBX16F, 6, unpack_channels},
    {GL_RGB, GL_FLOAT, 0, PIXEL_RGBX32F, 12, unpack_channels},

    {GL_LUMINANCE_ALPHA, GL_UNSIGNED_BYTE, 0, PIXEL_RGBA8, 2, unpack_luminance_alpha8},
    {GL_LUMINANCE_ALPHA, GL_HALF_FLOAT_OES, 0, PIXEL_RGBA16F, 4, unpack_channels},
    {GL_LUMINANCE_ALPHA, GL_FLOAT, 0, PIXEL_RGBA32F, 8, unpack_channels},
    {GL_LUMINANCE, GL_UNSIGNED_BYTE, 0, PIXEL_RGBX8, 1, unpack_luminance8},
    {GL_LUMINANCE, GL_HALF_FLOAT_OES, 0, PIXEL_RGBX16F, 2, unpack_channels},
    {GL_LUMINANCE, GL_FLOAT, 0, PIXEL_RGBX32F, 4, unpack_channels},
    {GL_ALPHA, GL_UNSIGNED_BYTE, 0, PIXEL_RGBA8, 1, unpack_alpha8},
    {GL_ALPHA, GL_HALF_FLOAT_OES, 0, PIXEL_RGBA16F, 2, unpack_channels},
    {GL_ALPHA, GL_FLOAT, 0, PIXEL_RGBA32F, 4, unpack_channels},

    {GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, GL_DEPTH_COMPONENT16, PIXEL_DEPTH32F, 2,
     unpack_depth16},
    {GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, GL_DEPTH_COMPONENT24_OES, PIXEL_DEPTH32F, 4,
     unpack_depth24},
    {GL_DEPTH_STENCIL_OES, GL_UNSIGNED_INT_24_8_OES, GL_DEPTH24_STENCIL8_OES, PIXEL_DEPTH32F, 4,
     unpack_depth24},
    {GL_NONE, 0, GL_STENCIL_INDEX8, PIXEL_NONE, 0, NULL},
};

/* Stands for "any" in a search. */
#define ANY GL_DONT_CARE

static const gl_format *find_texture_format(GLenum base, GLenum type)
{
    for (const gl_format *format = formats; format < formats + COUNT_OF(formats); format++)
        if (format->type && (base == ANY || format->base == base) &&
            (type == ANY || format->type == type))
            return format;
    return NULL;
}

const gl_format *format_find(GLenum base, GLenum type)
{
    return base != ANY && type != ANY ? find_texture_format(base, type) : NULL;
}

const gl_format *format_find_sized(GLenum sized)
{
    for (const gl_format *format = formats; format < formats + COUNT_OF(formats); format++)
        if (sized && format->sized == sized)
            return format;
    return NULL;
}

const gl_format *format_find_like(GLenum base, const gl_format *like)
{
    static const GLenum types[] = {[PIXEL_UNORM8] = GL_UNSIGNED_BYTE,
                                   [PIXEL_HALF] = GL_HALF_FLOAT_OES,
                                   [PIXEL_FLOAT] = GL_FLOAT};
    return format_find(base, types[format_encoding(like)]);
}

bool format_is_base(GLenum base)
{
    return base != ANY && find_texture_format(base, ANY);
}

bool check_format_enums(gl_context *ctx, GLenum base, GLenum type)
{
    return check_enum(ctx, format_is_base(base), base, "a pixel format") &&
           check_enum(ctx, type != ANY && find_texture_format(ANY, type), type, "a pixel type");
}

bool format_has_color(const gl_format *format)
{
    return pixel_layout_of(format->storage).channels >= 3;
}

bool format_has_alpha(const gl_format *format)
{
    return pixel_layout_of(format->storage).channels == 4;
}

bool format_has_depth(const gl_format *format)
{
    return format->storage == PIXEL_DEPTH32F;
}

bool format_has_stencil(const gl_format *format)
{
    return format->base == GL_DEPTH_STENCIL_OES || format->sized == GL_STENCIL_INDEX8;
}

bool format_is_color_renderable(const gl_format *format)
{
    return format->base == GL_RGBA || format->base == GL_BGRA_EXT || format->base == GL_RGB;
}

bool formats_match(const gl_format *a, const gl_format *b)
{
    return a && b && a->base == b->base && a->storage == b->storage;
}

int format_bits(const gl_format *format, GLenum channel)
{
    if (!format)
        return 0;

    int color_bits = (int)format_stored_size(format) * 8 / 4;

    switch (channel) {
    case GL_DEPTH_BITS:
        return format_has_depth(format) ? 24 : 0;
    case GL_STENCIL_BITS:
        return format_has_stencil(format) ? 8 : 0;
    case GL_ALPHA_BITS:
        return format_has_alpha(format) ? color_bits : 0;
    default:
        return format_has_color(format) ? color_bits : 0;
    }
}
