/* canvas.c: creating the canvas and its shaders. */
#include "script/session.h"

/* Goes through JavaScript, which knows the sketch's line. */
static void forward_warning(const char *message, void *user_data)
{
    (void)user_data;
    if (current_session)
        session_call("warn", 1, (JSValueRef[]){js_text(current_session->ctx, message)}, NULL);
}

static JSValueRef create_canvas(const js_call *call)
{
    session *s = current_session;
    sheen_canvas_desc desc = {
        .width = js_to_int(js_number_argument(call, 0)),
        .height = js_to_int(js_number_argument(call, 1)),
        .on_warning = forward_warning,
        .gpu = s->desc->gpu,
    };
    sheen_canvas *canvas = sheen_canvas_create(&desc, &s->error);

    if (!canvas)
        return js_throw(call, s->error.message);
    sheen_canvas_destroy(s->canvas);
    s->canvas = canvas;
    g_ptr_array_set_size(s->shaders, 0);
    return NULL;
}

static JSValueRef create_shader(const js_call *call)
{
    session *s = current_session;
    g_autofree char *vertex_file = js_text_argument(call, 0);
    g_autofree char *vertex_source = js_text_argument(call, 1);
    g_autofree char *fragment_file = js_text_argument(call, 2);
    g_autofree char *fragment_source = js_text_argument(call, 3);
    g_autofree char *folder = g_path_get_dirname(s->desc->path);
    sheen_shader_desc desc = {
        .vertex_file = vertex_file,
        .vertex_source = vertex_source,
        .fragment_file = fragment_file,
        .fragment_source = fragment_source,
        .include_folders = (const char *[]){folder, NULL},
        .on_read = s->desc->on_read,
        .user_data = s->desc->user,
    };

    if (!session_canvas(call))
        return NULL;
    sheen_shader *shader = sheen_shader_create(s->canvas, &desc, &s->error);
    if (!shader)
        return js_text(call->ctx, s->error.message);
    g_ptr_array_add(s->shaders, shader);
    return JSValueMakeNumber(call->ctx, s->shaders->len);
}

/* Handles count from 1. Returns NULL for anything else. */
static sheen_shader *shader_argument(const js_call *call, size_t index)
{
    int handle = js_to_int(js_number_argument(call, index));
    GPtrArray *shaders = current_session->shaders;

    return handle >= 1 && (guint)handle <= shaders->len ? shaders->pdata[handle - 1] : NULL;
}

static JSValueRef use_shader(const js_call *call)
{
    sheen_shader *shader = shader_argument(call, 0);

    if (session_canvas(call))
        sheen_use_shader(current_session->canvas, shader);
    return NULL;
}

static JSValueRef set_uniform(const js_call *call)
{
    g_autofree char *name = js_text_argument(call, 1);
    sheen_shader *shader = shader_argument(call, 0);
    JSValueRef values = js_argument(call, 2);
    sheen_error *error = &current_session->error;

    if (!shader ||
        JSValueGetTypedArrayType(call->ctx, values, NULL) != kJSTypedArrayTypeFloat64Array)
        return js_throw(call, "setUniform needs a shader and a Float64Array");

    JSObjectRef array = JSValueToObject(call->ctx, values, NULL);
    size_t count = JSObjectGetTypedArrayLength(call->ctx, array, NULL);
    const double *numbers = JSObjectGetTypedArrayBytesPtr(call->ctx, array, NULL);
    sheen_uniform_status status = sheen_set_uniform(shader, name, numbers, count, error);

    if (status == SHEEN_UNIFORM_OK || status == SHEEN_UNIFORM_UNKNOWN)
        return NULL;
    return js_text(call->ctx, error->message);
}

void define_canvas(JSContextRef ctx, JSObjectRef native)
{
    js_define(ctx, native, "createCanvas", (js_function){.run = create_canvas});
    js_define(ctx, native, "createShader", (js_function){.run = create_shader});
    js_define(ctx, native, "useShader", (js_function){.run = use_shader});
    js_define(ctx, native, "setUniform", (js_function){.run = set_uniform});
}
