/* sync.c: waiting for drawing. Making a fence finishes the queue, so every fence is signalled. */
#include "egl/context.h"

static const egl_class sync_class = {sizeof(egl_object), EGL_BAD_PARAMETER, NULL};

static egl_object *find_sync(EGLDisplay display, EGLSync handle)
{
    return display_find_object(display, &sync_class, handle);
}

static EGLSync create_fence(EGLDisplay handle, EGLenum type, attribute_list attributes,
                            EGLint bad_type_error)
{
    gles_finish();
    BEGIN_CALL();
    egl_display *display = display_find_initialized(handle);
    const egl_context *context = this_thread.context;

    if (display && require(type == EGL_SYNC_FENCE, bad_type_error) &&
        require(!attribute_next(&attributes, &(attribute){0}), EGL_BAD_ATTRIBUTE) &&
        require(context && context->object.display == display, EGL_BAD_MATCH))
        return display_create_object(display, &sync_class);
    return EGL_NO_SYNC;
}

EGLSync eglCreateSync(EGLDisplay dpy, EGLenum type, const EGLAttrib *attrib_list)
{
    return create_fence(dpy, type, (attribute_list){.wide = attrib_list}, EGL_BAD_PARAMETER);
}

EGLSyncKHR eglCreateSyncKHR(EGLDisplay dpy, EGLenum type, const EGLint *attrib_list)
{
    return create_fence(dpy, type, (attribute_list){.narrow = attrib_list}, EGL_BAD_ATTRIBUTE);
}

EGLBoolean eglDestroySync(EGLDisplay dpy, EGLSync sync)
{
    BEGIN_CALL();
    return display_destroy_object(find_sync(dpy, sync));
}

EGLint eglClientWaitSync(EGLDisplay dpy, EGLSync sync, EGLint flags UNUSED, EGLTime timeout UNUSED)
{
    BEGIN_CALL();
    return find_sync(dpy, sync) ? EGL_CONDITION_SATISFIED : EGL_FALSE;
}

EGLBoolean eglWaitSync(EGLDisplay dpy, EGLSync sync, EGLint flags)
{
    BEGIN_CALL();
    return find_sync(dpy, sync) && require(flags == 0, EGL_BAD_PARAMETER) &&
           require(this_thread.context, EGL_BAD_MATCH);
}

EGLBoolean eglGetSyncAttribKHR(EGLDisplay dpy, EGLSyncKHR sync, EGLint attribute, EGLint *value)
{
    static const EGLint answers[][2] = {
        {EGL_SYNC_CONDITION, EGL_SYNC_PRIOR_COMMANDS_COMPLETE},
        {EGL_SYNC_STATUS, EGL_SIGNALED},
        {EGL_SYNC_TYPE, EGL_SYNC_FENCE},
    };

    BEGIN_CALL();
    return find_sync(dpy, sync) && answer_query(answers, COUNT_OF(answers), attribute, value);
}

EGLBoolean eglGetSyncAttrib(EGLDisplay dpy, EGLSync sync, EGLint attribute, EGLAttrib *value)
{
    EGLint narrow = 0;

    if (!eglGetSyncAttribKHR(dpy, sync, attribute, &narrow) || !require(value, EGL_BAD_PARAMETER))
        return EGL_FALSE;
    *value = narrow;
    return EGL_TRUE;
}

EGLBoolean eglWaitClient(void)
{
    gles_finish();
    BEGIN_CALL();
    return EGL_TRUE;
}

EGLBoolean eglWaitGL(void)
{
    return eglWaitClient();
}

EGLBoolean eglWaitNative(EGLint engine)
{
    BEGIN_CALL();
    return require(!this_thread.context || engine == EGL_CORE_NATIVE_ENGINE, EGL_BAD_PARAMETER);
}
