/* diag.h: adds errors and warnings about one source to a log. */
#pragma once

#include "glsl/glsl.h"

/* For what is about a whole shader or program. */
#define GLSL_NOWHERE ((glsl_span){UINT32_MAX, 0})

/* Starts the help for what GLSL ES 1.00 lacks. */
#define GLSL_NEEDS_300 "that needs '#version 300 es'; "

typedef struct glsl_diags {
    arena *memory;
    glsl_log *log;
    const glsl_source *source;
    glsl_stage stage;
    bool muted; /* while the parser unwinds from a syntax error */
    bool last_dropped;
    uint32_t after_last_error; /* its offset, plus one: each place gets one error */
    glsl_diagnostic dropped;
} glsl_diags;

/* Runs a compile or link that allocates from the arena. False if memory ran out. */
bool glsl_run_guarded(arena *memory, void (*job)(void *), void *context);

/* The entry that it returns is valid until the next is added. */
glsl_diagnostic *glsl_report(glsl_diags *diags, glsl_severity severity, glsl_span span,
                             const char *format, ...) PRINTF_LIKE(4);
#define glsl_error(diags, ...) glsl_report(diags, GLSL_SEVERITY_ERROR, __VA_ARGS__)
#define glsl_warning(diags, ...) glsl_report(diags, GLSL_SEVERITY_WARNING, __VA_ARGS__)
#define glsl_note(diags, ...) glsl_report(diags, GLSL_SEVERITY_NOTE, __VA_ARGS__)

void glsl_help(glsl_diags *diags, glsl_diagnostic *entry, const char *format, ...) PRINTF_LIKE(3);

/* Ends the job that glsl_run_guarded is running, after an error that nothing can follow. */
_Noreturn void glsl_give_up(glsl_diags *diags);

/* Ends it as a failed allocation does. */
_Noreturn void glsl_out_of_memory(glsl_diags *diags);

/* Gives up with "WHAT (the limit is LIMIT)" if the count is past the limit. */
void glsl_check_limit(glsl_diags *diags, glsl_span span, int64_t count, int limit,
                      const char *what);

const char *glsl_stage_name(glsl_stage stage);
/* "uniform", "attribute", "constant" and so on. */
const char *glsl_describe_variable(glsl_stage stage, const glsl_variable *variable);
const char *glsl_precision_name(glsl_precision precision);
const char *glsl_packing_name(glsl_packing packing);

/* For what the language forbids and browsers allow. */
static inline glsl_severity glsl_habit_severity(const glsl_options *options)
{
    return options->allow_webgl_habits ? GLSL_SEVERITY_WARNING : GLSL_SEVERITY_ERROR;
}

static inline const char *glsl_plural(int count)
{
    return count == 1 ? "" : "s";
}
