/* shader.h: shaders as users hold them. */
#pragma once

#include <sys/queue.h>

#include "sketch/materials.h"
#include "sketch/program.h"

struct sheen_shader {
    sheen_canvas *canvas;
    LIST_ENTRY(sheen_shader) link;
    program program;
    bool always;       /* as in its desc */
    bool overridden;   /* the user has taken over one of p5's uniforms */
    uint64_t revision; /* counts the times that a uniform was set */
    bool warned_of_replacement, warned_of_forced_uniform, warned_of_surplus, is_checked;

    const struct material *material; /* the built-in that it was made from, or NULL */
    material_variants variants;      /* those that stand in for it, and belong to it */
};

sheen_shader *shader_create(sheen_canvas *canvas, const program_source *given, sheen_error *err);

/* Before its first draw, warns of each number that an `always` shader reads and nothing has set. */
void shader_check_settings(sheen_shader *shader);

/* Gives `shader` the values that were set on `original`, for the uniforms that both have. */
void shader_copy_settings(sheen_shader *shader, const sheen_shader *original);

/* Empties every sampler on the canvas that has this texture. */
void shader_forget_texture(sheen_canvas *canvas, const sheen_texture *texture);

/* Frees the canvas's shaders, but not their GL objects. */
void shader_free_all(sheen_canvas *canvas);
