#include "sketch/gl.h"

#include <string.h>

#include "sketch/error.h"

static const struct {
    const char *name;
    size_t offset;
    bool is_optional;
} functions[] = {
#define REQUIRED(type, name) {#name, offsetof(gl_api, name), false},
#define OPTIONAL(type, name) {#name, offsetof(gl_api, name), true},
    GL_FUNCTIONS(REQUIRED) GL_OPTIONAL_FUNCTIONS(OPTIONAL)
#undef REQUIRED
#undef OPTIONAL
};

bool gl_load(gl_api *gl, gl_proc_address_fn *proc_address, sheen_error *err)
{
    for (size_t i = 0; i < COUNT_OF(functions); i++) {
        void *address = proc_address(functions[i].name);

        if (!address && !functions[i].is_optional)
            return error_set(err, "the OpenGL ES driver has no %s", functions[i].name);
        memcpy((char *)gl + functions[i].offset, &address, sizeof address);
    }
    return true;
}
