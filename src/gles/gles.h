/* gles.h: what a window system's layer needs of OpenGL ES: contexts, and drawables for them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* For a parameter that a standard gives a function, and that it has no use for. */
#define UNUSED __attribute__((unused))

typedef struct gl_context gl_context;
typedef struct gl_framebuffer gl_framebuffer;

typedef struct gles_drawable_desc {
    int width, height; /* 0 to GLES_MAX_DRAWABLE_SIZE */
    bool multisampled; /* four samples */
    bool has_alpha;    /* channels have 8 bits */
    bool has_depth;    /* 24 bits */
    bool has_stencil;  /* 8 bits */
} gles_drawable_desc;

enum { GLES_MAX_DRAWABLE_SIZE = 16384 };

/* A default framebuffer, which reads as zero. Returns NULL when out of memory. */
gl_framebuffer *gles_drawable_create(const gles_drawable_desc *desc);

/* It lasts for as long as it is current. NULL is ignored. */
void gles_drawable_release(gl_framebuffer *drawable);

typedef struct gles_context_desc {
    gl_context *share; /* whose objects it shares, or NULL */
    bool debug;
    bool keeps_queue_on_release; /* GL_KHR_context_flush_control */

    /* Called at least before each frame's first drawing into the drawable, which it may replace
     * with gles_make_current. */
    void (*before_drawing)(void);
} gles_context_desc;

/* Returns NULL when out of memory. */
gl_context *gles_context_create(const gles_context_desc *desc);

/* The context must not be current on any thread. */
void gles_context_destroy(gl_context *ctx);

/* Replaces this thread's context, whose queued drawing stays queued. Any argument may be NULL. */
void gles_make_current(gl_context *ctx, gl_framebuffer *draw, gl_framebuffer *read);

/* Runs what this thread's context has queued, if it has a context. */
void gles_finish(void);

/* Copies the drawable that this thread draws to, which is not empty, as RGBA with its top row
 * first. Alpha is arbitrary if the drawable has none. */
void gles_end_frame(uint32_t *pixels);

/* A gl* function by name, or NULL. */
void *gles_proc_address(const char *name);
