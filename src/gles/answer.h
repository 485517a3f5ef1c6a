/* answer.h: the result of a query, and GL's rules for giving it in another type than its own. */
#pragma once

#include "gles/api.h"

typedef enum answer_type {
    ANSWER_BOOL,
    ANSWER_INT,
    ANSWER_UINT,
    ANSWER_SIZE, /* a size_t, which a GLint gives as much of as it can */
    ANSWER_FLOAT,
    ANSWER_FRACTION, /* a float from 0 to 1, which fills the range of an integer */
} answer_type;

typedef struct gl_answer {
    answer_type type;
    int count;
    double values[40];
} gl_answer;

/* For a query that raised an error: it writes nothing. */
#define NO_ANSWER ((gl_answer){0})

gl_answer answer_from(answer_type type, int count, const void *values);
gl_answer answer_integer(GLuint value);
gl_answer answer_size(size_t size);

void answer_as_booleans(gl_answer answer, GLboolean *booleans);
void answer_as_integers(gl_answer answer, GLint *integers);
void answer_as_wide_integers(gl_answer answer, GLint64 *integers);
void answer_as_floats(gl_answer answer, GLfloat *floats);
