#include "sketch/target.h"

#include "sketch/error.h"

static void bind(const target *t, const gl_api *gl, int drawn, int read)
{
    gl->glBindFramebuffer(GL_DRAW_FRAMEBUFFER, t->framebuffers[drawn]);
    gl->glBindFramebuffer(GL_READ_FRAMEBUFFER, t->framebuffers[read]);
}

static void attach(const target *t, const gl_api *gl, int renderbuffer, int samples)
{
    bool is_depth = renderbuffer == TARGET_DEPTH;

    gl->glBindRenderbuffer(GL_RENDERBUFFER, t->renderbuffers[renderbuffer]);
    gl->glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples > 1 ? samples : 0,
                                         is_depth ? GL_DEPTH_COMPONENT24 : GL_RGBA8, t->width,
                                         t->height);
    gl->glFramebufferRenderbuffer(GL_FRAMEBUFFER,
                                  is_depth ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0,
                                  GL_RENDERBUFFER, t->renderbuffers[renderbuffer]);
}

static bool create(target *t, const gl_api *gl, int samples)
{
    gl->glGenFramebuffers(TARGET_FRAMEBUFFERS, t->framebuffers);
    gl->glGenRenderbuffers(TARGET_RENDERBUFFERS, t->renderbuffers);
    gl->glBindFramebuffer(GL_FRAMEBUFFER, t->framebuffers[TARGET_RESOLVED]);
    attach(t, gl, TARGET_RESOLVED_COLOR, 1);
    gl->glBindFramebuffer(GL_FRAMEBUFFER, t->framebuffers[TARGET_DRAWN]);
    attach(t, gl, TARGET_COLOR, samples);
    attach(t, gl, TARGET_DEPTH, samples);
    return gl->glGetError() == GL_NO_ERROR &&
           gl->glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

static void destroy(const target *t, const gl_api *gl)
{
    gl->glDeleteFramebuffers(TARGET_FRAMEBUFFERS, t->framebuffers);
    gl->glDeleteRenderbuffers(TARGET_RENDERBUFFERS, t->renderbuffers);
}

bool target_resize(target *t, const gl_api *gl, int width, int height, int samples,
                   sheen_error *err)
{
    target resized = {.width = width, .height = height};
    GLint largest = 0;

    gl->glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &largest);
    if (MAX(width, height) > largest)
        return error_set(err, "a canvas cannot be %dx%d: this driver's limit is %d pixels a side",
                         width, height, largest);

    bool created = create(&resized, gl, samples);

    destroy(created ? t : &resized, gl);
    if (created)
        *t = resized;
    bind(t, gl, TARGET_DRAWN, TARGET_RESOLVED);
    return created || error_set(err, "cannot create the canvas: the driver is out of memory");
}

void target_resolve(const target *t, const gl_api *gl)
{
    bind(t, gl, TARGET_RESOLVED, TARGET_DRAWN);
    gl->glBlitFramebuffer(0, 0, t->width, t->height, 0, 0, t->width, t->height, GL_COLOR_BUFFER_BIT,
                          GL_NEAREST);
    bind(t, gl, TARGET_DRAWN, TARGET_RESOLVED);
}
