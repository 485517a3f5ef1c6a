/* session.h: one run of a sketch, as the native functions see it. */
#pragma once

#include "base/macros.h" /* before GLib, which has a CLAMP too */

#include <glib.h>

#include "script/script.h"
#include "script/values.h"
#include "sheen/sheen.h"

typedef struct session {
    const script_desc *desc;
    JSGlobalContextRef ctx;
    JSObjectRef runtime; /* the exports of js/main.js */
    sheen_canvas *canvas;
    GPtrArray *shaders; /* the canvas's; JavaScript knows them by index */
    sheen_error error;
} session;

/* The one whose JavaScript this thread is running, or NULL. */
extern _Thread_local session *current_session;

/* Calls a function of js/main.js. Returns NULL if it threw, and then sets *thrown, if given. */
JSValueRef session_call(const char *name, size_t count, const JSValueRef *arguments,
                        JSValueRef *thrown);

/* The canvas; if there is none yet, makes the call throw and returns NULL. */
sheen_canvas *session_canvas(const js_call *call);

/* Each adds its part of js/native.d.ts to `native`. */
void define_host(JSContextRef ctx, JSObjectRef native);
void define_canvas(JSContextRef ctx, JSObjectRef native);
void define_drawing(JSContextRef ctx, JSObjectRef native);
void define_maths(JSContextRef ctx, JSObjectRef native);
