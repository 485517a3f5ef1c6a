/* The kinds of texture and of lookup that OpenGL ES 3.0 adds. */
#include <string.h>

#include "gles/harness.h"

#define assert_draws(sampler_type, expression, ...)                                                \
    (use_expression(sampler_type, expression), draw_quad(), assert_pixel_near(0, 0, __VA_ARGS__))

/* Level 0 is 4x4, and each level is grey: 10, 20 and 30. */
static void make_grey_mipmaps(void)
{
    uint8_t grey[16];

    bind_new_texture(GL_TEXTURE_2D, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    for (int level = 0; level < 3; level++) {
        memset(grey, 10 * (level + 1), sizeof grey);
        glTexImage2D(GL_TEXTURE_2D, level, GL_LUMINANCE, 4 >> level, 4 >> level, 0, GL_LUMINANCE,
                     GL_UNSIGNED_BYTE, grey);
    }
}

TEST(slices_are_mixed_and_layers_are_chosen)
{
    const GLenum targets[] = {GL_TEXTURE_3D, GL_TEXTURE_2D_ARRAY};
    const uint32_t reds[] = {0, 100, 200, 40};

    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        bind_new_texture(targets[i], GL_LINEAR);
        glTexImage3D(targets[i], 0, GL_RGBA8, 1, 1, 4, 0, GL_RGBA, GL_UNSIGNED_BYTE, reds);
        glGenerateMipmap(targets[i]);
        glTexParameteri(targets[i], GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_NEAREST);
    }
    assert_draws("sampler3D", "texture(s, vec3(0, 0, 0.5))", 150, 0, 0, 0);
    assert_draws("sampler3D", "texture(s, vec3(0))", 20, 0, 0, 0);
    assert_draws("sampler3D", "textureLod(s, vec3(0, 0, 0.9), 1.0)", 120, 0, 0, 0);
    assert_draws("sampler2DArray", "texture(s, vec3(0, 0, 1.6))", 200, 0, 0, 0);
    assert_draws("sampler2DArray", "texture(s, vec3(0, 0, 1e30))", 40, 0, 0, 0);
    assert_draws("sampler2DArray", "vec3(textureSize(s, 0)) / 255.0, 0", 1, 1, 4, 0);
}

TEST(cubes_are_filtered_across_edges_and_corners)
{
    bind_new_texture(GL_TEXTURE_CUBE_MAP, GL_LINEAR);
    glTexStorage2D(GL_TEXTURE_CUBE_MAP, 1, GL_RGBA8, 2, 2);
    for (int face = 0; face < 6; face++) {
        uint32_t color = (face % 2 ? 60U : 240U) << 8 * (face / 2);

        glTexSubImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, 0, 0, 2, 2, GL_RGBA,
                        GL_UNSIGNED_BYTE, (uint32_t[]){color, color, color, color});
    }
    assert_draws("samplerCube", "texture(s, vec3(1, 0, -1))", 120, 0, 30, 0);
    assert_draws("samplerCube", "texture(s, vec3(0, -1, 1))", 0, 30, 120, 0);
    assert_draws("samplerCube", "texture(s, vec3(-1, 1, 1))", 20, 80, 80, 0);

    glTexSubImage2D(GL_TEXTURE_CUBE_MAP_NEGATIVE_Z, 0, 0, 0, 2, 2, GL_RGBA, GL_UNSIGNED_BYTE,
                    (uint32_t[4]){0});
    assert_draws("samplerCube", "texture(s, vec3(1, 0, -1))", 120, 0, 0, 0);
}

TEST(depths_are_compared_and_then_filtered)
{
    bind_new_texture(GL_TEXTURE_2D, GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, 2, 1, 0, GL_DEPTH_COMPONENT,
                 GL_UNSIGNED_SHORT, (uint16_t[]){0x4000, 0xFFFF});
    assert_draws("sampler2D", "texture(s, vec2(0.75))", 0, 0, 0, 255);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    assert_draws("sampler2DShadow",
                 "texture(s, vec3(0.375, 0, 0.5)), texture(s, vec3(0.375, 0, 0.2)),"
                 "texture(s, vec3(0.75, 0, 9)), textureProj(s, vec4(0.5, 0, 0.4, 2))",
                 63.75, 255, 255, 255);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_FUNC, GL_GREATER);
    assert_draws("sampler2DShadow", "texture(s, vec3(0.375, 0, 0.5)), 0, 0, 0", 191.25, 0, 0, 0);
}

