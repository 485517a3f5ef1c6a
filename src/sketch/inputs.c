#include "sketch/inputs.h"

#include <string.h>

#include "base/macros.h"

/* Where a value lies in a scene, and its shape. */
#define FLOAT(field) offsetof(scene, field), INPUT_FLOAT, 1, 1
#define VEC3(field) offsetof(scene, field), INPUT_FLOAT, 3, 1
#define VEC4(field) offsetof(scene, field), INPUT_FLOAT, 4, 1
#define MAT3(field) offsetof(scene, field), INPUT_FLOAT, 9, 1
#define MAT4(field) offsetof(scene, field), INPUT_FLOAT, 16, 1
#define FLOAT_ARRAY(field) offsetof(scene, field), INPUT_FLOAT, 1, SHEEN_MAX_LIGHTS
#define VEC3_ARRAY(field) offsetof(scene, field), INPUT_FLOAT, 3, SHEEN_MAX_LIGHTS
#define INT(field) offsetof(scene, field), INPUT_INT, 1, 1
#define BOOL(field) offsetof(scene, field), INPUT_BOOL, 1, 1
#define TEXTURE(field) offsetof(scene, field), INPUT_TEXTURE, 1, 1

enum {
    EACH_DRAW = PART_TRANSFORM, /* a shape's size is part of its transform */
    P5 = INPUT_FORCED,
    P5_LIT = INPUT_FORCED | INPUT_LIT,
};

