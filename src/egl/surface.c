#include "egl/surface.h"

#include "egl/context.h"
#include "egl/window.h"

static void clean_up_surface(egl_object *object)
{
    const egl_surface *surface = (egl_surface *)object;

    gles_drawable_release(surface->drawable);
    x11_window_destroy(surface->window);
}

const egl_class surface_class = {sizeof(egl_surface), EGL_BAD_SURFACE, clean_up_surface};

egl_surface *surface_find(EGLDisplay display, EGLSurface handle)
{
    return display_find_object(display, &surface_class, handle);
}

/* ---- Creation ---- */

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
    default:
        return fail(EGL_BAD_ATTRIBUTE);
    }
}

static bool read_window_attribute(egl_surface *surface, EGLint name, EGLint value)
{
    surface->render_buffer = value;
    return require(name == EGL_RENDER_BUFFER &&
                       (value == EGL_BACK_BUFFER || value == EGL_SINGLE_BUFFER),
                   EGL_BAD_ATTRIBUTE);
}

static bool read_attribute(egl_surface *surface, EGLint type, EGLint name, EGLint value)
{
    switch (name) {
    case EGL_GL_COLORSPACE:
        return require_plain_choice(value, EGL_GL_COLORSPACE_LINEAR, EGL_GL_COLORSPACE_SRGB,
                                    EGL_BAD_ATTRIBUTE);
    case EGL_VG_ALPHA_FORMAT:
        return require_plain_choice(value, EGL_VG_ALPHA_FORMAT_NONPRE, EGL_VG_ALPHA_FORMAT_PRE,
                                    EGL_BAD_ATTRIBUTE);
    case EGL_VG_COLORSPACE:
        return require_plain_choice(value, EGL_VG_COLORSPACE_sRGB, EGL_VG_COLORSPACE_LINEAR,
                                    EGL_BAD_ATTRIBUTE);
    default:
        return type == EGL_WINDOW_BIT ? read_window_attribute(surface, name, value)
                                      : read_pbuffer_attribute(surface, name, value);
    }
}

egl_surface *surface_create(EGLDisplay display, EGLConfig config, EGLint type,
                            attribute_list attributes)
{
    const egl_config *found = display_find_initialized(display) ? config_find(config) : NULL;
    egl_surface *surface = found ? display_create_object(display, &surface_class) : NULL;

    if (!surface)
        return NULL;
    surface->config = found;
    surface->render_buffer = EGL_BACK_BUFFER;
    surface->swap_behavior = EGL_BUFFER_PRESERVED;
    for (attribute a; attribute_next(&attributes, &a);)
        if (!read_attribute(surface, type, a.name, a.value)) {
            display_destroy_object(surface);
            return NULL;
        }
    return surface;
}

bool surface_set_size(egl_surface *surface, int width, int height)
{
    const gles_drawable_desc desc = {
        .width = width,
        .height = height,
        .multisampled = surface->config->multisampled,
        .has_alpha = surface->config->has_alpha,
        .has_depth = surface->config->has_depth,
        .has_stencil = surface->config->has_stencil,
    };
    gl_framebuffer *drawable =
        MAX(width, height) <= GLES_MAX_DRAWABLE_SIZE ? gles_drawable_create(&desc) : NULL;

    if (!drawable)
        return false;
    gles_drawable_release(surface->drawable);
    surface->drawable = drawable;
    surface->width = width;
    surface->height = height;
    return true;
}

EGLSurface eglCreatePbufferSurface(EGLDisplay dpy, EGLConfig config, const EGLint *attrib_list)
{
    BEGIN_CALL();
    egl_surface *surface =
        surface_create(dpy, config, EGL_PBUFFER_BIT, (attribute_list){.narrow = attrib_list});

    if (!surface)
        return EGL_NO_SURFACE;

    int most = surface->largest_pbuffer ? GLES_MAX_DRAWABLE_SIZE : INT32_MAX;

    if (require(surface_set_size(surface, MIN(surface->width, most), MIN(surface->height, most)),
                EGL_BAD_ALLOC))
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

static bool query_size(const egl_surface *surface, EGLint name, EGLint *value)
{
    int width, height;

    if (!surface->window || !x11_window_size(surface->window, &width, &height)) {
        width = surface->width;
        height = surface->height;
    }

    const EGLint answers[][2] = {{EGL_WIDTH, width}, {EGL_HEIGHT, height}};

    return answer_query(answers, COUNT_OF(answers), name, value);
}

static bool is_about_pbuffers(EGLint name)
{
    return name == EGL_LARGEST_PBUFFER || name == EGL_MIPMAP_LEVEL || name == EGL_MIPMAP_TEXTURE ||
           name == EGL_TEXTURE_FORMAT || name == EGL_TEXTURE_TARGET;
}

static bool query_surface(const egl_surface *surface, EGLint name, EGLint *value)
{
    const EGLint answers[][2] = {
        {EGL_CONFIG_ID, config_id(surface->config)},
        {EGL_GL_COLORSPACE, EGL_GL_COLORSPACE_LINEAR},
        {EGL_HORIZONTAL_RESOLUTION, EGL_UNKNOWN},
        {EGL_LARGEST_PBUFFER, surface->largest_pbuffer},
        {EGL_MIPMAP_LEVEL, surface->mipmap_level},
        {EGL_MIPMAP_TEXTURE, EGL_FALSE},
        {EGL_MULTISAMPLE_RESOLVE, EGL_MULTISAMPLE_RESOLVE_DEFAULT},
        {EGL_PIXEL_ASPECT_RATIO, EGL_UNKNOWN},
        {EGL_RENDER_BUFFER, surface->render_buffer},
        {EGL_SWAP_BEHAVIOR, surface->swap_behavior},
        {EGL_TEXTURE_FORMAT, EGL_NO_TEXTURE},
        {EGL_TEXTURE_TARGET, EGL_NO_TEXTURE},
        {EGL_VERTICAL_RESOLUTION, EGL_UNKNOWN},
        {EGL_VG_ALPHA_FORMAT, EGL_VG_ALPHA_FORMAT_NONPRE},
        {EGL_VG_COLORSPACE, EGL_VG_COLORSPACE_sRGB},
    };

    if (name == EGL_WIDTH || name == EGL_HEIGHT)
        return query_size(surface, name, value);
    /* For a window, those leave the value as it is. */
    return (surface->window && is_about_pbuffers(name)) ||
           answer_query(answers, COUNT_OF(answers), name, value);
}

EGLBoolean eglQuerySurface(EGLDisplay dpy, EGLSurface surface, EGLint attribute, EGLint *value)
{
    BEGIN_CALL();
    const egl_surface *found = surface_find(dpy, surface);

    return found && query_surface(found, attribute, value);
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
                                    EGL_MULTISAMPLE_RESOLVE_BOX, EGL_BAD_PARAMETER);
    case EGL_SWAP_BEHAVIOR:
        if (!require(value == EGL_BUFFER_DESTROYED || value == EGL_BUFFER_PRESERVED,
                     EGL_BAD_PARAMETER))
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
    egl_surface *current = surface;

    if (!can_swap(dpy, surface))
        return EGL_FALSE;
    gles_finish();
    return !current->window || window_present(current);
}

/* A swap never waits for the screen. */
EGLBoolean eglSwapInterval(EGLDisplay dpy, EGLint interval UNUSED)
{
    BEGIN_CALL();
    return display_find_initialized(dpy) && require(this_thread.context, EGL_BAD_CONTEXT) &&
           require(this_thread.context->draw, EGL_BAD_SURFACE);
}
