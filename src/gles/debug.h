/* debug.h: KHR_debug's messages, filters and groups. */
#pragma once

#include "gles/api.h"
#include "gles/gles.h"

typedef struct debug_tag {
    GLenum source, type, severity;
    GLuint id;
} debug_tag;

typedef struct debug_message {
    debug_tag tag;
    char *text;
} debug_message;

/* From glDebugMessageControl. The last rule that matches a message decides it. */
typedef struct debug_rule {
    debug_tag pattern; /* GL_DONT_CARE matches anything */
    bool any_id;
    bool enabled;
} debug_rule;

typedef struct debug_group {
    debug_message message;
    size_t first_rule; /* rules from here on end with the group */
} debug_group;

/* Zero-initialise one to start. */
typedef struct gl_debug {
    GLDEBUGPROCKHR callback;
    const void *callback_data;
    debug_message log[MAX_LOGGED_MESSAGES]; /* oldest first */
    int log_count;
    debug_group groups[MAX_DEBUG_GROUPS]; /* the first is the default group */
    int top_group;
    debug_rule *rules;
    size_t rule_count;
} gl_debug;

/* Passes a message to the callback or the log, cut to the longest that is allowed. */
void debug_send(gl_context *ctx, debug_tag tag, const char *text, size_t length);

void debug_free(gl_debug *debug);
