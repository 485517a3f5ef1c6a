#include "egl/context.h"

#include <pthread.h>
#include <unistd.h>

#include "base/witness.h"
#include "egl/window.h"

/* A forked child abandons its parent's contexts: a thread that it lacks may hold their lock. */
static void clean_up_context(egl_object *object)
{
    const egl_context *context = (egl_context *)object;

    if (context->gl && context->process == getpid())
        gles_context_destroy(context->gl);
}

static const egl_class context_class = {sizeof(egl_context), EGL_BAD_CONTEXT, clean_up_context};

egl_context *context_find(EGLDisplay display, EGLContext handle)
{
    return display_find_object(display, &context_class, handle);
}

/* ---- Creation ---- */

typedef struct context_request {
    gles_context_desc desc;
    EGLint major_version, minor_version;
} context_request;

static bool read_attribute(context_request *request, EGLint name, EGLint value)
{
    switch (name) {
    case EGL_CONTEXT_MAJOR_VERSION:
        request->major_version = value;
        return true;
    case EGL_CONTEXT_MINOR_VERSION:
        request->minor_version = value;
        return true;
    case EGL_CONTEXT_OPENGL_DEBUG:
        request->desc.debug = value;
        return require(value == EGL_FALSE || value == EGL_TRUE, EGL_BAD_ATTRIBUTE);
    case EGL_CONTEXT_FLAGS_KHR:
        request->desc.debug = value & EGL_CONTEXT_OPENGL_DEBUG_BIT_KHR;
        return require(!(value & ~EGL_CONTEXT_OPENGL_DEBUG_BIT_KHR), EGL_BAD_ATTRIBUTE);
    case EGL_CONTEXT_OPENGL_ROBUST_ACCESS:
        return require_plain_choice(value, EGL_FALSE, EGL_TRUE, EGL_BAD_ATTRIBUTE);
    case EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY:
        return require_plain_choice(value, EGL_NO_RESET_NOTIFICATION, EGL_LOSE_CONTEXT_ON_RESET,
                                    EGL_BAD_ATTRIBUTE);
    case EGL_CONTEXT_RELEASE_BEHAVIOR_KHR:
        request->desc.keeps_queue_on_release = value == EGL_CONTEXT_RELEASE_BEHAVIOR_NONE_KHR;
        return require(request->desc.keeps_queue_on_release ||
                           value == EGL_CONTEXT_RELEASE_BEHAVIOR_FLUSH_KHR,
                       EGL_BAD_ATTRIBUTE);
    default:
        return fail(EGL_BAD_ATTRIBUTE);
    }
}

/* Every context is ES 3.0, which serves a program that asks for 2.0 as well. */
static bool check_version(const context_request *request, const egl_config *config)
{
    int major = request->major_version, minor = request->minor_version;
    bool needs_another_config = config && major == 1 && (minor == 0 || minor == 1);

    return require((major == 2 || major == 3) && minor == 0,
                   needs_another_config ? EGL_BAD_CONFIG : EGL_BAD_MATCH);
}

static bool init_context(egl_context *context, EGLConfig config, EGLContext share,
                         attribute_list attributes)
{
    const egl_context *sharer = share ? context_find(context->object.display, share) : NULL;
    context_request request = {
        .desc = {.share = sharer ? sharer->gl : NULL, .before_drawing = window_begin_frame},
        .major_version = 1,
    };

    context->config = config ? config_find(config) : NULL;
    if ((config && !context->config) || (share && !sharer))
        return false;
    for (attribute a; attribute_next(&attributes, &a);)
        if (!read_attribute(&request, a.name, a.value))
            return false;
    if (!check_version(&request, context->config))
        return false;
    context->process = getpid();
    context->keeps_queue_on_release = request.desc.keeps_queue_on_release;
    context->gl = gles_context_create(&request.desc);
    return require(context->gl, EGL_BAD_ALLOC);
}

EGLContext eglCreateContext(EGLDisplay dpy, EGLConfig config, EGLContext share_context,
                            const EGLint *attrib_list)
{
    BEGIN_CALL();
    egl_display *display = display_find_initialized(dpy);
    egl_context *context = display ? display_create_object(display, &context_class) : NULL;

    if (context &&
        init_context(context, config, share_context, (attribute_list){.narrow = attrib_list})) {
        witness_sign();
        return context;
    }
    display_destroy_object(context);
    return EGL_NO_CONTEXT;
}

EGLBoolean eglDestroyContext(EGLDisplay dpy, EGLContext ctx)
{
    BEGIN_CALL();
    return display_destroy_object(context_find(dpy, ctx));
}

