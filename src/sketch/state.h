/* state.h: what push saves and pop restores. */
#pragma once

#include "sketch/maths.h"

/* State changes in parts, so that a draw can pass over the uniforms of those that did not. */
typedef enum state_part {
    PART_TRANSFORM = 1 << 0,
    PART_CAMERA = 1 << 1,
    PART_LIGHTS = 1 << 2,
    PART_SURFACE = 1 << 3,
    PART_FRAME = 1 << 4,
    PART_ALL = (1 << 5) - 1,
} state_part;

typedef struct camera_state {
    mat4 view, projection;
} camera_state;

/* Lights of one kind, laid out as shaders read them. Unused entries are zero. */
typedef struct light_list {
    int count;
    vec3 color[SHEEN_MAX_LIGHTS], specular[SHEEN_MAX_LIGHTS];
    vec3 position[SHEEN_MAX_LIGHTS], direction[SHEEN_MAX_LIGHTS];
} light_list;

/* The lights that last for one frame. */
typedef struct light_state {
    bool enabled;
    vec3 next_specular;
    light_list ambient, directional, point, spot;
    float spot_cosine[SHEEN_MAX_LIGHTS], spot_concentration[SHEEN_MAX_LIGHTS];
    vec4 first_position, first_color; /* of the first light that is not ambient */
} light_state;

typedef struct light_falloff {
    float constant, linear, quadratic;
} light_falloff;

typedef struct surface_state {
    vec4 fill, ambient, specular, emissive;
    bool filled, has_ambient, has_specular, has_emissive, shows_normals;
    bool keeps_depth;             /* leaves the depth buffer as it is */
    const sheen_texture *texture; /* or NULL */
    float shininess;
    float metallic; /* from 0 to 1 */
} surface_state;

typedef struct sketch_state {
    mat4 model;
    camera_state camera;
    light_state lights;
    light_falloff falloff;
    surface_state surface;
    sheen_shader *shader; /* NULL for the p5 material */
    unsigned edited;      /* the parts that pop will have to change back */
} sketch_state;

/* Each channel is clamped to between 0 and 1. */
static inline void color_store(sheen_color color, vec4 result)
{
    vec4 channels = {color.r, color.g, color.b, color.a};

    for (int i = 0; i < 4; i++)
        result[i] = channels[i] > 0 ? glm_min(channels[i], 1) : 0;
}
