/* format.h: which format a file's name promises. */
#pragma once

#include <stdbool.h>

typedef enum io_model_format {
    IO_NOT_A_MODEL,
    IO_OBJ,
    IO_STL,
    IO_PLY,
    IO_GLTF,
    IO_GLB,
    IO_3MF,
    IO_FBX,
    IO_COLLADA,
    IO_MODEL_FORMATS
} io_model_format;

/* The extension has its dot, and matches in any case. */
bool io_has_extension(const char *path, const char *extension);

io_model_format io_model_format_of(const char *path);
const char *io_model_extension(io_model_format format);
