/* sheen.h: lit 3D scenes with real GLSL shaders, with no GPU and no window.
 *
 * The model is that of p5.js in WEBGL mode. The origin is the centre of the canvas, x goes right,
 * y goes down and z comes towards the viewer; at z = 0 a unit is a pixel. Angles are in radians.
 *
 * Errors. A call that takes a sheen_error returns false or NULL when it fails, and fills the error
 * if one is given. The other calls return nothing: one that fails does nothing, and the canvas
 * keeps the first such error until sheen_check, sheen_read_pixels or sheen_save_png reports it.
 *
 * Threads. There is no global state. A canvas, with all that was made for it, may be used from
 * any thread, one at a time; different canvases may be used at once. */
#ifndef SHEEN_H
#define SHEEN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define SHEEN_API __attribute__((visibility("default")))

enum {
    SHEEN_MAX_CANVAS_SIZE = 16384,  /* pixels a side */
    SHEEN_MAX_TEXTURE_SIZE = 16384, /* likewise */
    SHEEN_MAX_LIGHTS = 5,           /* of each kind; further ones are dropped, with a warning */
    SHEEN_MAX_DETAIL = 4096,        /* a shape's subdivisions in one direction */
    SHEEN_MAX_PUSH_DEPTH = 65536,
};

/* ---- Values ---- */

/* Text that is ready to show, with no final newline. A shader's errors take several lines each. */
typedef struct sheen_error {
    char message[32768];
} sheen_error;

typedef struct sheen_vec3 {
    float x, y, z;
} sheen_vec3;

/* Each channel is from 0 to 1, and alpha is straight (not premultiplied). */
typedef struct sheen_color {
    float r, g, b, a;
} sheen_color;

static inline sheen_vec3 sheen_xyz(float x, float y, float z)
{
    sheen_vec3 vector = {x, y, z};
    return vector;
}

/* Colours from channels of 0 to 255. */
static inline sheen_color sheen_rgba(float r, float g, float b, float a)
{
    sheen_color color = {r / 255, g / 255, b / 255, a / 255};
    return color;
}

static inline sheen_color sheen_rgb(float r, float g, float b)
{
    return sheen_rgba(r, g, b, 255);
}

static inline sheen_color sheen_gray(float level)
{
    return sheen_rgb(level, level, level);
}

/* ---- The canvas ---- */

typedef struct sheen_canvas sheen_canvas;

/* Receives one line with no newline, during the call that caused it. It must not call sheen. */
typedef void sheen_warning_fn(const char *message, void *user_data);

typedef struct sheen_canvas_desc {
    int width, height;            /* pixels; required */
    int samples;                  /* per pixel, 1 or 4; default 4 */
    sheen_warning_fn *on_warning; /* default: warnings are dropped */
    void *user_data;              /* passed to on_warning */
    /* Draw with the system's EGL, on a GPU if it has one; no display is needed. Pictures then
     * depend on the driver, and a shader that never ends is the driver's to stop. */
    bool gpu;
} sheen_canvas_desc;

/* Creates a transparent offscreen canvas. Keeps no pointer to desc. */
SHEEN_API sheen_canvas *sheen_canvas_create(const sheen_canvas_desc *desc, sheen_error *err);

/* Frees a canvas, and those of its shaders, meshes and textures that remain. Accepts NULL. */
SHEEN_API void sheen_canvas_destroy(sheen_canvas *canvas);

SHEEN_API void sheen_canvas_size(const sheen_canvas *canvas, int *width, int *height);

typedef enum sheen_renderer_kind {
    SHEEN_RENDERER_OWN,      /* sheen's engine; even with `gpu`, if that is the system's EGL */
    SHEEN_RENDERER_SOFTWARE, /* another driver on the processor, such as Mesa's llvmpipe */
    SHEEN_RENDERER_GPU,
} sheen_renderer_kind;

typedef struct sheen_renderer {
    sheen_renderer_kind kind;
    const char *name; /* the driver's GL_RENDERER; it lasts as long as the canvas */
} sheen_renderer;

/* What the canvas draws with. */
SHEEN_API sheen_renderer sheen_canvas_renderer(const sheen_canvas *canvas);

/* Gives the canvas another size, a transparent picture and the first camera, and begins a frame. */
SHEEN_API bool sheen_resize(sheen_canvas *canvas, int width, int height, sheen_error *err);

/* Returns false if the canvas has kept an error, which it then forgets. It is cheap. */
SHEEN_API bool sheen_check(sheen_canvas *canvas, sheen_error *err);

/* Finishes drawing and fills `rgba` with width * height * 4 bytes: top row first, straight alpha.
 * Fails as sheen_check does, and if a shader never ended. */
SHEEN_API bool sheen_read_pixels(sheen_canvas *canvas, uint8_t *rgba, sheen_error *err);

