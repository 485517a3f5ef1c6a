#include "egl/call.h"

#include <pthread.h>

_Thread_local egl_thread this_thread;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static void take_lock(void)
{
    pthread_mutex_lock(&lock);
}

static void drop_lock(void)
{
    pthread_mutex_unlock(&lock);
}

/* A fork waits for other threads' calls to end, so that the child finds every display whole. */
__attribute__((constructor)) static void prepare_for_forks(void)
{
    pthread_atfork(take_lock, drop_lock, drop_lock);
}

bool call_begin(void)
{
    this_thread.error = 0;
    take_lock();
    return true;
}

void call_end(bool *begun UNUSED)
{
    drop_lock();
}

bool attribute_next(attribute_list *list, attribute *next)
{
    if (list->narrow && list->narrow[0] != EGL_NONE) {
        *next = (attribute){list->narrow[0], list->narrow[1]};
        list->narrow += 2;
        return true;
    }
    if (list->wide && list->wide[0] != EGL_NONE) {
        *next = (attribute){list->wide[0], list->wide[1]};
        list->wide += 2;
        return true;
    }
    return false;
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
