/* runtime.c: a small CommonJS loader, since JavaScriptCore's C API has no ES modules. */
#include "script/runtime.h"

#include "script/session.h"
#include "script_sources.h"

/* Takes the files' texts by name, and the native functions. The sketch sees none of it. */
static const char LOADER[] =
    "const [sources, native] = arguments, modules = {'./native': {exports: native}};"
    "function require(name) {"
    "    if (!modules[name]) {"
    "        const module = modules[name] = {exports: {}}, file = name.slice(2);"
    "        if (sources[file + '.json']) module.exports = JSON.parse(sources[file + '.json']);"
    "        else Function('module', 'exports', 'require', sources[file + '.js'])"
    "            (module, module.exports, require);"
    "    }"
    "    return modules[name].exports;"
    "}"
    "return require('./main');";

JSObjectRef runtime_load(JSContextRef ctx, JSValueRef *thrown)
{
    JSObjectRef sources = JSObjectMake(ctx, NULL, NULL);
    for (size_t i = 0; i < COUNT_OF(script_sources); i++)
        js_set(ctx, sources, script_sources[i].name, js_text(ctx, script_sources[i].text));

    JSObjectRef native = JSObjectMake(ctx, NULL, NULL);
    define_host(ctx, native);
    define_canvas(ctx, native);
    define_drawing(ctx, native);
    define_maths(ctx, native);

    JSStringRef body = js_string(LOADER);
    JSObjectRef loader = JSObjectMakeFunction(ctx, NULL, 0, NULL, body, NULL, 1, thrown);
    JSStringRelease(body);

    JSValueRef exports =
        JSObjectCallAsFunction(ctx, loader, NULL, 2, (JSValueRef[]){sources, native}, thrown);
    return exports ? JSValueToObject(ctx, exports, thrown) : NULL;
}
