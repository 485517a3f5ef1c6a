/* call.h: what every EGL call starts with: the lock, the thread's state, and its error. */
#pragma once

#define EGL_NO_X11
#define EGL_EGLEXT_PROTOTYPES
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include "base/macros.h"
#include "gles/gles.h"

typedef struct egl_context egl_context;

/* Zero is a new thread's state. */
typedef struct egl_thread {
    EGLint error; /* of its last call; 0 for EGL_SUCCESS */
    egl_context *context;
} egl_thread;

extern _Thread_local egl_thread this_thread;

bool call_begin(void);
void call_end(bool *begun);

/* The first line of an entry point. It clears the error, and holds the one lock that guards all
 * displays and their objects until the function returns. */
#define BEGIN_CALL() __attribute__((cleanup(call_end), unused)) bool call_begun = call_begin()

/* Sets the thread's error, and returns false. */
static inline bool fail(EGLint error)
{
    this_thread.error = error;
    return false;
}

/* Whether the condition holds. If it does not, it sets the thread's error. */
static inline bool require(bool condition, EGLint error)
{
    return condition || fail(error);
}

/* Visits the pairs of an attribute list, which may be NULL: pair[0] is a name, pair[1] a value. */
#define FOR_EACH_ATTRIBUTE(pair, list)                                                             \
    for (__typeof__(list) pair = (list); (pair) && (pair)[0] != EGL_NONE; (pair) += 2)

#define HAS_NO_ATTRIBUTES(list) (!(list) || (list)[0] == EGL_NONE)

/* Answers a query from pairs of a name and its value, or fails. */
bool answer_query(const EGLint answers[][2], size_t count, EGLint name, EGLint *value);
