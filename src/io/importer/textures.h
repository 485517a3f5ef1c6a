/* textures.h: the pictures that a model's materials name, from the model itself or beside it. */
#pragma once

#include <assimp/scene.h>

#include "io/model.h"

typedef enum alpha_use { ALPHA_BLENDS, ALPHA_IGNORED, ALPHA_CUTS } alpha_use;

/* Start from zeroed bytes, since requests are compared by them. */
typedef struct texture_request {
    struct aiString name, opacity_name; /* the second may be empty */
    io_wrap wrap_x, wrap_y;
    alpha_use alpha;
    float cutoff; /* for ALPHA_CUTS */
} texture_request;

typedef struct added_texture {
    int32_t number; /* IO_NO_TEXTURE if it cannot be had, of which there has been a warning */
    bool is_translucent;
} added_texture;

/* Copies to a zeroed `out` no bytes from after the name's end, nor the blanks that may end an
 * MTL's line. False if the material has no such map. */
bool textures_find_name(const struct aiMaterial *material, enum aiTextureType type, unsigned index,
                        struct aiString *out);

/* Tells of each file that a material has a map in, drawn or not, so that none is written over. */
void textures_note_files(const struct aiScene *scene);

/* Adds a texture to the model, unless the same request has already. */
added_texture textures_add(io_model *model, const struct aiScene *scene,
                           const texture_request *request);
