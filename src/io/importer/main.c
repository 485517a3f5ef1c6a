/* sheen-import MODEL UP IS_PLAIN: the process that io_read_model starts. The last two are numbers,
 * as in io_model_desc. See answer.h. */
#include <stdio.h>
#include <stdlib.h>

#include "io/importer/process.h"
#include "io/importer/steps.h"
#include "io/importer/textures.h"

int main(int argc, char **argv)
{
    if (argc != 4) {
        fputs("sheen-import is a part of sheen; use 'sheen render MODEL'\n", stderr);
        return 2;
    }
    import_job job = {
        .path = argv[1],
        .format = io_model_format_of(argv[1]),
        .up = strtoul(argv[2], NULL, 10) % IO_AXES,
        .is_plain = strtoul(argv[3], NULL, 10),
    };
    import_start();
    if (job.format == IO_NOT_A_MODEL)
        import_fail("its extension is not that of a model");

    const struct aiScene *scene = load_scene(&job);
    textures_note_files(scene);
    draft model = flatten_scene(scene, &job);
    finish_mesh(&model);
    import_succeed(&model.result);
}
