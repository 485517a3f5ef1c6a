#include "gles/debug.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gles/context.h"
#include "gles/text.h"

static bool field_matches(GLenum pattern, GLenum value)
{
    return pattern == GL_DONT_CARE || pattern == value;
}

static bool rule_matches(const debug_rule *rule, debug_tag tag)
{
    return field_matches(rule->pattern.source, tag.source) &&
           field_matches(rule->pattern.type, tag.type) &&
           field_matches(rule->pattern.severity, tag.severity) &&
           (rule->any_id || rule->pattern.id == tag.id);
}

static bool is_wanted(const gl_debug *debug, debug_tag tag)
{
    for (size_t i = debug->rule_count; i-- > 0;)
        if (rule_matches(&debug->rules[i], tag))
            return debug->rules[i].enabled;
    return tag.severity != GL_DEBUG_SEVERITY_LOW_KHR;
}

void debug_send(gl_context *ctx, debug_tag tag, const char *text, size_t length)
{
    gl_debug *debug = &ctx->debug;
    char line[MAX_MESSAGE_LENGTH];

    if (!ctx->state.debug_output || !is_wanted(debug, tag))
        return;
    length = snprintf(line, sizeof line, "%.*s", (int)MIN(length, sizeof line - 1), text);
    if (debug->callback) {
        debug->callback(tag.source, tag.type, tag.id, tag.severity, (GLsizei)length, line,
                        debug->callback_data);
    } else if (debug->log_count < MAX_LOGGED_MESSAGES) {
        char *copy = strdup(line);

        if (copy)
            debug->log[debug->log_count++] = (debug_message){tag, copy};
    }
}

void debug_free(gl_debug *debug)
{
    for (int i = 0; i < debug->log_count; i++)
        free(debug->log[i].text);
    for (int i = 1; i <= debug->top_group; i++)
        free(debug->groups[i].message.text);
    free(debug->rules);
}

static bool is_source(GLenum source)
{
    return source >= GL_DEBUG_SOURCE_API_KHR && source <= GL_DEBUG_SOURCE_OTHER_KHR;
}

static bool is_type(GLenum type)
{
    return (type >= GL_DEBUG_TYPE_ERROR_KHR && type <= GL_DEBUG_TYPE_OTHER_KHR) ||
           (type >= GL_DEBUG_TYPE_MARKER_KHR && type <= GL_DEBUG_TYPE_POP_GROUP_KHR);
}

static bool is_severity(GLenum severity)
{
    return (severity >= GL_DEBUG_SEVERITY_HIGH_KHR && severity <= GL_DEBUG_SEVERITY_LOW_KHR) ||
           severity == GL_DEBUG_SEVERITY_NOTIFICATION_KHR;
}

static bool check_own_message(gl_context *ctx, GLenum source, size_t length)
{
    return check_enum(ctx,
                      source == GL_DEBUG_SOURCE_APPLICATION_KHR ||
                          source == GL_DEBUG_SOURCE_THIRD_PARTY_KHR,
                      source, "a source that programs may use") &&
           CHECK_VALUE(ctx, length < MAX_MESSAGE_LENGTH, "a message must be shorter than %d bytes",
                       MAX_MESSAGE_LENGTH);
}

/* A rule replaces its twin in the same group, so that switching back and forth takes no memory. */
static void add_rule(gl_context *ctx, debug_rule rule)
{
    gl_debug *debug = &ctx->debug;
    size_t kept = debug->groups[debug->top_group].first_rule;

    for (size_t i = kept; i < debug->rule_count; i++)
        if (debug->rules[i].any_id != rule.any_id ||
            memcmp(&debug->rules[i].pattern, &rule.pattern, sizeof rule.pattern) != 0)
            debug->rules[kept++] = debug->rules[i];

    debug_rule *rules = reallocarray(debug->rules, kept + 1, sizeof rule);

    debug->rule_count = kept;
    if (!rules) {
        report_out_of_memory(ctx, "a debug filter");
        return;
    }
    debug->rules = rules;
    debug->rules[debug->rule_count++] = rule;
}

void glDebugMessageControlKHR(GLenum source, GLenum type, GLenum severity, GLsizei count,
                              const GLuint *ids, GLboolean enabled)
{
    ENTER(ctx);
    bool can_name_ids = source != GL_DONT_CARE && type != GL_DONT_CARE && severity == GL_DONT_CARE;

    if (!check_enum(ctx, source == GL_DONT_CARE || is_source(source), source, "a message source") ||
        !check_enum(ctx, type == GL_DONT_CARE || is_type(type), type, "a message type") ||
        !check_enum(ctx, severity == GL_DONT_CARE || is_severity(severity), severity,
                    "a severity") ||
        !check_not_negative(ctx, count, "the count") ||
        !CHECK_OPERATION(ctx, count == 0 || can_name_ids,
                         "a list of ids needs a source, a type, and GL_DONT_CARE as its severity"))
        return;
    if (count == 0)
        add_rule(ctx, (debug_rule){{source, type, severity, 0}, true, enabled});
    for (GLsizei i = 0; ids && i < count; i++)
        add_rule(ctx, (debug_rule){{source, type, severity, ids[i]}, false, enabled});
}

