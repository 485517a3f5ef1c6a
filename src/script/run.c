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

struct script {
    script_desc desc;
    session session;
    guard *guard;
    bool is_looping;
};

/* One call from outside. It lives on the stack, where the garbage collector sees its values. */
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

static JSValueRef call(run *r, const char *name, size_t count, const JSValueRef *arguments)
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

    JSStringRef code = js_string(source), url = js_string(SKETCH_URL);
    guard_begin_stage(r->guard, "the sketch's top level");
    JSEvaluateScript(r->ctx, code, NULL, url, 1, &r->thrown);
    JSStringRelease(code);
    JSStringRelease(url);
    return finish_stage(r);
}

static bool run_callback(run *r, const char *function, const char *stage)
{
    guard_begin_stage(r->guard, stage);
    call(r, "call", 1, (JSValueRef[]){js_text(r->ctx, function)});
    return finish_stage(r);
}

static bool run_until_setup(run *r, session *s, const char *source)
{
    s->runtime = runtime_load(r->ctx, &r->thrown);
    if (!s->runtime)
        return false;
    JSValueProtect(r->ctx, s->runtime);

    JSValueRef on_rejection = js_get(r->ctx, s->runtime, "onUnhandledRejection");
    JSGlobalContextSetUnhandledRejectionCallback(r->ctx,
                                                 JSValueToObject(r->ctx, on_rejection, NULL), NULL);
    return run_top_level(r, s->desc->path, source) && run_callback(r, "preload", "preload()") &&
           run_callback(r, "setup", "setup()");
}

static bool run_frame(run *r, const script_frame *frame)
{
    JSValueRef arguments[] = {
        JSValueMakeNumber(r->ctx, frame->rate),
        JSValueMakeNumber(r->ctx, frame->mouse_x),
        JSValueMakeNumber(r->ctx, frame->mouse_y),
        JSValueMakeBoolean(r->ctx, frame->mouse_is_pressed),
    };

    guard_begin_stage(r->guard, "draw()");
    call(r, "nextFrame", COUNT_OF(arguments), arguments);
    return finish_stage(r) && call(r, "checkCanvas", 0, NULL);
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
    return g_strdup_printf("%s: error: %s", s->desc->path,
                           *text ? text : "there is too little stack or memory to run JavaScript");
}

static void enter(script *s, run *r)
{
    *r = (run){.ctx = s->session.ctx, .guard = s->guard};
    current_session = &s->session;
    check_guard(r->ctx, r);
}

static bool leave(script *s, run *r, bool succeeded, char **error)
{
    JSValueRef will_draw = succeeded ? call(r, "willDraw", 0, NULL) : NULL;

    if (will_draw)
        s->is_looping = JSValueToBoolean(r->ctx, will_draw);
    else
        *error = describe_failure(r, &s->session);
    JSContextGroupClearExecutionTimeLimit(JSContextGetGroup(r->ctx));
    guard_begin_stage(s->guard, NULL);
    current_session = NULL;
    return will_draw;
}

static void close_script(script *s)
{
    if (s->session.runtime)
        JSValueUnprotect(s->session.ctx, s->session.runtime);
    JSGlobalContextRelease(s->session.ctx);
    sheen_canvas_destroy(s->session.canvas);
    g_ptr_array_unref(s->session.shaders);
    guard_stop(s->guard);
    g_free(s);
}

static script *create_script(const script_desc *desc)
{
    static pthread_once_t configured = PTHREAD_ONCE_INIT;
    g_autofree script *s = g_new0(script, 1);

    pthread_once(&configured, configure_engine);
    s->desc = *desc;
    s->guard = guard_start(&s->desc);
    if (!s->guard)
        return NULL;
    s->session.desc = &s->desc;
    s->session.ctx = JSGlobalContextCreate(NULL);
    s->session.shaders = g_ptr_array_new();
    return g_steal_pointer(&s);
}

static script *open_script(const script_desc *desc, char **error)
{
    io_error read_error;
    g_autofree char *source = io_read_text(desc->path, &read_error);
    if (!source) {
        *error = g_strdup(read_error.message);
        return NULL;
    }

    script *s = create_script(desc);
    if (!s) {
        *error = g_strdup_printf("%s: error: cannot start a thread", desc->path);
        return NULL;
    }

    run r;
    enter(s, &r);
    if (!leave(s, &r, run_until_setup(&r, &s->session, source), error))
        g_clear_pointer(&s, close_script);
    return s;
}

static bool draw_script(script *s, const script_frame *frame, char **error)
{
    run r;

    enter(s, &r);
    return leave(s, &r, run_frame(&r, frame), error);
}

static sheen_canvas *canvas_of(const script *s)
{
    return s->session.canvas;
}

static bool read_pixels(script *s, uint8_t *rgba, char **error)
{
    guard_begin_stage(s->guard, "drawing the frame's shapes");
    bool is_read = sheen_read_pixels(s->session.canvas, rgba, &s->session.error);
    guard_begin_stage(s->guard, NULL);

    const char *verdict = guard_verdict(s->guard);
    if (!is_read)
        *error = g_strdup(s->session.error.message);
    else if (verdict)
        *error = g_strdup_printf("%s: error: %s", s->desc.path, verdict);
    return is_read && !verdict;
}

static bool is_looping(const script *s)
{
    return s->is_looping;
}

const script_module sheen_script_module = {open_script, close_script, draw_script,
                                           canvas_of,   read_pixels,  is_looping};
