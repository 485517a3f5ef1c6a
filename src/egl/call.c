#include "egl/call.h"

#include <pthread.h>

_Thread_local egl_thread this_thread;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

bool call_begin(void)
{
    this_thread.error = 0;
    return pthread_mutex_lock(&lock) == 0;
}

void call_end(bool *begun UNUSED)
{
    pthread_mutex_unlock(&lock);
}

bool answer_query(const EGLint answers[][2], size_t count, EGLint name, EGLint *value)
{
    for (size_t i = 0; i < count; i++)
        if (answers[i][0] == name) {
            if (value)
                *value = answers[i][1];
            return require(value, EGL_BAD_PARAMETER);
        }
    return fail(EGL_BAD_ATTRIBUTE);
}

EGLint eglGetError(void)
{
    EGLint error = this_thread.error;

    this_thread.error = 0;
    return error ? error : EGL_SUCCESS;
}

EGLBoolean eglBindAPI(EGLenum api)
{
    BEGIN_CALL();
    return require(api == EGL_OPENGL_ES_API, EGL_BAD_PARAMETER);
}

EGLenum eglQueryAPI(void)
{
    BEGIN_CALL();
    return EGL_OPENGL_ES_API;
}
