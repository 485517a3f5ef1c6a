#include "io/alpha.h"

#include <string.h>

typedef uint8_t four_pixels __attribute__((vector_size(16)));

bool io_is_opaque(const uint8_t *rgba, size_t count)
{
    four_pixels common = ~(four_pixels){0}, next;

    for (; count >= 4; count -= 4, rgba += sizeof next) {
        memcpy(&next, rgba, sizeof next);
        common &= next;
    }
    for (; count > 0; count--, rgba += 4)
        common[3] &= rgba[3];
    return (common[3] & common[7] & common[11] & common[15]) == 255;
}

void io_flatten_on_white(uint8_t *rgba, size_t count)
{
    if (io_is_opaque(rgba, count))
        return;
    for (; count > 0; count--, rgba += 4) {
        for (int channel = 0; channel < 3; channel++)
            rgba[channel] = 255 - ((255 - rgba[channel]) * rgba[3] + 127) / 255;
        rgba[3] = 255;
    }
}
