/* Any sequence of calls, valid or not, is harmless and draws the same whenever the queue runs. */
#include <stdlib.h>

#include "gles/harness.h"

enum { SEEDS = 20, CALLS = 3000, NAMES = 4, LARGEST = 9 };

static unsigned short generator[3];
static uint8_t noise[LARGEST * LARGEST * 16];

static int below(int limit)
{
    return (int)(nrand48(generator) % limit);
}

#define ONE_OF(...) ((GLenum[]){__VA_ARGS__}[below(COUNT_OF(((GLenum[]){__VA_ARGS__})))])

static void call_on_textures(void)
{
    GLuint name = below(NAMES);
    GLenum format = ONE_OF(GL_RGBA, GL_RGBA, GL_RGB, GL_ALPHA, GL_DEPTH_COMPONENT);
    GLenum type = format == GL_DEPTH_COMPONENT ? GL_UNSIGNED_SHORT : GL_UNSIGNED_BYTE;
    int level = below(4) ? 0 : below(3), x = below(4) - 1, y = below(4);
    int width = below(4) ? 8 >> level : below(LARGEST), height = below(4) ? width : below(LARGEST);

    switch (below(9)) {
    case 0:
        glDeleteTextures(below(4) == 0, &name);
        break;
    case 1:
    case 2:
        glTexImage2D(GL_TEXTURE_2D, level, (GLint)format, width, height, 0, format, type,
                     below(2) ? noise : NULL);
        break;
    case 3:
        glTexSubImage2D(GL_TEXTURE_2D, level, x, y, width / 2, height / 2, format, type, noise + 9);
        break;
    case 4:
        glCopyTexImage2D(GL_TEXTURE_2D, level, format, x, y, width, height, 0);
        break;
    case 5:
        glCopyTexSubImage2D(GL_TEXTURE_2D, level, y, 1, x, y, width / 2, height / 2);
        break;
    case 6:
        glGenerateMipmap(GL_TEXTURE_2D);
        break;
    case 7:
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                        (GLint)ONE_OF(GL_LINEAR, GL_NEAREST_MIPMAP_LINEAR));
        break;
    default:
        glBindTexture(GL_TEXTURE_2D, name);
    }
}

/* Cubes, 3D textures and arrays each have a unit of their own, and names after the 2D textures'. */
static void call_on_layers(void)
{
    static const GLenum targets[] = {GL_TEXTURE_CUBE_MAP, GL_TEXTURE_3D, GL_TEXTURE_2D_ARRAY};
    int kind = below(COUNT_OF(targets)), level = below(4) ? 0 : below(3), layer = below(6);
    int size = below(20) ? 4 >> level : below(4), x = below(4) - 1;
    GLenum target = targets[kind], face = GL_TEXTURE_CUBE_MAP_POSITIVE_X + layer;
    GLint format = below(20) ? GL_RGBA8 : GL_SRGB8_ALPHA8;
    GLuint name = NAMES + kind;

    glActiveTexture(GL_TEXTURE1 + kind);
    glBindTexture(target, name);
    switch (below(5)) {
    case 0:
    case 1:
        glTexImage2D(face, level, format, size, size, 0, GL_RGBA, GL_UNSIGNED_BYTE, noise + layer);
        glTexImage3D(target, level, format, size, size, layer, 0, GL_RGBA, GL_UNSIGNED_BYTE, noise);
        break;
    case 2:
        glCopyTexSubImage2D(face, level, 0, 1, x, 2, size / 2, 1);
        glCopyTexSubImage3D(target, level, 0, 1, layer, x, 2, size / 2, 1);
        break;
    case 3:
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, face, name, level);
        glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, name, level, layer);
        break;
    default:
        glGenerateMipmap(target);
    }
    glActiveTexture(GL_TEXTURE0);
}

