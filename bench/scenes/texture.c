#include "texture.h"

#include "allocate.h"

void texture_paint(int unit, int size, painter *paint)
{
    GLubyte *texels = allocate((size_t)size * size, 4), *next = texels;
    for (int y = 0; y < size; y++)
        for (int x = 0; x < size; x++) {
            vec4s color = paint((x + 0.5f) / size, (y + 0.5f) / size);
            for (int channel = 0; channel < 4; channel++)
                *next++ = (GLubyte)lroundf(255 * glm_clamp_zo(color.raw[channel]));
        }

    GLuint texture;
    gl.GenTextures(1, &texture);
    gl.ActiveTexture(GL_TEXTURE0 + unit);
    gl.BindTexture(GL_TEXTURE_2D, texture);
    gl.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, size, size, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    gl.GenerateMipmap(GL_TEXTURE_2D);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    free(texels);
}
