/* module.h: the one export of the module that links JavaScriptCore. */
#pragma once

#include "base/macros.h"
#include "script/script.h"

/* Each does what its namesake in script.h promises. */
typedef struct script_module {
    __typeof__(script_open) *open;
    __typeof__(script_close) *close;
    __typeof__(script_draw) *draw;
    __typeof__(script_canvas) *canvas;
    __typeof__(script_read_pixels) *read_pixels;
    __typeof__(script_is_looping) *is_looping;
} script_module;

EXPORTED extern const script_module sheen_script_module;
