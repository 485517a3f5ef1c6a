/* inputs.h: the uniforms and attributes that sheen feeds to any shader that declares them. */
#pragma once

#include "sketch/state.h"

/* The arrays that a mesh can have. */
typedef enum vertex_array {
    VERTEX_POSITIONS,
    VERTEX_NORMALS,
    VERTEX_UVS,
    VERTEX_COLORS,
    VERTEX_ARRAY_COUNT,
} vertex_array;

/* Everything that uniforms are fed from. */
typedef struct scene {
    sketch_state state;
    struct {
        vec4 viewport, tint, mouse, date;
        vec3 resolution;
        float seconds, rate, step;
        int number;
    } frame;
    struct { /* worked out for each draw */
        mat4 model, model_view, model_view_projection;
        mat3 normal_matrix, camera_rotation;
        vec3 ambient_lights[SHEEN_MAX_LIGHTS];
        vec4 specular;
        bool has_vertex_colors, has_texture;
    } draw;
} scene;

typedef enum input_flag {
    INPUT_FORCED = 1 << 0, /* fed even if the user sets it */
    INPUT_LIT = 1 << 1,    /* a shader that reads it is taken to do its own lighting */
} input_flag;

typedef enum input_type { INPUT_FLOAT, INPUT_INT, INPUT_BOOL, INPUT_TEXTURE } input_type;

typedef struct uniform_input {
    const char *name;
    size_t offset; /* in a scene */
    input_type type;
    int components; /* of one element */
    int elements;
    unsigned parts; /* the state that it depends on */
    unsigned flags;
} uniform_input;

typedef struct attribute_input {
    const char *name;
    vertex_array array;
    unsigned flags;
} attribute_input;

/* NULL for a name that sheen does not feed. */
const uniform_input *inputs_find_uniform(const char *name);
const attribute_input *inputs_find_attribute(const char *name);

void inputs_set_frame(scene *s, const sheen_frame_desc *frame, int width, int height);

/* Brings s->draw up to date for a mesh that is drawn at `size`. `stale` holds the parts of the
 * state that changed since the last call. */
void inputs_set_draw(scene *s, unsigned stale, sheen_vec3 size, bool has_vertex_colors);
