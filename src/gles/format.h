/* format.h: the one table of the API's internal formats. */
#pragma once

#include "gles/api.h"
#include "gles/pixels.h"

typedef struct gl_format gl_format;

/* Turns a block of a compressed format into rows of stored pixels. */
typedef void block_decoder(const gl_format *format, const uint8_t *block, uint32_t *stored);

enum { MAX_BLOCK_WORDS = 12 * 12 };

enum {
    FORMAT_RENDERABLE = 1 << 0,
    FORMAT_UNSIZED = 1 << 1, /* its type chooses among the formats that have its name */
};

struct gl_format {
    GLenum name;
    GLenum base;          /* the format of its uploads: GL_RGBA, GL_RED_INTEGER... */
    pixel_format storage; /* of colour or depth; stencil is kept apart */
    uint8_t flags;
    GLenum types[3]; /* of its uploads */
    struct gl_block {
        uint8_t width, height, size;
        block_decoder *decode;
    } block; /* of a compressed format */
};

/* These return NULL if there is no such format. The first finds no unsized one. */
const gl_format *format_find(GLenum name);
const gl_format *format_find_for_upload(GLenum name, GLenum base, GLenum type);

/* The format of that name, if it is unsized with the same encoding as `source`. */
const gl_format *format_find_for_copy(GLenum name, const gl_format *source);

/* Whether some uploads can go to an internal format of that name. */
bool format_takes_uploads(GLenum name);

enum { COMPRESSED_FORMAT_COUNT = 39 };
void format_list_compressed(GLenum names[COMPRESSED_FORMAT_COUNT]);

bool format_has_color(const gl_format *format); /* or alpha */
bool format_has_depth(const gl_format *format);
bool format_has_stencil(const gl_format *format);

/* Whether images of the two can be levels of one texture. */
bool formats_match(const gl_format *a, const gl_format *b);

/* The bits that are kept of a channel, named as in glGet: GL_RED_BITS to GL_STENCIL_BITS.
 * A NULL format has none. */
int format_bits(const gl_format *format, GLenum channel);

/* GL_UNSIGNED_NORMALIZED, GL_FLOAT, GL_INT... */
GLenum format_component_type(const gl_format *format);

/* Of its stored pixels. */
pixel_packing format_packing(const gl_format *format);

static inline pixel_number format_number(const gl_format *format)
{
    return pixel_layout_of(format->storage).number;
}

static inline bool format_is_integer(const gl_format *format)
{
    return number_is_integer(format_number(format));
}

/* The size of a stored pixel in bytes. */
static inline size_t format_stored_size(const gl_format *format)
{
    return pixel_layout_of(format->storage).words * sizeof(uint32_t);
}
