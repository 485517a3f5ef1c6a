#include "glsl/diag.h"

enum { OUT_OF_MEMORY = 1 /* as the arena jumps */, GAVE_UP };

bool glsl_run_guarded(arena *memory, void (*job)(void *), void *context)
{
    jmp_buf escape;

    memory->on_failure = &escape;
    switch (setjmp(escape)) {
    case OUT_OF_MEMORY:
        memory->on_failure = NULL;
        return false;
    case GAVE_UP:
        break;
    default:
        job(context);
    }
    memory->on_failure = NULL;
    return true;
}

void glsl_give_up(glsl_diags *diags)
{
    longjmp(*diags->memory->on_failure, GAVE_UP);
}

void glsl_out_of_memory(glsl_diags *diags)
{
    longjmp(*diags->memory->on_failure, OUT_OF_MEMORY);
}

static glsl_diagnostic *append(glsl_diags *diags, glsl_severity severity, glsl_span span,
                               const char *message)
{
    glsl_log *log = diags->log;
    glsl_diagnostic entry = {.severity = severity, .stage = diags->stage, .message = message};

    if (span.offset != GLSL_NOWHERE.offset)
        entry.location = glsl_locate(diags->source, span);
    ARENA_PUSH(diags->memory, log->entries, log->count, entry);
    log->error_count += severity == GLSL_SEVERITY_ERROR;
    log->warning_count += severity == GLSL_SEVERITY_WARNING;
    return &log->entries[log->count - 1];
}

static bool should_drop(const glsl_diags *diags, glsl_severity severity, glsl_span span)
{
    if (diags->muted)
        return true;
    if (severity == GLSL_SEVERITY_ERROR)
        return span.offset != GLSL_NOWHERE.offset && span.offset + 1 == diags->after_last_error;
    if (severity == GLSL_SEVERITY_WARNING)
        return diags->log->warning_count == GLSL_MAX_DIAGNOSTICS;
    return diags->last_dropped;
}

glsl_diagnostic *glsl_report(glsl_diags *diags, glsl_severity severity, glsl_span span,
                             const char *format, ...)
{
    va_list args;

    diags->last_dropped = should_drop(diags, severity, span);
    if (diags->last_dropped)
        return &diags->dropped;
    if (severity == GLSL_SEVERITY_ERROR) {
        if (diags->log->error_count == GLSL_MAX_DIAGNOSTICS) {
            append(diags, severity, GLSL_NOWHERE, "too many errors; stopping here");
            glsl_give_up(diags);
        }
        diags->after_last_error = span.offset + 1;
    }
    va_start(args, format);
    const char *message = arena_vprintf(diags->memory, format, args);
    va_end(args);
    return append(diags, severity, span, message);
}

void glsl_help(glsl_diags *diags, glsl_diagnostic *entry, const char *format, ...)
{
    va_list args;

    if (entry == &diags->dropped)
        return;
    va_start(args, format);
    entry->help = arena_vprintf(diags->memory, format, args);
    va_end(args);
}

void glsl_check_limit(glsl_diags *diags, glsl_span span, int64_t count, int limit, const char *what)
{
    if (count <= limit)
        return;
    append(diags, GLSL_SEVERITY_ERROR, span,
           arena_printf(diags->memory, "%s (the limit is %d)", what, limit));
    glsl_give_up(diags);
}

const char *glsl_stage_name(glsl_stage stage)
{
    return stage == GLSL_VERTEX ? "vertex shader" : "fragment shader";
}

const char *glsl_describe_variable(glsl_stage stage, const glsl_variable *variable)
{
    switch (variable->storage) {
    case GLSL_STORAGE_CONST:
        return "constant";
    case GLSL_STORAGE_UNIFORM:
        return "uniform";
    case GLSL_STORAGE_BLOCK:
        return "uniform block";
    case GLSL_STORAGE_INPUT:
        return variable->builtin ? "input" : stage == GLSL_VERTEX ? "attribute" : "varying";
    case GLSL_STORAGE_OUTPUT:
        return variable->builtin || stage == GLSL_FRAGMENT ? "output" : "varying";
    default:
        return variable->read_only ? "const parameter" : "variable";
    }
}

const char *glsl_precision_name(glsl_precision precision)
{
    return (const char *const[]){"", "lowp", "mediump", "highp"}[precision];
}

const char *glsl_packing_name(glsl_packing packing)
{
    return (const char *const[]){"shared", "packed", "std140"}[packing];
}
