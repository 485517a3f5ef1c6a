#include "io/format.h"

#include <string.h>
#include <strings.h>

bool io_has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, extension) == 0;
}

const char *io_model_extension(io_model_format format)
{
    static const char *const extensions[IO_MODEL_FORMATS] = {
        [IO_OBJ] = ".obj", [IO_STL] = ".stl", [IO_PLY] = ".ply", [IO_GLTF] = ".gltf",
        [IO_GLB] = ".glb", [IO_3MF] = ".3mf", [IO_FBX] = ".fbx", [IO_COLLADA] = ".dae"};
    return extensions[format];
}

io_model_format io_model_format_of(const char *path)
{
    for (io_model_format format = IO_OBJ; format < IO_MODEL_FORMATS; format++)
        if (io_has_extension(path, io_model_extension(format)))
            return format;
    return IO_NOT_A_MODEL;
}
