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
    void (*close)(input *in); /* called even if open failed */
};

extern const input_driver scene_driver, sketch_driver;

/* Fills err and returns false. */
bool input_fail(sheen_error *err, const char *format, ...) PRINTF_LIKE(2);

/* Tells the input's owner of a file that it is made from. */
void input_note_source(const char *path, void *in);

/* For drivers that make their own canvas: creates it, and sets the options' uniforms. */
bool input_create_canvas(input *in, sheen_error *err);
bool input_set_uniforms(const input *in, sheen_shader *shader, sheen_error *err);

/* Starts the frame on the input's canvas. */
void input_begin_frame(const input *in, const input_frame *frame);
