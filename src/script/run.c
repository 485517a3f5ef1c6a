/* run.c: takes a sketch through its stages: the file's top level, preload, setup and draw. */
#include "script/module.h"

#include <jsc/jsc.h>
#include <pthread.h>

#include "io/text.h"
#include "script/guard.h"
#include "script/jsc_private.h"
#include "script/runtime.h"
#include "script/session.h"

/* How often running JavaScript asks the guard whether to stop. */
static const double CHECK_SECONDS = 0.01;

/* The name by which js/report.js knows the sketch's frames. */
static const char SKETCH_URL[] = "sketch";

static const struct {
    const char *function, *stage;
} CALLBACKS[] = {{"preload", "preload()"}, {"setup", "setup()"}, {"draw", "draw()"}};

/* It lives on the stack, where the garbage collector sees its values. */
typedef struct run {
    JSGlobalContextRef ctx;
    guard *guard;
    JSValueRef thrown;
    JSValueRef stop_error; /* the guard's verdict, with the stack at which it struck */
} run;

static void configure_engine(void)
{
    /* Browsers keep these frames, so stack traces have them and endless recursion overflows. */
    jsc_options_set_boolean("useTailCalls", false);
    /* Checking the guard by signal would throw optimised code away each time. */
    jsc_options_set_boolean("usePollingTraps", true);
    g_setenv("TZ", "UTC", true);
}

static bool must_stop(run *r)
{
    const char *verdict = guard_verdict(r->guard);

    if (verdict && !r->stop_error)
        r->stop_error = js_error(r->ctx, verdict);
    return verdict;
}

/* JavaScriptCore calls this once for each limit that is set, so it sets the next. */
static bool check_guard(JSContextRef ctx, void *context)
{
    JSContextGroupSetExecutionTimeLimit(JSContextGetGroup(ctx), CHECK_SECONDS, check_guard,
                                        context);
    return must_stop(context);
}

static bool call(run *r, const char *name, size_t count, const JSValueRef *arguments)
{
    return session_call(name, count, arguments, &r->thrown);
}

/* Promises have run as far as they can whenever a call into JavaScript has returned. */
static bool finish_stage(run *r)
{
    return !must_stop(r) && !r->thrown && call(r, "checkSettled", 0, NULL);
}

static bool run_top_level(run *r, const char *path, const char *source)
{
    if (!call(r, "prepare", 2, (JSValueRef[]){js_text(r->ctx, path), js_text(r->ctx, source)}))
        return false;

    JSStringRef script = js_string(source), url = js_string(SKETCH_URL);
    guard_begin_stage(r->guard, "the sketch's top level");
    JSEvaluateScript(r->ctx, script, NULL, url, 1, &r->thrown);
    JSStringRelease(script);
    JSStringRelease(url);
    return finish_stage(r);
}

static bool run_stages(run *r, const char *path, const char *source)
{
    JSValueRef on_rejection = js_get(r->ctx, current_session->runtime, "onUnhandledRejection");

    JSGlobalContextSetUnhandledRejectionCallback(r->ctx,
                                                 JSValueToObject(r->ctx, on_rejection, NULL), NULL);
    check_guard(r->ctx, r);
    if (!run_top_level(r, path, source))
        return false;

    for (size_t i = 0; i < COUNT_OF(CALLBACKS); i++) {
        guard_begin_stage(r->guard, CALLBACKS[i].stage);
        call(r, "call", 1, (JSValueRef[]){js_text(r->ctx, CALLBACKS[i].function)});
        if (!finish_stage(r))
            return false;
    }
    return call(r, "checkCanvas", 0, NULL);
}

static char *describe_failure(run *r, const session *s)
{
    JSValueRef cause = r->stop_error ? r->stop_error : r->thrown;
    JSValueRef described = NULL;

    /* With a verdict standing, the usual check would stop the description too. Should a sketch
     * make it endless, the guard's on_runaway remains. */
    JSContextGroupClearExecutionTimeLimit(JSContextGetGroup(r->ctx));
    if (s->runtime)
        described = session_call("describeError", 1, &cause, NULL);
    if (described)
        return js_to_text(r->ctx, described);

    g_autofree char *text = js_to_text(r->ctx, cause);
    return g_strdup_printf("%s: error: %s", s->desc->path, text);
}

static sheen_canvas *run_source(const script_desc *desc, const char *source, guard *g, char **error)
{
    run r = {.ctx = JSGlobalContextCreate(NULL), .guard = g};
    session s = {.desc = desc, .ctx = r.ctx, .shaders = g_ptr_array_new()};

    current_session = &s;
    s.runtime = runtime_load(s.ctx, &r.thrown);
    if (!s.runtime || !run_stages(&r, desc->path, source)) {
        *error = describe_failure(&r, &s);
        g_clear_pointer(&s.canvas, sheen_canvas_destroy);
    }
    JSGlobalContextRelease(s.ctx);
    g_ptr_array_unref(s.shaders);
    current_session = NULL;
    return s.canvas;
}

sheen_canvas *script_module_run(const script_desc *desc, char **error)
{
    io_error read_error;
    g_autofree char *source = io_read_text(desc->path, &read_error);
    if (!source) {
        *error = g_strdup(read_error.message);
        return NULL;
    }

    static pthread_once_t configured = PTHREAD_ONCE_INIT;
    pthread_once(&configured, configure_engine);

    guard *g = guard_start(desc);
    if (!g) {
        *error = g_strdup_printf("%s: error: cannot start a thread", desc->path);
        return NULL;
    }
    sheen_canvas *canvas = run_source(desc, source, g, error);
    guard_stop(g);
    return canvas;
}
