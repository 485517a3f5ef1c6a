/* config.h: the kinds of drawable that are on offer. Every display has the same ones. */
#pragma once

#include "egl/call.h"

typedef struct egl_config {
    bool has_alpha, has_depth, has_stencil, multisampled;
} egl_config;

/* Returns NULL, with an error, for a handle that is no config. */
const egl_config *config_find(EGLConfig handle);

EGLint config_id(const egl_config *config);
