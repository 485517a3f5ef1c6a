#include "script/session.h"

_Thread_local session *current_session;

JSValueRef session_call(const char *name, size_t count, const JSValueRef *arguments,
                        JSValueRef *thrown)
{
    JSContextRef ctx = current_session->ctx;
    JSObjectRef function = JSValueToObject(ctx, js_get(ctx, current_session->runtime, name), NULL);

    return JSObjectCallAsFunction(ctx, function, NULL, count, arguments, thrown);
}

sheen_canvas *session_canvas(const js_call *call)
{
    if (!current_session->canvas)
        js_throw(call, "there is no canvas to draw on\n"
                       "help: call createCanvas(width, height, WEBGL) first");
    return current_session->canvas;
}
