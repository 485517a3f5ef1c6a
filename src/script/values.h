/* values.h: passing text, errors and functions between C and JavaScript. */
#pragma once

#include <JavaScriptCore/JavaScript.h>

/* As in a browser, bytes that are not UTF-8 become U+FFFD. Free it with JSStringRelease. */
JSStringRef js_string(const char *text);
JSValueRef js_text(JSContextRef ctx, const char *text);

/* Any value as UTF-8. Free it with g_free. */
char *js_to_text(JSContextRef ctx, JSValueRef value);

/* Rounds towards zero. Any number is safe, NaN and huge ones too. */
int js_to_int(double number);

JSValueRef js_get(JSContextRef ctx, JSObjectRef object, const char *name);
void js_set(JSContextRef ctx, JSObjectRef object, const char *name, JSValueRef value);

/* An Error, with the stack as it is now. */
JSObjectRef js_error(JSContextRef ctx, const char *message);

/* A call from JavaScript into C. */
typedef struct js_call {
    JSContextRef ctx;
    const void *data; /* the js_function's */
    const JSValueRef *arguments;
    size_t count;
    JSValueRef *exception;
} js_call;

/* A missing argument is undefined. Free text with g_free. */
JSValueRef js_argument(const js_call *call, size_t index);
double js_number_argument(const js_call *call, size_t index);
char *js_text_argument(const js_call *call, size_t index);

/* Makes the call throw an Error. Returns NULL. */
JSValueRef js_throw(const js_call *call, const char *message);

typedef struct js_function {
    JSValueRef (*run)(const js_call *call); /* may return NULL for undefined */
    const void *data;
} js_function;

/* Gives `object` a method. Keeps no pointer to function, but does to its data. */
void js_define(JSContextRef ctx, JSObjectRef object, const char *name, js_function function);
