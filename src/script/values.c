#include "script/values.h"

#include <glib.h>
#include <math.h>

JSStringRef js_string(const char *text)
{
    /* JavaScriptCore would make an empty string of anything invalid. */
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return JSStringCreateWithUTF8CString(valid);
}

JSValueRef js_text(JSContextRef ctx, const char *text)
{
    JSStringRef string = js_string(text);
    JSValueRef value = JSValueMakeString(ctx, string);

    JSStringRelease(string);
    return value;
}

char *js_to_text(JSContextRef ctx, JSValueRef value)
{
    JSStringRef string = JSValueToStringCopy(ctx, value, NULL);
    if (!string)
        return g_strdup("");

    size_t size = JSStringGetMaximumUTF8CStringSize(string);
    char *text = g_malloc0(size);
    JSStringGetUTF8CString(string, text, size);
    JSStringRelease(string);
    return text;
}

int js_to_int(double number)
{
    return isnan(number) ? 0 : (int)CLAMP(number, INT_MIN, INT_MAX);
}

JSValueRef js_get(JSContextRef ctx, JSObjectRef object, const char *name)
{
    return JSObjectGetPropertyForKey(ctx, object, js_text(ctx, name), NULL);
}

void js_set(JSContextRef ctx, JSObjectRef object, const char *name, JSValueRef value)
{
    JSObjectSetPropertyForKey(ctx, object, js_text(ctx, name), value, kJSPropertyAttributeNone,
                              NULL);
}

JSObjectRef js_error(JSContextRef ctx, const char *message)
{
    JSValueRef text = js_text(ctx, message);
    return JSObjectMakeError(ctx, 1, &text, NULL);
}

JSValueRef js_argument(const js_call *call, size_t index)
{
    return index < call->count ? call->arguments[index] : JSValueMakeUndefined(call->ctx);
}

double js_number_argument(const js_call *call, size_t index)
{
    return JSValueToNumber(call->ctx, js_argument(call, index), call->exception);
}

char *js_text_argument(const js_call *call, size_t index)
{
    return js_to_text(call->ctx, js_argument(call, index));
}

JSValueRef js_throw(const js_call *call, const char *message)
{
    *call->exception = js_error(call->ctx, message);
    return NULL;
}

static JSValueRef call_function(JSContextRef ctx, JSObjectRef object, JSObjectRef this_object,
                                size_t count, const JSValueRef arguments[], JSValueRef *exception)
{
    const js_function *function = JSObjectGetPrivate(object);
    JSValueRef result = function->run(&(js_call){ctx, function->data, arguments, count, exception});

    (void)this_object;
    return result ? result : JSValueMakeUndefined(ctx);
}

static void free_function(JSObjectRef object)
{
    g_free(JSObjectGetPrivate(object));
}

void js_define(JSContextRef ctx, JSObjectRef object, const char *name, js_function function)
{
    static _Thread_local JSClassRef function_class;

    if (!function_class)
        function_class = JSClassCreate(&(JSClassDefinition){
            .className = "Function", .callAsFunction = call_function, .finalize = free_function});

    JSObjectRef method = JSObjectMake(ctx, function_class, g_memdup2(&function, sizeof function));
    /* For call, apply and bind. */
    JSObjectRef ordinary = JSObjectMakeFunctionWithCallback(ctx, NULL, call_function);
    JSObjectSetPrototype(ctx, method, JSObjectGetPrototype(ctx, ordinary));
    js_set(ctx, object, name, method);
}
