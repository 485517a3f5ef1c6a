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

/* Adds a texture to the model, unless the same request has already. */
added_texture textures_add(io_model *model, const struct aiScene *scene,
                           const texture_request *request);
