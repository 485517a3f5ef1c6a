/* error.h: raising GL errors, each with a message that names its cause. */
#pragma once

#include "base/macros.h"
#include "gles/api.h"
#include "gles/gles.h"

/* Sets the error flag, and sends KHR_debug the message after the name of the current call. */
__attribute__((cold)) void report_error(gl_context *ctx, GLenum code, const char *format, ...)
    PRINTF_LIKE(3);

/* Whether the condition holds. If it does not, these raise their error. */
#define CHECK(ctx, condition, code, ...)                                                           \
    ((condition) || (report_error(ctx, code, __VA_ARGS__), false))
#define CHECK_VALUE(ctx, condition, ...) CHECK(ctx, condition, GL_INVALID_VALUE, __VA_ARGS__)
#define CHECK_OPERATION(ctx, condition, ...)                                                       \
    CHECK(ctx, condition, GL_INVALID_OPERATION, __VA_ARGS__)

/* `expected` completes "0x1234 is not". */
__attribute__((cold)) void report_bad_enum(gl_context *ctx, GLenum value, const char *expected);

static inline bool check_enum(gl_context *ctx, bool valid, GLenum value, const char *expected)
{
    if (!valid)
        report_bad_enum(ctx, value, expected);
    return valid;
}

static inline bool check_not_negative(gl_context *ctx, long value, const char *what)
{
    return CHECK_VALUE(ctx, value >= 0, "%s is negative (%ld)", what, value);
}

static inline bool check_size(gl_context *ctx, GLsizei width, GLsizei height)
{
    return check_not_negative(ctx, width, "the width") &&
           check_not_negative(ctx, height, "the height");
}

/* Faults are failures that are no misuse of the API, and that leave the picture wrong. They raise
 * GL_OUT_OF_MEMORY, and are printed if the program has no other way to learn their cause. */
__attribute__((cold)) void report_fault(gl_context *ctx, const char *format, ...) PRINTF_LIKE(2);
__attribute__((cold)) void report_out_of_memory(gl_context *ctx, const char *wanted_for);

/* The label has a line that names each shader. Both are blamed unless `where` names a stage. */
__attribute__((cold)) void report_loop_budget(gl_context *ctx, const char *label,
                                              raster_fault_kind where);

/* Reports what went wrong in drawing that has run since the last call. */
void report_queue_fault(gl_context *ctx);
