#include "sketch/inputs.h"

#include <string.h>

#include "base/macros.h"

/* Where a value lies in a scene, and its shape. */
#define FIELD_SIZE(field) sizeof(((scene *)NULL)->field)
#define FLOATS(field) offsetof(scene, field), INPUT_FLOAT, FIELD_SIZE(field) / sizeof(float), 1
#define PER_LIGHT(field)                                                                           \
    offsetof(scene, field), INPUT_FLOAT, FIELD_SIZE(field[0]) / (sizeof(float)), SHEEN_MAX_LIGHTS
#define INT(field) offsetof(scene, field), INPUT_INT, 1, 1
#define BOOL(field) offsetof(scene, field), INPUT_BOOL, 1, 1

enum {
    EACH_DRAW = PART_TRANSFORM, /* a shape's size is part of its transform */
    P5 = INPUT_FORCED,
    P5_LIT = INPUT_FORCED | INPUT_LIT,
};

static const uniform_input uniforms[] = {
    /* p5.js */
    {"uModelMatrix", FLOATS(draw.model), EACH_DRAW, P5},
    {"uViewMatrix", FLOATS(state.camera.view), PART_CAMERA, P5},
    {"uProjectionMatrix", FLOATS(state.camera.projection), PART_CAMERA, P5},
    {"uModelViewMatrix", FLOATS(draw.model_view), EACH_DRAW, P5},
    {"uModelViewProjectionMatrix", FLOATS(draw.model_view_projection), EACH_DRAW, P5},
    {"uNormalMatrix", FLOATS(draw.normal_matrix), EACH_DRAW, P5},
    {"uCameraRotation", FLOATS(draw.camera_rotation), PART_CAMERA, P5},
    {"uViewport", FLOATS(frame.viewport), PART_FRAME, P5},
    {"uTint", FLOATS(frame.tint), PART_FRAME, P5},

    {"uUseVertexColor", BOOL(draw.has_vertex_colors), EACH_DRAW, P5},
    {"uMaterialColor", FLOATS(state.surface.fill), PART_SURFACE, P5},
    {"uAmbientMatColor", FLOATS(state.surface.ambient), PART_SURFACE, P5},
    {"uSpecularMatColor", FLOATS(draw.specular), PART_SURFACE, P5},
    {"uEmissiveMatColor", FLOATS(state.surface.emissive), PART_SURFACE, P5},
    {"uHasSetAmbient", BOOL(state.surface.has_ambient), PART_SURFACE, P5},
    {"uSpecular", BOOL(state.surface.has_specular), PART_SURFACE, P5_LIT},
    {"uEmissive", BOOL(state.surface.has_emissive), PART_SURFACE, P5},
    {"uShininess", FLOATS(state.surface.shininess), PART_SURFACE, P5},
    {"uMetallic", FLOATS(state.surface.metallic), PART_SURFACE, P5},

    {"uUseLighting", BOOL(state.lights.enabled), PART_LIGHTS, P5_LIT},
    {"uAmbientLightCount", INT(state.lights.ambient.count), PART_LIGHTS, P5_LIT},
    {"uAmbientColor", PER_LIGHT(draw.ambient_lights), PART_LIGHTS | PART_SURFACE, P5_LIT},
    {"uDirectionalLightCount", INT(state.lights.directional.count), PART_LIGHTS, P5_LIT},
    {"uLightingDirection", PER_LIGHT(state.lights.directional.direction), PART_LIGHTS, P5_LIT},
    {"uDirectionalDiffuseColors", PER_LIGHT(state.lights.directional.color), PART_LIGHTS, P5_LIT},
    {"uDirectionalSpecularColors", PER_LIGHT(state.lights.directional.specular), PART_LIGHTS,
     P5_LIT},
    {"uPointLightCount", INT(state.lights.point.count), PART_LIGHTS, P5_LIT},
    {"uPointLightLocation", PER_LIGHT(state.lights.point.position), PART_LIGHTS, P5_LIT},
    {"uPointLightDiffuseColors", PER_LIGHT(state.lights.point.color), PART_LIGHTS, P5_LIT},
    {"uPointLightSpecularColors", PER_LIGHT(state.lights.point.specular), PART_LIGHTS, P5_LIT},
    {"uSpotLightCount", INT(state.lights.spot.count), PART_LIGHTS, P5},
    {"uSpotLightLocation", PER_LIGHT(state.lights.spot.position), PART_LIGHTS, P5},
    {"uSpotLightDirection", PER_LIGHT(state.lights.spot.direction), PART_LIGHTS, P5},
    {"uSpotLightDiffuseColors", PER_LIGHT(state.lights.spot.color), PART_LIGHTS, P5},
    {"uSpotLightSpecularColors", PER_LIGHT(state.lights.spot.specular), PART_LIGHTS, P5},
    {"uSpotLightAngle", PER_LIGHT(state.lights.spot_cosine), PART_LIGHTS, P5},
    {"uSpotLightConc", PER_LIGHT(state.lights.spot_concentration), PART_LIGHTS, P5},
    {"uConstantAttenuation", FLOATS(state.falloff.constant), PART_LIGHTS, P5},
    {"uLinearAttenuation", FLOATS(state.falloff.linear), PART_LIGHTS, P5},
    {"uQuadraticAttenuation", FLOATS(state.falloff.quadratic), PART_LIGHTS, P5},

    /* The textbook shader, with one light */
    {"modelMatrix", FLOATS(draw.model), EACH_DRAW, INPUT_LIT},
    {"viewMatrix", FLOATS(state.camera.view), PART_CAMERA, INPUT_LIT},
    {"projectionMatrix", FLOATS(state.camera.projection), PART_CAMERA, INPUT_LIT},
    {"modelColor", FLOATS(state.surface.fill), PART_SURFACE, INPUT_LIT},
    {"lightPosition", FLOATS(state.lights.first_position), PART_LIGHTS, INPUT_LIT},
    {"lightColor", FLOATS(state.lights.first_color), PART_LIGHTS, INPUT_LIT},

    /* The Book of Shaders, and Shadertoy */
    {"u_time", FLOATS(frame.seconds), PART_FRAME, 0},
    {"u_frame", INT(frame.number), PART_FRAME, 0},
    {"u_resolution", FLOATS(frame.resolution), PART_FRAME, 0},
    {"u_mouse", FLOATS(frame.mouse), PART_FRAME, 0},
    {"iTime", FLOATS(frame.seconds), PART_FRAME, 0},
    {"iFrame", INT(frame.number), PART_FRAME, 0},
    {"iResolution", FLOATS(frame.resolution), PART_FRAME, 0},
    {"iMouse", FLOATS(frame.mouse), PART_FRAME, 0},
};

