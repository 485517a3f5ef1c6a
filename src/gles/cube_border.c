#include "gles/cube_border.h"

#include <string.h>

#include "gles/texture.h"

/* Each face's directions of s, t and outwards (OpenGL ES 3.0, section 3.8.9). */
static const int face_axes[CUBE_FACES][3][3] = {
    {{0, 0, -1}, {0, -1, 0}, {1, 0, 0}}, {{0, 0, 1}, {0, -1, 0}, {-1, 0, 0}},
    {{1, 0, 0}, {0, 0, 1}, {0, 1, 0}},   {{1, 0, 0}, {0, 0, -1}, {0, -1, 0}},
    {{1, 0, 0}, {0, -1, 0}, {0, 0, 1}},  {{-1, 0, 0}, {0, -1, 0}, {0, 0, -1}},
};

typedef struct place {
    int face, x, y;
} place;

static int dot(const int a[3], const int b[3])
{
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/* The texel that is just over one edge. In half texels from the cube's centre, it lies `size` out
 * along the axis that was left, and one short of that along the face's own normal. */
static place fold(place p, int size)
{
    const int(*axes)[3] = face_axes[p.face];
    int s = CLAMP(2 * p.x + 1 - size, -size, size), t = CLAMP(2 * p.y + 1 - size, -size, size);
    int centre[3], face = 0;

    for (int i = 0; i < 3; i++)
        centre[i] = s * axes[0][i] + t * axes[1][i] + (size - 1) * axes[2][i];
    while (face < CUBE_FACES - 1 && dot(centre, face_axes[face][2]) != size)
        face++;
    return (place){face, (dot(centre, face_axes[face][0]) + size - 1) / 2,
                   (dot(centre, face_axes[face][1]) + size - 1) / 2};
}

static uint8_t *texel_at(const gl_image *face, uint8_t *texels, place p)
{
    return texels + p.face * image_size(face) + image_step(face, p.x, p.y);
}

static void fill_edges(const gl_image *face, uint8_t *texels, int index)
{
    int size = face->width;

    for (int i = 0; i < size; i++) {
        const place beyond[] = {{index, i, -1}, {index, i, size}, {index, -1, i}, {index, size, i}};

        for (size_t edge = 0; edge < COUNT_OF(beyond); edge++)
            memcpy(texel_at(face, texels, beyond[edge]),
                   texel_at(face, texels, fold(beyond[edge], size)),
                   format_stored_size(face->format));
    }
}

/* Only three texels meet at a corner, so the fourth is their mean. */
static void fill_corner(const gl_image *face, uint8_t *texels, place corner)
{
    pixel_packing packing = format_packing(face->format);
    int x = CLAMP(corner.x, 0, face->width - 1), y = CLAMP(corner.y, 0, face->width - 1);
    const place around[] = {
        {corner.face, x, y}, {corner.face, corner.x, y}, {corner.face, x, corner.y}};
    pixel_value values[COUNT_OF(around)];

    for (size_t i = 0; i < COUNT_OF(around); i++)
        pixels_load(&packing, texel_at(face, texels, around[i]), &values[i], 1);
    /* Written so that three equal values give that value. */
    values[0] += (values[1] - values[0] + (values[2] - values[0])) / 3;
    pixels_store(&packing, texel_at(face, texels, corner), values, 1);
}

void cube_fill_borders(const gl_image *face, uint8_t *texels)
{
    if (format_is_integer(face->format))
        return;

    uint64_t host_mode = cpu_enter_float_mode();

    for (int index = 0; index < CUBE_FACES; index++) {
        fill_edges(face, texels, index);
        for (int corner = 0; corner < 4; corner++)
            fill_corner(
                face, texels,
                (place){index, corner & 1 ? face->width : -1, corner & 2 ? face->width : -1});
    }
    cpu_leave_float_mode(host_mode);
}
