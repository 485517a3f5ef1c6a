#include "sketch/gl.h"

#include <string.h>

#include "sketch/error.h"

static const struct {
    const char *name;
    size_t offset;
} functions[] = {
#define DESCRIBE_FUNCTION(type, name) {#name, offsetof(gl_api, name)},
    GL_FUNCTIONS(DESCRIBE_FUNCTION)
#undef DESCRIBE_FUNCTION
};

bool gl_load(gl_api *gl, gl_proc_address_fn *proc_address, sheen_error *err)
{
    for (size_t i = 0; i < COUNT_OF(functions); i++) {
        void *address = proc_address(functions[i].name);

        if (!address)
            return error_set(err, "the OpenGL ES driver has no %s", functions[i].name);
        memcpy((char *)gl + functions[i].offset, &address, sizeof address);
    }
    return true;
}