/* Saves those pixels. On failure, a file that was at `path` stays as it was. */
SHEEN_API bool sheen_save_png(sheen_canvas *canvas, const char *path, sheen_error *err);

/* ---- Frames ---- */

typedef struct sheen_frame_desc {
    int number;             /* for u_frame and iFrame */
    float seconds;          /* for u_time and iTime */
    float mouse_x, mouse_y; /* for u_mouse and iMouse; pixels from the top left */
    float rate;             /* frames a second, for u_delta and iTimeDelta; default 60 */
} sheen_frame_desc;

/* Starts another frame: resets the transform, the lights and the depth buffer. The picture, the
 * camera, the material and the shader stay. A new canvas needs no such call. desc may be NULL. */
SHEEN_API void sheen_begin_frame(sheen_canvas *canvas, const sheen_frame_desc *desc);

/* Replace every pixel, without blending, and reset the depth buffer. */
SHEEN_API void sheen_background(sheen_canvas *canvas, sheen_color color);
SHEEN_API void sheen_clear(sheen_canvas *canvas); /* to transparent */

/* Save and restore the transform, camera, lights, material and choice of shader. */
SHEEN_API void sheen_push(sheen_canvas *canvas);
SHEEN_API void sheen_pop(sheen_canvas *canvas); /* warns if nothing was pushed */

/* ---- Transforms: they move the shapes drawn later, and never lights ---- */

SHEEN_API void sheen_translate(sheen_canvas *canvas, float x, float y, float z);
SHEEN_API void sheen_scale(sheen_canvas *canvas, float x, float y, float z);
SHEEN_API void sheen_rotate(sheen_canvas *canvas, float angle, sheen_vec3 axis);
SHEEN_API void sheen_rotate_x(sheen_canvas *canvas, float angle);
SHEEN_API void sheen_rotate_y(sheen_canvas *canvas, float angle);
SHEEN_API void sheen_rotate_z(sheen_canvas *canvas, float angle);
SHEEN_API void sheen_shear_x(sheen_canvas *canvas, float angle);
SHEEN_API void sheen_shear_y(sheen_canvas *canvas, float angle);
SHEEN_API void sheen_apply_matrix(sheen_canvas *canvas, const float matrix[16]); /* by columns */
SHEEN_API void sheen_reset_matrix(sheen_canvas *canvas);

/* ---- The camera ---- */

/* At first the eye is at (0, 0, 800) and looks at the origin. `up` is the direction that points
 * down the picture, as in p5; zero means (0, 1, 0). */
SHEEN_API void sheen_camera(sheen_canvas *canvas, sheen_vec3 eye, sheen_vec3 center, sheen_vec3 up);

/* Zero means the first value: fovy 2 atan(height / 1600), the canvas's aspect, 80 and 8000. */
SHEEN_API void sheen_perspective(sheen_canvas *canvas, float fovy, float aspect, float z_near,
                                 float z_far);

/* Opposite sides that are both zero mean the canvas's; a z_far of zero, its longer side + 800. */
SHEEN_API void sheen_ortho(sheen_canvas *canvas, float left, float right, float bottom, float top,
                           float z_near, float z_far);

/* Opposite sides that are both zero, and distances of zero, mean those of the first view; but as
 * in p5, the default bottom and top turn the picture upside down. */
SHEEN_API void sheen_frustum(sheen_canvas *canvas, float left, float right, float bottom, float top,
                             float z_near, float z_far);

/* ---- Shapes, centred on the origin. A detail of 0 means the default, given beside each ---- */

typedef enum sheen_caps {
    SHEEN_CLOSED = 0,
    SHEEN_OPEN_BOTTOM = 1, /* no cap at -height / 2, where a cone has its base */
    SHEEN_OPEN_TOP = 2,
    SHEEN_OPEN = 3,
} sheen_caps;

SHEEN_API void sheen_plane(sheen_canvas *canvas, float width, float height, int detail_x,
                           int detail_y); /* 1, 1 */
SHEEN_API void sheen_box(sheen_canvas *canvas, float width, float height, float depth);
SHEEN_API void sheen_sphere(sheen_canvas *canvas, float radius, int detail_x,
                            int detail_y); /* 24, 16 */
SHEEN_API void sheen_ellipsoid(sheen_canvas *canvas, float radius_x, float radius_y, float radius_z,
                               int detail_x, int detail_y); /* 24, 16 */
SHEEN_API void sheen_cylinder(sheen_canvas *canvas, float radius, float height, int detail_x,
                              int detail_y, sheen_caps caps); /* 24, 1 */
SHEEN_API void sheen_cone(sheen_canvas *canvas, float radius, float height, int detail_x,
                          int detail_y, sheen_caps caps); /* 24, 1 */
