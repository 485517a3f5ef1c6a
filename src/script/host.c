/* host.c: all that a sketch can do to the world: print, and read the files under its folder. */
#include <errno.h>
#include <stdlib.h>

#include "io/folder.h"
#include "io/text.h"
#include "script/session.h"

static JSValueRef send_text(const js_call *call, script_text_callback *callback)
{
    g_autofree char *text = js_text_argument(call, 0);

    if (callback)
        callback(current_session->desc->user, text);
    return NULL;
}

static JSValueRef print(const js_call *call)
{
    return send_text(call, current_session->desc->on_print);
}

static JSValueRef warn(const js_call *call)
{
    return send_text(call, current_session->desc->on_warning);
}

/* Why the sketch may not read `name`, or NULL. */
static const char *find_objection(const char *folder, const char *name)
{
    if (g_uri_peek_scheme(name))
        return "a sketch has no network; put the file in its folder";

    g_autofree char *real_folder = realpath(folder, NULL);
    if (!real_folder)
        return g_strerror(errno);

    /* Judged as written first, so that the answer does not tell what exists outside. */
    g_autofree char *joined = g_build_filename(real_folder, name, NULL);
    g_autofree char *written = g_canonicalize_filename(joined, NULL);
    if (!io_is_within(real_folder, written))
        return "it is outside the sketch's folder";

    g_autofree char *real = realpath(joined, NULL);
    if (!real)
        return g_strerror(errno);
    if (!io_is_within(real_folder, real))
        return "it leads, through a link, outside the sketch's folder";
    /* Reading a pipe could wait for ever. */
    return g_file_test(real, G_FILE_TEST_IS_REGULAR) ? NULL : "it is not a regular file";
}

static JSValueRef read_file(const js_call *call)
{
    g_autofree char *name = js_text_argument(call, 0);
    g_autofree char *folder = g_path_get_dirname(current_session->desc->path);
    g_autofree char *joined = g_build_filename(folder, name, NULL);
    const char *path = g_str_has_prefix(joined, "./") ? joined + 2 : joined;
    const char *objection = find_objection(folder, name);
    io_error error;

    if (current_session->desc->on_read)
        current_session->desc->on_read(path, current_session->desc->user);
    if (objection)
        io_cannot_read(&error, name, "%s", objection);
    g_autofree char *text = objection ? NULL : io_read_text(path, &error);
    if (!text)
        return js_throw(call, error.message);

    JSObjectRef file = JSObjectMake(call->ctx, NULL, NULL);
    js_set(call->ctx, file, "path", js_text(call->ctx, path));
    js_set(call->ctx, file, "text", js_text(call->ctx, text));
    return file;
}

void define_host(JSContextRef ctx, JSObjectRef native)
{
    js_define(ctx, native, "print", (js_function){.run = print});
    js_define(ctx, native, "warn", (js_function){.run = warn});
    js_define(ctx, native, "readFile", (js_function){.run = read_file});
}
