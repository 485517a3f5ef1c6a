/* looks.h: what we take from a material: a colour, an opacity and a texture. */
#pragma once

#include "io/importer/steps.h"
#include "io/importer/textures.h"

typedef struct look {
    bool has_color; /* or a texture */
    struct aiColor4D color;
    bool tints_vertices; /* vertex colours are multiplied by the colour, and do not replace it */
    bool has_vertex_alpha;
    added_texture texture;
    unsigned uv_channel;
    affine uv_transform;
} look;

/* That of a part with no colour of its own, in a model where others have one. */
look look_plain(void);

/* Adds the material's texture to the model. Call it at most once for each material. */
look look_of_material(io_model *model, const struct aiScene *scene, const import_job *job,
                      const struct aiMaterial *material);

/* The colour that a vertex shows. `own` may be NULL. */
void look_color(const look *l, const import_job *job, const struct aiColor4D *own, float rgba[4]);