static const uniform_input uniforms[] = {
    /* p5.js */
    {"uModelMatrix", MAT4(draw.model), EACH_DRAW, P5},
    {"uViewMatrix", MAT4(state.camera.view), PART_CAMERA, P5},
    {"uProjectionMatrix", MAT4(state.camera.projection), PART_CAMERA, P5},
    {"uModelViewMatrix", MAT4(draw.model_view), EACH_DRAW, P5},
    {"uModelViewProjectionMatrix", MAT4(draw.model_view_projection), EACH_DRAW, P5},
    {"uNormalMatrix", MAT3(draw.normal_matrix), EACH_DRAW, P5},
    {"uCameraRotation", MAT3(draw.camera_rotation), PART_CAMERA, P5},
    {"uViewport", VEC4(frame.viewport), PART_FRAME, P5},
    {"uTint", VEC4(frame.tint), PART_FRAME, P5},

    {"uUseVertexColor", BOOL(draw.has_vertex_colors), EACH_DRAW, P5},
    {"uMaterialColor", VEC4(state.surface.fill), PART_SURFACE, P5},
    {"isTexture", BOOL(draw.has_texture), EACH_DRAW, P5},
    {"uSampler", TEXTURE(state.surface.texture), PART_SURFACE, 0},
    {"uAmbientMatColor", VEC4(state.surface.ambient), PART_SURFACE, P5},
    {"uSpecularMatColor", VEC4(draw.specular), PART_SURFACE, P5},
    {"uEmissiveMatColor", VEC4(state.surface.emissive), PART_SURFACE, P5},
    {"uHasSetAmbient", BOOL(state.surface.has_ambient), PART_SURFACE, P5},
    {"uSpecular", BOOL(state.surface.has_specular), PART_SURFACE, P5_LIT},
    {"uEmissive", BOOL(state.surface.has_emissive), PART_SURFACE, P5},
    {"uShininess", FLOAT(state.surface.shininess), PART_SURFACE, P5},
    {"uMetallic", FLOAT(state.surface.metallic), PART_SURFACE, P5},

    {"uUseLighting", BOOL(state.lights.enabled), PART_LIGHTS, P5_LIT},
    {"uAmbientLightCount", INT(state.lights.ambient.count), PART_LIGHTS, P5_LIT},
    {"uAmbientColor", VEC3_ARRAY(draw.ambient_lights), PART_LIGHTS | PART_SURFACE, P5_LIT},
    {"uDirectionalLightCount", INT(state.lights.directional.count), PART_LIGHTS, P5_LIT},
    {"uLightingDirection", VEC3_ARRAY(state.lights.directional.direction), PART_LIGHTS, P5_LIT},
    {"uDirectionalDiffuseColors", VEC3_ARRAY(state.lights.directional.color), PART_LIGHTS, P5_LIT},
    {"uDirectionalSpecularColors", VEC3_ARRAY(state.lights.directional.specular), PART_LIGHTS,
     P5_LIT},
    {"uPointLightCount", INT(state.lights.point.count), PART_LIGHTS, P5_LIT},
    {"uPointLightLocation", VEC3_ARRAY(state.lights.point.position), PART_LIGHTS, P5_LIT},
    {"uPointLightDiffuseColors", VEC3_ARRAY(state.lights.point.color), PART_LIGHTS, P5_LIT},
    {"uPointLightSpecularColors", VEC3_ARRAY(state.lights.point.specular), PART_LIGHTS, P5_LIT},
    {"uSpotLightCount", INT(state.lights.spot.count), PART_LIGHTS, P5},
    {"uSpotLightLocation", VEC3_ARRAY(state.lights.spot.position), PART_LIGHTS, P5},
    {"uSpotLightDirection", VEC3_ARRAY(state.lights.spot.direction), PART_LIGHTS, P5},
    {"uSpotLightDiffuseColors", VEC3_ARRAY(state.lights.spot.color), PART_LIGHTS, P5},
    {"uSpotLightSpecularColors", VEC3_ARRAY(state.lights.spot.specular), PART_LIGHTS, P5},
    {"uSpotLightAngle", FLOAT_ARRAY(state.lights.spot_cosine), PART_LIGHTS, P5},
    {"uSpotLightConc", FLOAT_ARRAY(state.lights.spot_concentration), PART_LIGHTS, P5},
    {"uConstantAttenuation", FLOAT(state.falloff.constant), PART_LIGHTS, P5},
    {"uLinearAttenuation", FLOAT(state.falloff.linear), PART_LIGHTS, P5},
    {"uQuadraticAttenuation", FLOAT(state.falloff.quadratic), PART_LIGHTS, P5},

    /* The textbook shader, with one light */
    {"modelMatrix", MAT4(draw.model), EACH_DRAW, INPUT_LIT},
    {"viewMatrix", MAT4(state.camera.view), PART_CAMERA, INPUT_LIT},
    {"projectionMatrix", MAT4(state.camera.projection), PART_CAMERA, INPUT_LIT},
    {"modelColor", VEC4(state.surface.fill), PART_SURFACE, INPUT_LIT},
    {"lightPosition", VEC4(state.lights.first_position), PART_LIGHTS, INPUT_LIT},
    {"lightColor", VEC4(state.lights.first_color), PART_LIGHTS, INPUT_LIT},

    /* The Book of Shaders, glslViewer, GLSL Sandbox and Shadertoy */
    {"u_time", FLOAT(frame.seconds), PART_FRAME, 0},
    {"u_frame", INT(frame.number), PART_FRAME, 0},
    {"u_resolution", VEC3(frame.resolution), PART_FRAME, 0},
    {"u_mouse", VEC4(frame.mouse), PART_FRAME, 0},
    {"u_delta", FLOAT(frame.step), PART_FRAME, 0},
    {"u_date", VEC4(frame.date), PART_FRAME, 0},
    {"time", FLOAT(frame.seconds), PART_FRAME, 0},
    {"resolution", VEC3(frame.resolution), PART_FRAME, 0},
    {"iTime", FLOAT(frame.seconds), PART_FRAME, 0},
    {"iTimeDelta", FLOAT(frame.step), PART_FRAME, 0},
    {"iFrameRate", FLOAT(frame.rate), PART_FRAME, 0},
    {"iDate", VEC4(frame.date), PART_FRAME, 0},
    {"iFrame", INT(frame.number), PART_FRAME, 0},
    {"iResolution", VEC3(frame.resolution), PART_FRAME, 0},
    {"iMouse", VEC4(frame.mouse), PART_FRAME, 0},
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
    /* Year, month from 0, day, and seconds since midnight: the day on which a sketch starts. */
    glm_vec4_copy((vec4){2000, 0, 1, frame->seconds}, s->frame.date);
    s->frame.rate = frame->rate > 0 ? frame->rate : 60;
    s->frame.step = 1 / s->frame.rate;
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
    s->draw.has_texture = s->state.surface.texture;
    if (stale & PART_CAMERA)
        maths_normal_matrix(camera->view, s->draw.camera_rotation);
    if (stale & (PART_LIGHTS | PART_SURFACE))
        apply_metalness(s);
}