SHEEN_API void sheen_torus(sheen_canvas *canvas, float radius, float tube_radius, int detail_x,
                           int detail_y); /* 24, 16 */

/* ---- Meshes ---- */

typedef struct sheen_mesh sheen_mesh;

typedef struct sheen_mesh_desc {
    size_t vertex_count;
    const float *positions; /* x, y, z for each vertex; required */
    const float *normals;   /* x, y, z; default: the mean of the faces around each vertex */
    const float *uvs;       /* u, v; default 0, 0 */
    const float *colors;    /* r, g, b, a, as in sheen_color; default: the fill */
    size_t index_count;
    const uint32_t *indices; /* three for each triangle; default: the vertices in order */
    bool two_sided; /* light its backs too, where corners run clockwise, by reversing the normals */
    bool colors_tint_texture; /* as in p5, a texture otherwise replaces the colours */
} sheen_mesh_desc;

/* Copies a triangle mesh into the canvas, for use on that canvas alone. */
SHEEN_API sheen_mesh *sheen_mesh_create(sheen_canvas *canvas, const sheen_mesh_desc *desc,
                                        sheen_error *err);
SHEEN_API void sheen_mesh_destroy(sheen_mesh *mesh); /* accepts NULL */
SHEEN_API void sheen_draw_mesh(sheen_canvas *canvas, const sheen_mesh *mesh);
/* Draws `count` of its triangles, from number `first` on. */
SHEEN_API void sheen_draw_triangles(sheen_canvas *canvas, const sheen_mesh *mesh, size_t first,
                                    size_t count);

/* ---- Textures ---- */

typedef struct sheen_texture sheen_texture;

typedef enum sheen_wrap { SHEEN_CLAMP = 0, SHEEN_REPEAT, SHEEN_MIRROR } sheen_wrap;

typedef enum sheen_filter {
    SHEEN_LINEAR = 0,
    SHEEN_NEAREST,
    SHEEN_MIPMAP, /* linear, and smooth too where the picture is shrunk */
} sheen_filter;

/* The defaults are p5's. */
typedef struct sheen_texture_desc {
    const char *file;    /* a PNG or a JPEG; or else */
    const uint8_t *rgba; /* width * height * 4 bytes: top row first, straight alpha */
    int width, height;
    sheen_wrap wrap_x, wrap_y;
    sheen_filter filter;
    bool flip_y;         /* put the bottom row at v = 0, as OpenGL programs and models expect */
    bool straight_alpha; /* do not premultiply; the built-in materials expect that it is */
} sheen_texture_desc;

/* Copies a picture into the canvas, for use on that canvas alone. */
SHEEN_API sheen_texture *sheen_texture_create(sheen_canvas *canvas, const sheen_texture_desc *desc,
                                              sheen_error *err);
SHEEN_API void sheen_texture_destroy(sheen_texture *texture); /* accepts NULL; ends its uses */
SHEEN_API void sheen_texture_size(const sheen_texture *texture, int *width, int *height);

/* ---- Lights, in world space. With none, the "p5" material shows the flat fill ---- */

typedef struct sheen_spot_light_desc {
    sheen_color color;
    sheen_vec3 position, direction;
    float angle;         /* from the axis to the cone's edge; default pi / 3 */
    float concentration; /* how fast light fades away from the axis; default 100, at least 1 */
} sheen_spot_light_desc;

SHEEN_API void sheen_ambient_light(sheen_canvas *canvas, sheen_color color);
/* `direction` is the way that the light travels. */
SHEEN_API void sheen_directional_light(sheen_canvas *canvas, sheen_color color,
                                       sheen_vec3 direction);
SHEEN_API void sheen_point_light(sheen_canvas *canvas, sheen_color color, sheen_vec3 position);
SHEEN_API void sheen_spot_light(sheen_canvas *canvas, const sheen_spot_light_desc *desc);
/* A grey ambient light, and a grey directional one from the front. */
SHEEN_API void sheen_lights(sheen_canvas *canvas);
/* Removes every light, and resets the falloff, the specular colour, the shininess and the
 * metalness. */
SHEEN_API void sheen_no_lights(sheen_canvas *canvas);
/* At a distance r, point and spot lights are divided by constant + linear r + quadratic r^2. */
SHEEN_API void sheen_light_falloff(sheen_canvas *canvas, float constant, float linear,
                                   float quadratic);
/* The colour of the highlights of lights that are added later; at first white. */
SHEEN_API void sheen_specular_color(sheen_canvas *canvas, sheen_color color);

/* ---- The surface ---- */

SHEEN_API void sheen_fill(sheen_canvas *canvas, sheen_color color); /* at first white */
SHEEN_API void sheen_no_fill(sheen_canvas *canvas);
/* Covers shapes with this instead of the fill, until a fill is set or it is given NULL. */
SHEEN_API void sheen_use_texture(sheen_canvas *canvas, const sheen_texture *texture);
/* Whether shapes hide those that are later drawn behind them; at first they do. Translucent shapes
 * look best drawn last, from far to near, with this off. */
