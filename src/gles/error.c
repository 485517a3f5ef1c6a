#include "gles/error.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "gles/context.h"

static void raise_error(gl_context *ctx, GLenum code, const char *text)
{
    if (ctx->error == GL_NO_ERROR)
        ctx->error = code;
    debug_send(ctx,
               (debug_tag){GL_DEBUG_SOURCE_API_KHR, GL_DEBUG_TYPE_ERROR_KHR,
                           GL_DEBUG_SEVERITY_HIGH_KHR, code},
               text, strlen(text));
}

void report_error(gl_context *ctx, GLenum code, const char *format, ...)
{
    char text[MAX_MESSAGE_LENGTH];
    int length = snprintf(text, sizeof text, "%s: ", ctx->call);
    va_list args;

    va_start(args, format);
    vsnprintf(text + length, sizeof text - length, format, args);
    va_end(args);
    raise_error(ctx, code, text);
}

void report_bad_enum(gl_context *ctx, GLenum value, const char *expected)
{
    report_error(ctx, GL_INVALID_ENUM, "0x%04X is not %s", value, expected);
}

void report_fault(gl_context *ctx, const char *format, ...)
{
    gl_fault *fault = &ctx->fault;
    char text[sizeof fault->text];
    va_list args;

    va_start(args, format);
    vsnprintf(text, sizeof text, format, args);
    va_end(args);

    bool heard = fault->has_reader || (ctx->state.debug_output && ctx->debug.callback);
    bool repeats = fault->unread && strcmp(text, fault->text) == 0;

    if (!heard && !repeats)
        fprintf(stderr, "sheen: %s\n", text);
    /* A reader is told of the first fault, since later ones may follow from it. */
    if (!fault->unread || !fault->has_reader)
        memcpy(fault->text, text, sizeof text);
    fault->unread = true;
    raise_error(ctx, GL_OUT_OF_MEMORY, text);
}

void report_out_of_memory(gl_context *ctx, const char *wanted_for)
{
    report_fault(ctx, "out of memory for %s", wanted_for);
}

void report_loop_budget(gl_context *ctx, const char *label, raster_fault_kind where)
{
    const char *second_line = strchrnul(label, '\n');
    int vertex_length = where == RASTER_FRAGMENT_BUDGET ? 0 : (int)(second_line - label);
    const char *fragment = where == RASTER_VERTEX_BUDGET || !*second_line ? "" : second_line + 1;

    report_fault(ctx,
                 "%.*s%s%s: stopped after %" PRIu32 " turns of its loops, so the picture is "
                 "incomplete; if the loops do end, set SHEEN_LOOP_BUDGET to a larger number",
                 vertex_length, label, vertex_length && *fragment ? " or " : "", fragment,
                 ctx->group->loop_budget);
}

void report_queue_fault(gl_context *ctx)
{
    raster_fault fault;

    if (!raster_take_fault(ctx->queue, &fault))
        return;
    if (fault.kind == RASTER_OUT_OF_MEMORY)
        report_out_of_memory(ctx, "drawing, so the picture is incomplete");
    else
        report_loop_budget(ctx, fault.label, fault.kind);
}

GLenum glGetError(void)
{
    ENTER_OR(ctx, GL_NO_ERROR);
    report_queue_fault(ctx);

    GLenum error = ctx->error;

    ctx->error = GL_NO_ERROR;
    return error;
}

const char *glGetFaultSHEEN(void)
{
    ENTER_OR(ctx, NULL);
    gl_fault *fault = &ctx->fault;

    fault->has_reader = true;
    context_finish(ctx);
    if (!fault->unread)
        return NULL;
    fault->unread = false;
    return memcpy(fault->last_read, fault->text, sizeof fault->text);
}
