#include "io/importer/looks.h"

#include <assimp/GltfMaterial.h>
#include <assimp/material.h>
#include <string.h>

/* Exporters disagree on whether 0 means clear or opaque, and nobody means a part to be unseen. */
static float visible_alpha(float alpha)
{
    return alpha > 0 ? MIN(alpha, 1) : 1;
}

look look_plain(void)
{
    return (look){.color = {0.8F, 0.8F, 0.8F, 1},
                  .texture.number = IO_NO_TEXTURE,
                  .uv_transform = {.x.x = 1, .y.y = 1}};
}

/* The material that assimp makes up for a file with none is named so, or is nameless and white. */
static bool find_color(const struct aiMaterial *material, struct aiColor4D *color)
{
    struct aiString name = {0};

    aiGetMaterialString(material, AI_MATKEY_NAME, &name);
    if (strcmp(name.data, AI_DEFAULT_MATERIAL_NAME) == 0 ||
        aiGetMaterialColor(material, AI_MATKEY_COLOR_DIFFUSE, color) != aiReturn_SUCCESS)
        return false;
    return name.length > 0 || color->r != 1 || color->g != 1 || color->b != 1 || color->a != 1;
}

static alpha_use find_alpha_use(const import_job *job, const struct aiMaterial *material)
{
    struct aiString mode = {0};

    aiGetMaterialString(material, AI_MATKEY_GLTF_ALPHAMODE, &mode);
    if (!is_gltf(job) || strcmp(mode.data, "BLEND") == 0)
        return ALPHA_BLENDS;
    return strcmp(mode.data, "MASK") == 0 ? ALPHA_CUTS : ALPHA_IGNORED;
}

static float find_opacity(const import_job *job, const struct aiMaterial *material, float alpha)
{
    float opacity = 1;

    if (is_gltf(job))
        return find_alpha_use(job, material) == ALPHA_BLENDS ? alpha : 1;
    if (job->format == IO_3MF)
        return visible_alpha(alpha);
    aiGetMaterialFloatArray(material, AI_MATKEY_OPACITY, &opacity, NULL);
    return visible_alpha(opacity);
}

static io_wrap wrap_of(enum aiTextureMapMode mode)
{
    return mode == aiTextureMapMode_Wrap     ? IO_REPEAT
           : mode == aiTextureMapMode_Mirror ? IO_MIRROR
                                             : IO_CLAMP;
}

/* The offset that assimp gives for a glTF has a term for the rotation in it, which this undoes.
 * No other format is known to turn its textures the same way. */
static void find_uv_transform(const import_job *job, const struct aiMaterial *material, affine *out)
{
    struct aiUVTransform t;
    unsigned count = sizeof t / sizeof(float);

    if (aiGetMaterialFloatArray(material, AI_MATKEY_UVTRANSFORM_DIFFUSE(0), (float *)&t, &count) !=
        aiReturn_SUCCESS)
        return;

    double angle = is_gltf(job) ? -t.mRotation : 0, s = sin(angle), c = cos(angle);
    double width = t.mScaling.x, height = t.mScaling.y;

    out->x = (dvec3){c * width, s * width, 0};
    out->y = (dvec3){-s * height, c * height, 0};
    out->origin = (dvec3){t.mTranslation.x - width * (s - c + 1) / 2 + s * height,
                          t.mTranslation.y - height * (s + c - 1) / 2 + height * (1 - c), 0};
}

static bool request_texture(const import_job *job, const struct aiMaterial *material,
                            texture_request *request)
{
    int wrap_x = aiTextureMapMode_Wrap, wrap_y = aiTextureMapMode_Wrap;

    memset(request, 0, sizeof *request);
    if (!textures_find_name(material, aiTextureType_DIFFUSE, 0, &request->name))
        return false;
    textures_find_name(material, aiTextureType_OPACITY, 0, &request->opacity_name);
    if (strcmp(request->opacity_name.data, request->name.data) == 0)
        memset(&request->opacity_name, 0, sizeof request->opacity_name);
    aiGetMaterialIntegerArray(material, AI_MATKEY_MAPPINGMODE_U_DIFFUSE(0), &wrap_x, NULL);
    aiGetMaterialIntegerArray(material, AI_MATKEY_MAPPINGMODE_V_DIFFUSE(0), &wrap_y, NULL);
    request->wrap_x = wrap_of(wrap_x);
    request->wrap_y = wrap_of(wrap_y);
    request->alpha = find_alpha_use(job, material);
    if (request->alpha == ALPHA_CUTS)
        aiGetMaterialFloatArray(material, AI_MATKEY_GLTF_ALPHACUTOFF, &request->cutoff, NULL);
    return true;
}

static void add_texture(look *l, io_model *model, const struct aiScene *scene,
                        const import_job *job, const struct aiMaterial *material)
{
    texture_request request;
    int channel = 0;

    if (!request_texture(job, material, &request))
        return;
    l->texture = textures_add(model, scene, &request);
    aiGetMaterialIntegerArray(material, AI_MATKEY_UVWSRC_DIFFUSE(0), &channel, NULL);
    l->uv_channel = (unsigned)channel % AI_MAX_NUMBER_OF_TEXTURECOORDS;
    find_uv_transform(job, material, &l->uv_transform);

    /* Only glTF tints a texture. Elsewhere the colour stands in for it, unless that is black. */
    if (l->texture.number != IO_NO_TEXTURE) {
        if (!is_gltf(job) || !l->has_color)
            l->color = (struct aiColor4D){1, 1, 1, 1};
        l->has_color = true;
    } else if (l->color.r + l->color.g + l->color.b == 0) {
        *l = look_plain();
    }
}

look look_of_material(io_model *model, const struct aiScene *scene, const import_job *job,
                      const struct aiMaterial *material)
{
    look l = look_plain();
    struct aiColor4D color;

    l.has_color = find_color(material, &color);
    if (l.has_color)
        l.color = color;
    add_texture(&l, model, scene, job, material);
    l.color.a = find_opacity(job, material, l.color.a);
    l.tints_vertices = is_gltf(job) && l.has_color;
    l.has_vertex_alpha =
        is_gltf(job) ? find_alpha_use(job, material) == ALPHA_BLENDS : job->format == IO_PLY;
    return l;
}

/* glTF's colours are linear, and pictures are shaded on the values that a screen is sent. */
static float shown_channel(const import_job *job, float value)
{
    value = value > 0 ? MIN(value, 1) : 0;
    return is_gltf(job) ? powf(value, 1 / 2.2F) : value;
}

void look_color(const look *l, const import_job *job, const struct aiColor4D *own, float rgba[4])
{
    struct aiColor4D color = l->color;

    /* Other formats' vertex colours repeat their texture, or are meant for a game's shader. */
    if (own && (is_gltf(job) || l->texture.number == IO_NO_TEXTURE)) {
        struct aiColor4D tint = l->tints_vertices ? color : (struct aiColor4D){1, 1, 1, 1};

        color = (struct aiColor4D){own->r * tint.r, own->g * tint.g, own->b * tint.b,
                                   l->has_vertex_alpha ? color.a * visible_alpha(own->a) : color.a};
    }
    rgba[0] = shown_channel(job, color.r);
    rgba[1] = shown_channel(job, color.g);
    rgba[2] = shown_channel(job, color.b);
    rgba[3] = color.a > 0 ? MIN(color.a, 1) : 0;
}
