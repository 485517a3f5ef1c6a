#include "io/importer/textures.h"

#include <ctype.h>
#include <stb_image.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "io/importer/answer.h"
#include "io/importer/files.h"
#include "io/importer/process.h"
#include "io/importer/steps.h"
#include "io/text.h"

/* For limits, a picture counts as a model of this share of its decoded size. */
enum { PIXEL_BYTES_PER_BYTE = 4 };

static const char *file_name_of(const char *path)
{
    const char *name = path;

    for (const char *c = path; *c; c++)
        if (*c == '/' || *c == '\\')
            name = c + 1;
    return name;
}

/* assimp names an embedded picture "*NUMBER", or as the file that it once was. */
static const struct aiTexture *find_embedded(const struct aiScene *scene, const char *name)
{
    for (unsigned i = 0; i < scene->mNumTextures; i++) {
        const char *file = scene->mTextures[i]->mFilename.data;

        if (name[0] == '*' ? strtoul(name + 1, NULL, 10) == i
                           : strcmp(file_name_of(name), file_name_of(file)) == 0)
            return scene->mTextures[i];
    }
    return NULL;
}

/* glTF and COLLADA name files by URI. */
static void unescape(char *name)
{
    char *out = name;

    for (; *name; name++, out++) {
        *out = *name;
        if (name[0] == '%' && isxdigit((unsigned char)name[1]) &&
            isxdigit((unsigned char)name[2])) {
            *out = (char)strtol((char[]){name[1], name[2], '\0'}, NULL, 16);
            name += 2;
        }
    }
    *out = '\0';
}

/* A name is often a path on its author's machine, so the usual places are tried for its last part.
 * Returns NULL, or why it cannot be had as written. */
static const char *find_file(struct aiString name, char real_path[PATH_MAX])
{
    for (char *backslash = name.data; (backslash = strchr(backslash, '\\'));)
        *backslash = '/';

    const char *objection = files_find(name.data, real_path);
    char nearby[PATH_MAX];

    if (!objection)
        return NULL;
    unescape(name.data);
    snprintf(nearby, sizeof nearby, "textures/%s", file_name_of(name.data));
    if (files_find(name.data, real_path) && files_find(file_name_of(name.data), real_path) &&
        files_find(nearby, real_path))
        return objection;
    return NULL;
}

bool textures_find_name(const struct aiMaterial *material, enum aiTextureType type, unsigned index,
                        struct aiString *out)
{
    struct aiString name;

    if (aiGetMaterialString(material, AI_MATKEY_TEXTURE(type, index), &name) != aiReturn_SUCCESS)
        return false;
    while (name.length > 0 && strchr(" \t", name.data[name.length - 1]))
        name.length--;
    out->length = name.length;
    memcpy(out->data, name.data, name.length);
    return name.length > 0;
}

static void note_file(const struct aiMaterial *material, const struct aiMaterialProperty *property)
{
    struct aiString name = {0};
    char real_path[PATH_MAX];

    if (strcmp(property->mKey.data, _AI_MATKEY_TEXTURE_BASE) == 0 &&
        textures_find_name(material, property->mSemantic, property->mIndex, &name))
        find_file(name, real_path);
}

void textures_note_files(const struct aiScene *scene)
{
    for (unsigned m = 0; m < scene->mNumMaterials; m++)
        for (unsigned p = 0; p < scene->mMaterials[m]->mNumProperties; p++)
            note_file(scene->mMaterials[m], scene->mMaterials[m]->mProperties[p]);
}

