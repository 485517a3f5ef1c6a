/* staged_model.h: a model on a canvas, ready to be drawn from any side. */
#pragma once

#include <sheen/sheen.h>

#include "io/model.h"

/* Start from zero, fill `data`, and free it with staged_model_free. */
typedef struct staged_model {
    io_model data;
    sheen_mesh *mesh;          /* the canvas frees it, */
    sheen_texture **textures;  /* and each of these */
    const sheen_texture *skin; /* for the parts that have no texture; optional */
} staged_model;

/* Gives the canvas the model's mesh and textures. */
bool staged_model_upload(staged_model *model, sheen_canvas *canvas, sheen_error *err);
void staged_model_free(staged_model *model);

/* Draws with the canvas's state. `eye` is in the model's space. */
bool staged_model_draw(const staged_model *model, sheen_canvas *canvas, dvec3 eye,
                       sheen_error *err);
