/* input_driver.h: what each kind of input provides. */
#pragma once

#include "base/macros.h"
#include "cli/input.h"

typedef struct input_driver input_driver;

/* A driver's own structure starts with this one. */
struct input {
    const input_driver *driver;
    input_desc desc;
    sheen_canvas *canvas;
    bool is_animated;
};

struct input_driver {
    size_t size; /* of its structure, which starts zeroed */
    bool (*open)(input *in, sheen_error *err);
    bool (*draw)(input *in, const input_frame *frame, sheen_error *err);
    bool (*read_pixels)(input *in, uint8_t *rgba, sheen_error *err); /* optional */
    void (*close)(input *in); /* called even if open failed */
};

extern const input_driver scene_driver, shader_driver, sketch_driver;

/* Fills err and returns false. */
bool input_fail(sheen_error *err, const char *format, ...) PRINTF_LIKE(2);

/* Tells the input's owner of a file that it is made from. */
void input_note_source(const char *path, void *in);

/* The rest is for drivers that make their own canvas, and follows the options. */

bool input_create_canvas(input *in, int default_samples, sheen_error *err);
sheen_shader *input_create_shader(input *in, sheen_shader_desc desc, sheen_error *err);

/* Makes it the canvas's shader, and sets its uniforms. */
bool input_use_shader(input *in, sheen_shader *shader, sheen_error *err);

typedef struct loaded_texture {
    const sheen_texture *texture; /* the canvas frees it */
    bool is_translucent;
} loaded_texture;

/* A texture that repeats and has mipmaps. `desc` gives the rest. */
bool input_load_texture(input *in, const char *path, sheen_texture_desc desc,
                        loaded_texture *loaded, sheen_error *err);

/* Also sets the uniform that holds its size, if the shader has one. */
bool input_set_sampler(sheen_shader *shader, const char *name, const loaded_texture *loaded,
                       sheen_error *err);

/* Starts the frame, and paints its background. */
void input_begin_frame(const input *in, const input_frame *frame, sheen_color default_background);