TEST(offsets_wrap_and_fetches_outside_give_zero)
{
    make_texture(3, 1, GL_RGBA, GL_UNSIGNED_BYTE, (uint32_t[]){10, 20, 30});
    assert_draws("sampler2D",
                 "textureOffset(s, vec2(0.1), ivec2(-1, 0)).r,"
                 "texelFetchOffset(s, ivec2(0), 0, ivec2(1, 0)).r,"
                 "texelFetch(s, ivec2(3, 0), 0).r, texelFetch(s, ivec2(0), 99).r",
                 30, 20, 0, 0);
}

TEST(levels_and_levels_of_detail_are_limited)
{
    const char *reds = "textureLod(s, uv, 0.0).r, textureLod(s, uv, 9.0).r, 0, 0";

    make_grey_mipmaps();
    glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MIN_LOD, 0.5F);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 1);
    assert_draws("sampler2D", reds, 15, 20, 0, 0);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, 1);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, INT32_MAX);
    assert_draws("sampler2D", reds, 25, 30, 0, 0);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, INT32_MAX);
    assert_draws("sampler2D", reds, 0, 0, 0, 0);
}

TEST(swizzles_choose_channels)
{
    const GLint sources[] = {GL_ALPHA, GL_ONE, GL_RED, GL_ZERO};

    make_texture(1, 1, GL_RGBA, GL_UNSIGNED_BYTE, (uint8_t[]){10, 20, 30, 40});
    for (int channel = 0; channel < 4; channel++)
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_R + channel, sources[channel]);
    assert_draws("sampler2D", "texture(s, uv)", 40, 255, 10, 0);
}

TEST(one_draw_samples_a_texture_through_two_samplers)
{
    GLuint samplers[2];

    make_grey_mipmaps();
    GLuint texture = get_integer(GL_TEXTURE_BINDING_2D);

    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, texture);
    glGenSamplers(2, samplers);
    glSamplerParameterf(samplers[0], GL_TEXTURE_MAX_LOD, 1.5F);
    glSamplerParameteri(samplers[1], GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glBindSampler(0, samplers[0]);
    glBindSampler(1, samplers[1]);
    use_shader_300(
        "uniform sampler2D s[2]; out vec4 color; void main() {"
        "color = vec4(textureLod(s[0], uv, 9.0).r, textureLod(s[1], uv, 9.0).r, 0, 0); }");
    glUniform1iv(uniform("s"), 2, (GLint[]){0, 1});
    draw_quad();
    assert_pixel_near(0, 0, 25, 10, 0, 0);
    glDeleteSamplers(2, samplers);
    draw_quad();
    assert_pixel_near(0, 0, 30, 30, 0, 0);
}

TEST(a_texel_is_fetched_from_a_mipmap_whatever_the_filter)
{
    make_texture(2, 1, GL_RGBA, GL_UNSIGNED_BYTE, "baselevl");
    glTexImage2D(GL_TEXTURE_2D, 1, GL_RGBA, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, "\1\2\3\4");
    use_expression("sampler2D", "texelFetch(s, ivec2(0), 1)");
    draw_quad();
    assert_pixel(0, 0, 1, 2, 3, 4);
}

TEST(anisotropy_keeps_stripes_that_run_along_a_step)
{
    const char *lookup = "textureGrad(s, vec2(0.5, 1.5 / 8.0), vec2(1, 0), vec2(0, 1.0 / 8.0))";
    uint32_t texels[8][8];

    /* Red is in every other row, and green in one column. */
    for (int i = 0; i < 64; i++)
        texels[i / 8][i % 8] = (i / 8 % 2 ? 200 : 0) | (i % 8 == 0 ? 160 << 8 : 0);
    make_texture(8, 8, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    assert_draws("sampler2D", lookup, 100, 20, 0, 0);
    glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, 16);
    assert_draws("sampler2D", lookup, 200, 20, 0, 0);
    assert_draws("sampler2D", "texture(s, uv * vec2(8, 1)).g, 0, 0, 0", 20, 0, 0, 0);
    assert_raises(GL_INVALID_VALUE,
                  glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, 0.5F));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GL_TEST(slices_are_mixed_and_layers_are_chosen),
        GL_TEST(cubes_are_filtered_across_edges_and_corners),
        GL_TEST(depths_are_compared_and_then_filtered),
        GL_TEST(offsets_wrap_and_fetches_outside_give_zero),
        GL_TEST(levels_and_levels_of_detail_are_limited),
        GL_TEST(swizzles_choose_channels),
        GL_TEST(one_draw_samples_a_texture_through_two_samplers),
        GL_TEST(a_texel_is_fetched_from_a_mipmap_whatever_the_filter),
        GL_TEST(anisotropy_keeps_stripes_that_run_along_a_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
