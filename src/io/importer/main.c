/* sheen-import MODEL: the process that io_read_model starts. See answer.h. */
#include <stdio.h>

#include "io/importer/process.h"
#include "io/importer/steps.h"

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("sheen-import is a part of sheen; use 'sheen render MODEL'\n", stderr);
        return 2;
    }
    import_start();
    io_model_format format = io_model_format_of(argv[1]);
    if (format == IO_NOT_A_MODEL)
        import_fail("its extension is not that of a model");

    io_mesh mesh = flatten_scene(load_scene(argv[1], format), format);
    fill_normals(&mesh);
    weld_vertices(&mesh);
    import_succeed(&mesh);
}