void glDebugMessageInsertKHR(GLenum source, GLenum type, GLuint id, GLenum severity, GLsizei length,
                             const GLchar *buf)
{
    ENTER(ctx);
    size_t size = text_length(buf, length);

    if (check_own_message(ctx, source, size) &&
        check_enum(ctx, is_type(type), type, "a message type") &&
        check_enum(ctx, is_severity(severity), severity, "a severity"))
        debug_send(ctx, (debug_tag){source, type, severity, id}, buf ? buf : "", size);
}

void glDebugMessageCallbackKHR(GLDEBUGPROCKHR callback, const void *userParam)
{
    ENTER(ctx);
    ctx->debug.callback = callback;
    ctx->debug.callback_data = userParam;
}

static void put_if_wanted(GLuint *array, GLuint index, GLuint value)
{
    if (array)
        array[index] = value;
}

GLuint glGetDebugMessageLogKHR(GLuint count, GLsizei bufSize, GLenum *sources, GLenum *types,
                               GLuint *ids, GLenum *severities, GLsizei *lengths,
                               GLchar *messageLog)
{
    ENTER_OR(ctx, 0);
    gl_debug *debug = &ctx->debug;
    GLuint taken = 0;

    if (messageLog && !check_not_negative(ctx, bufSize, "the buffer's size"))
        return 0;
    for (; taken < MIN(count, (GLuint)debug->log_count); taken++) {
        debug_message *message = &debug->log[taken];
        GLsizei size = (GLsizei)strlen(message->text) + 1;

        if (messageLog) {
            if (size > bufSize)
                break;
            messageLog = mempcpy(messageLog, message->text, size);
            bufSize -= size;
        }
        put_if_wanted(sources, taken, message->tag.source);
        put_if_wanted(types, taken, message->tag.type);
        put_if_wanted(ids, taken, message->tag.id);
        put_if_wanted(severities, taken, message->tag.severity);
        put_if_wanted((GLuint *)lengths, taken, size);
        free(message->text);
    }
    debug->log_count -= (int)taken;
    memmove(debug->log, debug->log + taken, debug->log_count * sizeof(debug_message));
    return taken;
}

void glPushDebugGroupKHR(GLenum source, GLuint id, GLsizei length, const GLchar *message)
{
    ENTER(ctx);
    gl_debug *debug = &ctx->debug;
    size_t size = text_length(message, length);
    debug_tag tag = {source, GL_DEBUG_TYPE_PUSH_GROUP_KHR, GL_DEBUG_SEVERITY_NOTIFICATION_KHR, id};
    char *text = NULL;

    if (!check_own_message(ctx, source, size) ||
        !CHECK(ctx, debug->top_group + 1 < MAX_DEBUG_GROUPS, GL_STACK_OVERFLOW_KHR,
               "debug groups nest at most %d deep", MAX_DEBUG_GROUPS) ||
        !text_replace(ctx, &text, message ? message : "", size))
        return;
    debug->groups[++debug->top_group] = (debug_group){{tag, text}, debug->rule_count};
    debug_send(ctx, tag, text, strlen(text));
}

void glPopDebugGroupKHR(void)
{
    ENTER(ctx);
    gl_debug *debug = &ctx->debug;

    if (!CHECK(ctx, debug->top_group > 0, GL_STACK_UNDERFLOW_KHR, "no debug group was pushed"))
        return;

    debug_group group = debug->groups[debug->top_group--];

    debug->rule_count = group.first_rule;
    group.message.tag.type = GL_DEBUG_TYPE_POP_GROUP_KHR;
    debug_send(ctx, group.message.tag, group.message.text, strlen(group.message.text));
    free(group.message.text);
}

void glGetPointervKHR(GLenum pname, void **params)
{
    ENTER(ctx);
    if (pname == GL_DEBUG_CALLBACK_FUNCTION_KHR)
        *params = (void *)ctx->debug.callback;
    else if (pname == GL_DEBUG_CALLBACK_USER_PARAM_KHR)
        *params = (void *)ctx->debug.callback_data;
    else
        report_bad_enum(ctx, pname, "the name of a pointer");
}
