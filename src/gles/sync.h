/* sync.h: sync objects. Making a fence finishes the queue, so every fence is signalled. */
#pragma once

#include "gles/object.h"

/* The object that a GLsync stands for; or NULL, with an error. */
gl_object *sync_find(gl_context *ctx, const void *sync);
