#include "egl/surface.h"

#include "egl/context.h"

static void clean_up_surface(egl_object *object)
{
    gles_drawable_release(((egl_surface *)object)->drawable);
}

static const egl_class surface_class = {sizeof(egl_surface), EGL_BAD_SURFACE, clean_up_surface};

egl_surface *surface_find(EGLDisplay display, EGLSurface handle)
{
    return display_find_object(display, &surface_class, handle);
}

/* ---- Pbuffers ---- */

static bool read_pbuffer_attribute(egl_surface *surface, EGLint name, EGLint value)
{
    switch (name) {
    case EGL_WIDTH:
        surface->width = value;
        return require(value >= 0, EGL_BAD_PARAMETER);
    case EGL_HEIGHT:
        surface->height = value;
        return require(value >= 0, EGL_BAD_PARAMETER);
    case EGL_LARGEST_PBUFFER:
        surface->largest_pbuffer = value != EGL_FALSE;
        return true;
    case EGL_TEXTURE_FORMAT:
    case EGL_TEXTURE_TARGET:
        return require(value == EGL_NO_TEXTURE, EGL_BAD_ATTRIBUTE);
    case EGL_MIPMAP_TEXTURE:
        return require(value == EGL_FALSE, EGL_BAD_ATTRIBUTE);
    case EGL_GL_COLORSPACE:
        return require(value == EGL_GL_COLORSPACE_LINEAR, EGL_BAD_MATCH);
    default:
        return fail(EGL_BAD_ATTRIBUTE);
    }
}

static bool init_pbuffer(egl_surface *surface, const egl_config *config, const EGLint *attributes)
{
    surface->config = config;
    surface->swap_behavior = EGL_BUFFER_PRESERVED;
    FOR_EACH_ATTRIBUTE(pair, attributes)
    {
        if (!read_pbuffer_attribute(surface, pair[0], pair[1]))
            return false;
    }
    if (surface->largest_pbuffer) {
        surface->width = MIN(surface->width, GLES_MAX_DRAWABLE_SIZE);
        surface->height = MIN(surface->height, GLES_MAX_DRAWABLE_SIZE);
    }
    if (MAX(surface->width, surface->height) <= GLES_MAX_DRAWABLE_SIZE)
        surface->drawable = gles_drawable_create(&(gles_drawable_desc){
            .width = surface->width,
            .height = surface->height,
            .multisampled = config->multisampled,
            .has_alpha = config->has_alpha,
            .has_depth = config->has_depth,
            .has_stencil = config->has_stencil,
        });
    return require(surface->drawable, EGL_BAD_ALLOC);
}

EGLSurface eglCreatePbufferSurface(EGLDisplay dpy, EGLConfig config, const EGLint *attrib_list)
{
    BEGIN_CALL();
    egl_display *display = display_find_initialized(dpy);
    const egl_config *found = display ? config_find(config) : NULL;
    egl_surface *surface = found ? display_create_object(display, &surface_class) : NULL;

    if (surface && init_pbuffer(surface, found, attrib_list))
        return surface;
    display_destroy_object(surface);
    return EGL_NO_SURFACE;
}

EGLBoolean eglDestroySurface(EGLDisplay dpy, EGLSurface surface)
{
    BEGIN_CALL();
    return display_destroy_object(surface_find(dpy, surface));
}

/* ---- Attributes ---- */

static bool query_surface(const egl_surface *surface, EGLint name, EGLint *value)
{
    const EGLint answers[][2] = {
        {EGL_CONFIG_ID, config_id(surface->config)},
        {EGL_GL_COLORSPACE, EGL_GL_COLORSPACE_LINEAR},
        {EGL_HEIGHT, surface->height},
        {EGL_HORIZONTAL_RESOLUTION, EGL_UNKNOWN},
        {EGL_LARGEST_PBUFFER, surface->largest_pbuffer},
        {EGL_MIPMAP_LEVEL, surface->mipmap_level},
        {EGL_MIPMAP_TEXTURE, EGL_FALSE},
        {EGL_MULTISAMPLE_RESOLVE, EGL_MULTISAMPLE_RESOLVE_DEFAULT},
        {EGL_PIXEL_ASPECT_RATIO, EGL_UNKNOWN},
        {EGL_RENDER_BUFFER, EGL_BACK_BUFFER},
        {EGL_SWAP_BEHAVIOR, surface->swap_behavior},
        {EGL_TEXTURE_FORMAT, EGL_NO_TEXTURE},
        {EGL_TEXTURE_TARGET, EGL_NO_TEXTURE},
        {EGL_VERTICAL_RESOLUTION, EGL_UNKNOWN},
        {EGL_VG_ALPHA_FORMAT, EGL_VG_ALPHA_FORMAT_NONPRE},
        {EGL_VG_COLORSPACE, EGL_VG_COLORSPACE_sRGB},
        {EGL_WIDTH, surface->width},
    };
    return answer_query(answers, COUNT_OF(answers), name, value);
}

EGLBoolean eglQuerySurface(EGLDisplay dpy, EGLSurface surface, EGLint attribute, EGLint *value)
{
    BEGIN_CALL();
    const egl_surface *found = surface_find(dpy, surface);

    return found && query_surface(found, attribute, value);
}

/* Fails as EGL asks when one of two values needs a bit that no config has. */
static bool require_plain_choice(EGLint value, EGLint plain, EGLint other)
{
    return require(value == plain, value == other ? EGL_BAD_MATCH : EGL_BAD_PARAMETER);
}

EGLBoolean eglSurfaceAttrib(EGLDisplay dpy, EGLSurface surface, EGLint attribute, EGLint value)
{
    BEGIN_CALL();
    egl_surface *found = surface_find(dpy, surface);

    if (!found)
        return EGL_FALSE;
    switch (attribute) {
    case EGL_MIPMAP_LEVEL:
        found->mipmap_level = value;
        return EGL_TRUE;
    case EGL_MULTISAMPLE_RESOLVE:
        return require_plain_choice(value, EGL_MULTISAMPLE_RESOLVE_DEFAULT,
                                    EGL_MULTISAMPLE_RESOLVE_BOX);
    case EGL_SWAP_BEHAVIOR:
        if (!require_plain_choice(value, EGL_BUFFER_DESTROYED, EGL_BUFFER_PRESERVED))
            return EGL_FALSE;
        found->swap_behavior = value;
        return EGL_TRUE;
    default:
        return fail(EGL_BAD_ATTRIBUTE);
    }
}

/* ---- Swapping ---- */

static bool can_swap(EGLDisplay display, EGLSurface handle)
{
    BEGIN_CALL();
    const egl_surface *surface = surface_find(display, handle);

    return surface &&
           require(this_thread.context && this_thread.context->draw == surface, EGL_BAD_SURFACE);
}

/* A pbuffer has nothing to show, but programs count on a swap to end their frame. */
EGLBoolean eglSwapBuffers(EGLDisplay dpy, EGLSurface surface)
{
    if (!can_swap(dpy, surface))
        return EGL_FALSE;
    gles_finish();
    return EGL_TRUE;
}

EGLBoolean eglSwapInterval(EGLDisplay dpy, EGLint interval UNUSED)
{
    BEGIN_CALL();
    return display_find_initialized(dpy) && require(this_thread.context, EGL_BAD_CONTEXT) &&
           require(this_thread.context->draw, EGL_BAD_SURFACE);
}