SHEEN_API void sheen_depth_write(sheen_canvas *canvas, bool enabled);
/* What ambient light is multiplied by; at first the fill. */
SHEEN_API void sheen_ambient_material(sheen_canvas *canvas, sheen_color color);
/* Turns highlights on, in this colour. */
SHEEN_API void sheen_specular_material(sheen_canvas *canvas, sheen_color color);
SHEEN_API void sheen_emissive_material(sheen_canvas *canvas, sheen_color color);
/* Shows normals as colours, until a fill or another of these materials is set. */
SHEEN_API void sheen_normal_material(sheen_canvas *canvas);
SHEEN_API void sheen_shininess(sheen_canvas *canvas, float shininess); /* at first, and least, 1 */
SHEEN_API void sheen_metalness(sheen_canvas *canvas, float metalness); /* at first 0; 100 is much */

/* ---- Shaders. docs/materials.md lists the uniforms and attributes that sheen feeds them ---- */

typedef struct sheen_shader sheen_shader;

/* GLSL ES. Each stage needs its source or its file. When it has both, the file is not read, and
 * only names the source.
 *
 * `#include "name"` looks beside the including file, and then in the include folders. It may read
 * only under those, and under the folder of a stage that was read from its file. */
typedef struct sheen_shader_desc {
    const char *vertex_file, *fragment_file;
    const char *vertex_source, *fragment_source;
    bool always; /* draw with it even if it ignores the lights; see sheen_use_shader */
    /* There is no vertex shader, and any sheen_plane covers the canvas. The fragment shader may
     * then be Shadertoy's code, with a mainImage and no main. */
    bool covers_canvas;
    const char *const *include_folders; /* ends with NULL; default: none */
    /* Optional. Told of each file before it is read. It must not call sheen. */
    void (*on_read)(const char *path, void *user_data);
    void *user_data;
} sheen_shader_desc;

/* Compiles and links a shader, for use on this canvas alone. Keeps no pointer to desc. */
SHEEN_API sheen_shader *sheen_shader_create(sheen_canvas *canvas, const sheen_shader_desc *desc,
                                            sheen_error *err);

/* Creates a shader from a built-in material, such as "p5", "blinn" or "toon". */
SHEEN_API sheen_shader *sheen_material_create(sheen_canvas *canvas, const char *name,
                                              sheen_error *err);

/* The names of the built-in materials, from index 0; NULL after the last. */
SHEEN_API const char *sheen_material_name(size_t index);

/* Accepts NULL. If the shader is in use, the canvas goes back to the "p5" material. */
SHEEN_API void sheen_shader_destroy(sheen_shader *shader);

/* Draws later shapes with this shader; NULL means the "p5" material. As in p5, a shader of your
 * own that reads no lights or normals is passed over while lights are on, with a warning. */
SHEEN_API void sheen_use_shader(sheen_canvas *canvas, sheen_shader *shader);

typedef enum sheen_uniform_status {
    SHEEN_UNIFORM_OK = 0,
    SHEEN_UNIFORM_UNKNOWN,     /* the shader does not declare it, or never uses it */
    SHEEN_UNIFORM_WRONG_COUNT, /* the numbers do not fit its type */
    SHEEN_UNIFORM_WRONG_TYPE,  /* numbers for a sampler, or a texture for anything else */
} sheen_uniform_status;

/* Sets a uniform for later draws, converting the numbers to its declared type. Matrices go by
 * columns. An array takes one or more whole elements, from "name" or "name[i]" on. Unless the
 * result is SHEEN_UNIFORM_OK, nothing changes and err is filled, if given.
 * The value wins over one that sheen would feed, except for p5's names, as in p5. */
SHEEN_API sheen_uniform_status sheen_set_uniform(sheen_shader *shader, const char *name,
                                                 const double *values, size_t count,
                                                 sheen_error *err);

/* The same, but the value wins for p5's names too, such as uShininess. */
SHEEN_API sheen_uniform_status sheen_override_uniform(sheen_shader *shader, const char *name,
                                                      const double *values, size_t count,
                                                      sheen_error *err);

/* Gives a sampler2D, "name" or "name[i]", a texture for later draws. With NULL it reads as opaque
 * black, as it does at first. */
SHEEN_API sheen_uniform_status sheen_set_sampler(sheen_shader *shader, const char *name,
                                                 const sheen_texture *texture, sheen_error *err);

/* Whether the shader declares that uniform, and uses it. */
SHEEN_API bool sheen_shader_uses(const sheen_shader *shader, const char *name);

#ifdef __cplusplus
}
#endif

#endif