EGLBoolean eglQueryContext(EGLDisplay dpy, EGLContext ctx, EGLint attribute, EGLint *value)
{
    BEGIN_CALL();
    const egl_context *context = context_find(dpy, ctx);

    if (!context)
        return EGL_FALSE;

    const EGLint answers[][2] = {
        {EGL_CONFIG_ID, config_id(context->config)},
        {EGL_CONTEXT_CLIENT_TYPE, EGL_OPENGL_ES_API},
        {EGL_CONTEXT_CLIENT_VERSION, 3},
        {EGL_RENDER_BUFFER, context->draw ? EGL_BACK_BUFFER : EGL_NONE},
    };
    return answer_query(answers, COUNT_OF(answers), attribute, value);
}

/* ---- The current context ---- */

/* It comes before the lock is taken, so that other threads need not wait for the drawing. */
static void finish_before_release(EGLContext next, EGLSurface draw, EGLSurface read)
{
    const egl_context *current = this_thread.context;

    if (current && !current->keeps_queue_on_release &&
        (current != next || current->draw != draw || current->read != read))
        gles_finish();
}

static void set_bindings(egl_context *context, bool is_current)
{
    context->is_current = is_current;
    if (context->draw)
        context->draw->bound_to = context->read->bound_to = is_current ? context : NULL;
}

static void release_thread(void *context UNUSED)
{
    eglReleaseThread();
}

/* Otherwise a thread that ends would keep its context and surfaces from all others, for good. */
static void release_when_thread_ends(egl_context *context)
{
    static pthread_key_t key;
    static bool has_key;

    has_key = has_key || pthread_key_create(&key, release_thread) == 0;
    if (has_key)
        pthread_setspecific(key, context);
}

static void make_current(egl_context *context, egl_surface *draw, egl_surface *read)
{
    egl_context *old = this_thread.context;

    display_retain_object(context);
    display_retain_object(draw);
    display_retain_object(read);
    gles_make_current(context ? context->gl : NULL, draw ? draw->drawable : NULL,
                      read ? read->drawable : NULL);
    if (old) {
        set_bindings(old, false);
        display_release_object(old->draw);
        display_release_object(old->read);
        old->draw = old->read = NULL;
    }
    if (context) {
        context->draw = draw;
        context->read = read;
        set_bindings(context, true);
    }
    this_thread.context = context;
    release_when_thread_ends(context);
    display_release_object(old);
}

static bool can_bind(const egl_context *context, const egl_surface *surface)
{
    return surface &&
           require(!surface->bound_to || surface->bound_to == this_thread.context,
                   EGL_BAD_ACCESS) &&
           require(!context->config || context->config == surface->config, EGL_BAD_MATCH);
}

static bool bind_context(EGLDisplay display, EGLContext handle, EGLSurface draw, EGLSurface read)
{
    egl_context *context = context_find(display, handle);

    if (!context ||
        !require(!context->is_current || context == this_thread.context, EGL_BAD_ACCESS) ||
        !require(!draw == !read, EGL_BAD_MATCH))
        return false;
    if (draw && (!can_bind(context, surface_find(display, draw)) ||
                 !can_bind(context, surface_find(display, read))))
        return false;
    window_follow_size(draw);
    make_current(context, draw, read);
    return true;
}

EGLBoolean eglMakeCurrent(EGLDisplay dpy, EGLSurface draw, EGLSurface read, EGLContext ctx)
{
    finish_before_release(ctx, draw, read);
    BEGIN_CALL();
    if (ctx)
        return bind_context(dpy, ctx, draw, read);
    /* A context can be released after its display was terminated. */
    if (!display_find(dpy) || !require(!draw && !read, EGL_BAD_MATCH))
        return EGL_FALSE;
    make_current(NULL, NULL, NULL);
    return EGL_TRUE;
}

EGLBoolean eglReleaseThread(void)
{
    finish_before_release(NULL, NULL, NULL);
    BEGIN_CALL();
    make_current(NULL, NULL, NULL);
    return EGL_TRUE;
}

/* These need no lock, and some programs call them before every draw. */
static egl_context *query_current(void)
{
    this_thread.error = 0;
    return this_thread.context;
}

EGLContext eglGetCurrentContext(void)
{
    return query_current();
}

EGLDisplay eglGetCurrentDisplay(void)
{
    const egl_context *context = query_current();

    return context ? context->object.display : EGL_NO_DISPLAY;
}

EGLSurface eglGetCurrentSurface(EGLint readdraw)
{
    const egl_context *context = query_current();

    if (!require(readdraw == EGL_DRAW || readdraw == EGL_READ, EGL_BAD_PARAMETER) || !context)
        return EGL_NO_SURFACE;
    return readdraw == EGL_DRAW ? context->draw : context->read;
}
