#include "gles/answer.h"

#include <math.h>
#include <string.h>

#include "gles/state.h"

static double read_value(answer_type type, const void *values, int index)
{
    float real;

    if (type == ANSWER_BOOL)
        return ((const bool *)values)[index];
    if (type == ANSWER_INT)
        return ((const GLint *)values)[index];
    if (type == ANSWER_UINT)
        return ((const GLuint *)values)[index];
    if (type == ANSWER_SIZE)
        return (double)((const size_t *)values)[index];
    memcpy(&real, (const float *)values + index, sizeof real);
    return type == ANSWER_FRACTION ? saturate(real) : real;
}

gl_answer answer_from(answer_type type, int count, const void *values)
{
    gl_answer answer = {.type = type, .count = count};

    for (int i = 0; i < count; i++)
        answer.values[i] = read_value(type, values, i);
    return answer;
}

gl_answer answer_integer(GLuint value)
{
    return answer_from(ANSWER_UINT, 1, &value);
}

gl_answer answer_size(size_t size)
{
    return answer_from(ANSWER_SIZE, 1, &size);
}

void answer_as_booleans(gl_answer answer, GLboolean *booleans)
{
    for (int i = 0; booleans && i < answer.count; i++)
        booleans[i] = answer.values[i] != 0;
}

static GLint to_integer(answer_type type, double value)
{
    if (type == ANSWER_UINT)
        return (GLint)(GLuint)value; /* a mask keeps its bits */
    if (type == ANSWER_FRACTION)
        value *= INT32_MAX;
    return (GLint)lround(fmin(fmax(value, INT32_MIN), INT32_MAX));
}

void answer_as_integers(gl_answer answer, GLint *integers)
{
    for (int i = 0; integers && i < answer.count; i++)
        integers[i] = to_integer(answer.type, answer.values[i]);
}

static GLint64 to_wide_integer(answer_type type, double value)
{
    const double largest = 0x1p63 - 1024; /* the last double that fits */

    if (type == ANSWER_FRACTION)
        return to_integer(type, value);
    return llround(fmin(fmax(value, -largest), largest));
}

void answer_as_wide_integers(gl_answer answer, GLint64 *integers)
{
    for (int i = 0; integers && i < answer.count; i++)
        integers[i] = to_wide_integer(answer.type, answer.values[i]);
}

void answer_as_floats(gl_answer answer, GLfloat *floats)
{
    for (int i = 0; floats && i < answer.count; i++)
        floats[i] = (GLfloat)answer.values[i];
}