static void blit_somewhere(void)
{
    int at[8];

    for (int i = 0; i < 8; i++)
        at[i] = below(3) ? i / 2 % 2 * SIZE : below(2 * SIZE) - 4;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, below(2));
    glBlitFramebuffer(at[0], at[1], at[2], at[3], at[4], at[5], at[6], at[7], GL_COLOR_BUFFER_BIT,
                      ONE_OF(GL_NEAREST, GL_LINEAR));
}

static void call_on_framebuffers(void)
{
    GLuint name = below(NAMES);
    GLenum attachment = below(8) ? GL_COLOR_ATTACHMENT0 : GL_DEPTH_ATTACHMENT;

    switch (below(7)) {
    case 0:
        glDeleteFramebuffers(below(4) == 0, &name);
        break;
    case 1:
        glClearColor((float)below(9) / 8, 0.5F, 0, 1);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        break;
    case 2:
    case 3:
        glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, name, below(5) == 0);
        break;
    case 4:
        blit_somewhere();
        break;
    default:
        glBindFramebuffer(GL_FRAMEBUFFER, name / 2);
    }
}

static void call_on_vertices(void)
{
    GLenum target = ONE_OF(GL_ARRAY_BUFFER, GL_ELEMENT_ARRAY_BUFFER);
    GLenum mode = below(GL_TRIANGLE_FAN + 1);
    GLuint name = 1 + below(NAMES);
    uintptr_t offset = below(40);
    int count = below(30);

    glBindBuffer(target, name);
    switch (below(6)) {
    case 0:
        glBufferData(target, count * 5, noise + offset, GL_STREAM_DRAW);
        break;
    case 1:
        glBufferSubData(target, (GLintptr)offset, count, noise);
        break;
    case 2:
        glBindBuffer(GL_ARRAY_BUFFER, name);
        glVertexAttribPointer(0, 3, GL_BYTE, GL_TRUE, count / 4, (void *)offset);
        break;
    case 3:
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, name);
        glDrawElements(mode, count, ONE_OF(GL_UNSIGNED_BYTE, GL_UNSIGNED_INT), (void *)offset);
        break;
    default:
        glDrawArrays(mode, (GLint)offset / 8, count);
    }
}

/* A hash of all the pixels that it reads along the way. */
static uint64_t run_calls(unsigned short seed, bool finishes_each_call)
{
    static void (*const kinds[])(void) = {call_on_textures, call_on_layers, call_on_framebuffers,
                                          call_on_vertices};
    static const char *const samplers[] = {"sampler2D", "samplerCube", "sampler3D",
                                           "sampler2DArray"};
    int unit = seed % (int)COUNT_OF(samplers);
    canvas c = canvas_open(EGL_NO_CONTEXT, 0);
    uint64_t hash = 0;

    generator[0] = generator[1] = generator[2] = seed;
    for (size_t i = 0; i < sizeof noise; i++)
        noise[i] = below(256);
    use_expression(samplers[unit], unit
                                       ? "fract(texture(s, uv.xyx * vec3(3, 2, 4) - 1.0) + uv.xyxy)"
                                       : "fract(texture(s, uv * 1.5) + uv.xyxy)");
    glUniform1i(uniform("s"), unit);
    glEnableVertexAttribArray(0);
    glEnable(GL_DEPTH_TEST);
    for (int call = 1; call <= CALLS; call++) {
        uint32_t pixels[SIZE * SIZE] = {0};

        kinds[below(COUNT_OF(kinds))]();
        if (finishes_each_call)
            glFinish();
        if (call % 50 != 0)
            continue;
        glReadPixels(0, 0, SIZE, SIZE, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
        for (size_t i = 0; i < COUNT_OF(pixels); i++)
            hash = hash * 1000003 + pixels[i];
    }
    canvas_close(c);
    return hash;
}

TEST(queueing_changes_no_pixel)
{
    for (int seed = 1; seed <= SEEDS; seed++) {
        uint64_t queued = run_calls(seed, false);

        assert_int_not_equal(queued, 0);
        assert_int_equal(queued, run_calls(seed, true));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(queueing_changes_no_pixel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