/* Models alone use these two formats, and stb is safe enough only inside this process. */
static bool decode(const char *name, const char *bytes, size_t size, io_image *image, io_error *err)
{
    if (!io_has_extension(name, ".tga") && !io_has_extension(name, ".bmp"))
        return io_decode_image(name, bytes, size, image, err);
    image->rgba = stbi_load_from_memory((const stbi_uc *)bytes, (int)size, &image->width,
                                        &image->height, NULL, STBI_rgb_alpha);
    if (!image->rgba)
        return io_cannot_read(err, name, "it is damaged (%s)", stbi_failure_reason());
    return MAX(image->width, image->height) <= IO_MAX_IMAGE_SIDE ||
           io_cannot_read(err, name, "a side can be at most %d pixels", IO_MAX_IMAGE_SIDE);
}

static bool read_picture(const struct aiScene *scene, const struct aiString *name, io_image *image,
                         io_error *err)
{
    const struct aiTexture *embedded = find_embedded(scene, name->data);
    char real_path[PATH_MAX];
    size_t size;

    /* Our formats embed whole files, whose size assimp gives as the width. */
    if (embedded)
        return decode(name->data, (const char *)embedded->pcData, embedded->mWidth, image, err);

    const char *objection = find_file(*name, real_path);
    if (objection)
        return io_cannot_read(err, name->data, "it %s", objection);

    char *bytes = io_read_file(real_path, IO_MAX_IMAGE_FILE_SIZE, &size, err);
    bool decoded = bytes && decode(name->data, bytes, size, image, err);
    free(bytes);
    return decoded;
}

/* One that cannot be had has no pixels. */
static io_image load_picture(const struct aiScene *scene, const struct aiString *name)
{
    io_image image = {0};
    io_error err;

    if (read_picture(scene, name, &image, &err)) {
        import_allow(io_image_size(&image) / PIXEL_BYTES_PER_BYTE);
        return image;
    }
    import_warn("a texture is left out: %s", err.message);
    free(image.rgba);
    return (io_image){0};
}

/* The mask is a grey picture, or has its own alpha. It need not have the same size. */
static void apply_opacity(io_image *image, const io_image *mask)
{
    int channel = io_image_is_translucent(mask) ? 3 : 0;

    for (size_t y = 0; y < (size_t)image->height; y++) {
        const uint8_t *row = mask->rgba + y * mask->height / image->height * mask->width * 4;

        for (size_t x = 0; x < (size_t)image->width; x++)
            image->rgba[(y * image->width + x) * 4 + 3] =
                row[x * mask->width / image->width * 4 + channel];
    }
}

static void settle_alpha(io_image *image, const struct aiScene *scene,
                         const texture_request *request)
{
    io_image mask =
        request->opacity_name.length ? load_picture(scene, &request->opacity_name) : (io_image){0};

    if (mask.rgba)
        apply_opacity(image, &mask);
    free(mask.rgba);
    if (request->alpha == ALPHA_BLENDS)
        return;

    float least = request->alpha == ALPHA_CUTS ? request->cutoff * 255 : 0;
    for (size_t alpha = 3; alpha < io_image_size(image); alpha += 4)
        image->rgba[alpha] = (float)image->rgba[alpha] >= least ? 255 : 0;
}

static added_texture add_new(io_model *model, const struct aiScene *scene,
                             const texture_request *request)
{
    io_texture texture = {load_picture(scene, &request->name), request->wrap_x, request->wrap_y};

    if (!texture.image.rgba)
        return (added_texture){.number = IO_NO_TEXTURE};
    settle_alpha(&texture.image, scene, request);
    model->textures = import_reallocate(model->textures, model->texture_count + 1, sizeof texture);
    model->textures[model->texture_count] = texture;
    return (added_texture){(int32_t)model->texture_count++,
                           io_image_is_translucent(&texture.image)};
}

added_texture textures_add(io_model *model, const struct aiScene *scene,
                           const texture_request *request)
{
    static welder requests;
    static added_texture *results;

    if (!results) {
        requests = welder_create(sizeof *request, 0);
        results = import_allocate(scene->mNumMaterials, sizeof *results);
    }

    uint32_t known = requests.count, number = welder_add(&requests, request);
    if (number == known)
        results[number] = add_new(model, scene, request);
    return results[number];
}
