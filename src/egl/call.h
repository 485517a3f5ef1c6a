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

/* Of two valid values, only the plain one is on offer. A third is the error `invalid`. */
static inline bool require_plain_choice(EGLint value, EGLint plain, EGLint other, EGLint invalid)
{
    return require(value == plain, value == other ? EGL_BAD_MATCH : invalid);
}

/* Some calls take lists of EGLint and some of EGLAttrib. At most one of these is set. */
typedef struct attribute_list {
    const EGLint *narrow;
    const EGLAttrib *wide;
} attribute_list;

typedef struct attribute {
    EGLAttrib name, value;
} attribute;

/* Takes the first attribute off the list, or returns false at its end. */
bool attribute_next(attribute_list *list, attribute *next);

/* Answers a query from pairs of a name and its value, or fails. */
bool answer_query(const EGLint answers[][2], size_t count, EGLint name, EGLint *value);
