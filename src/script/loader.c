/* loader.c: loads the JavaScript module, which only sketches should have to wait for. */
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <sys/resource.h>

#include "base/installed.h"
#include "script/module.h"

/* JavaScriptCore reserves address space that it never touches, and aborts if it cannot. */
enum { RESERVED_GIGABYTES = 6 };

static const script_module *_Atomic module;

static bool is_too_low(int resource)
{
    struct rlimit limit;
    return getrlimit(resource, &limit) == 0 && limit.rlim_cur < (rlim_t)RESERVED_GIGABYTES << 30;
}

PRINTF_LIKE(2) static script *fail(char **error, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    if (vasprintf(error, format, args) < 0)
        *error = NULL;
    va_end(args);
    return NULL;
}

script *script_open(const script_desc *desc, char **error)
{
    if (is_too_low(RLIMIT_AS) || is_too_low(RLIMIT_DATA))
        return fail(error,
                    "%s: error: sketches need %d GB of address space, little of which is used\n"
                    "help: raise 'ulimit -v' and 'ulimit -d'",
                    desc->path, RESERVED_GIGABYTES);

    const char *cause;
    const script_module *found = installed_symbol("script.so", "sheen_script_module", &cause);
    if (!found)
        return fail(error, "%s: error: cannot load JavaScript support: %s", desc->path, cause);
    module = found;
    return module->open(desc, error);
}

void script_close(script *s)
{
    if (s)
        module->close(s);
}

bool script_draw(script *s, const script_frame *frame, char **error)
{
    return module->draw(s, frame, error);
}

sheen_canvas *script_canvas(const script *s)
{
    return module->canvas(s);
}

bool script_read_pixels(script *s, uint8_t *rgba, char **error)
{
    return module->read_pixels(s, rgba, error);
}

bool script_is_looping(const script *s)
{
    return module->is_looping(s);
}