static const attribute_input attributes[] = {
    {"aPosition", VERTEX_POSITIONS, 0},
    {"aNormal", VERTEX_NORMALS, INPUT_LIT},
    {"aTexCoord", VERTEX_UVS, 0},
    {"aVertexColor", VERTEX_COLORS, 0},
    {"vertexPosition", VERTEX_POSITIONS, INPUT_LIT},
    {"vertexNormal", VERTEX_NORMALS, INPUT_LIT},
};

const uniform_input *inputs_find_uniform(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(uniforms); i++)
        if (strcmp(uniforms[i].name, name) == 0)
            return &uniforms[i];
    return NULL;
}

const attribute_input *inputs_find_attribute(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(attributes); i++)
        if (strcmp(attributes[i].name, name) == 0)
            return &attributes[i];
    return NULL;
}

void inputs_set_frame(scene *s, const sheen_frame_desc *frame, int width, int height)
{
    glm_vec4_copy((vec4){0, 0, width, height}, s->frame.viewport);
    glm_vec4_broadcast(255, s->frame.tint);
    /* Shaders count pixels from the bottom. */
    glm_vec4_copy((vec4){frame->mouse_x, height - frame->mouse_y, 0, 0}, s->frame.mouse);
    glm_vec3_copy((vec3){width, height, 1}, s->frame.resolution);
    s->frame.seconds = frame->seconds;
    s->frame.number = frame->number;
}

/* A metal takes less ambient light, and its highlights have its own colour. */
static void apply_metalness(scene *s)
{
    surface_state *surface = &s->state.surface;
    float metallic = glm_max(surface->metallic, 0);

    glm_vec4_lerp(surface->specular, surface->fill, metallic, s->draw.specular);
    for (int i = 0; i < SHEEN_MAX_LIGHTS; i++) {
        glm_vec3_subs(s->state.lights.ambient.color[i], metallic, s->draw.ambient_lights[i]);
        glm_vec3_clamp(s->draw.ambient_lights[i], 0, 1);
    }
}

void inputs_set_draw(scene *s, unsigned stale, sheen_vec3 size, bool has_vertex_colors)
{
    camera_state *camera = &s->state.camera;

    glm_scale_to(s->state.model, AS_VEC3(size), s->draw.model);
    glm_mat4_mul(camera->view, s->draw.model, s->draw.model_view);
    glm_mat4_mul(camera->projection, s->draw.model_view, s->draw.model_view_projection);
    maths_normal_matrix(s->draw.model_view, s->draw.normal_matrix);
    s->draw.has_vertex_colors = has_vertex_colors;
    if (stale & PART_CAMERA)
        maths_normal_matrix(camera->view, s->draw.camera_rotation);
    if (stale & (PART_LIGHTS | PART_SURFACE))
        apply_metalness(s);
}
