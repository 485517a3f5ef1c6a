/* new.c: `sheen new` writes the starter example into a folder. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/commands.h"
#include "cli/report.h"
#include "io/output.h"
#include "starter_files.h"

static const char *path_in(const invocation *call, const char *file)
{
    const char *folder = call->operands[0];
    bool has_slash = folder[strlen(folder) - 1] == '/';

    return arena_printf(call->memory, "%s%s%s", folder, has_slash ? "" : "/", file);
}

static bool write_files(const invocation *call)
{
    struct stat status;
    io_error err;

    for (size_t i = 0; i < COUNT_OF(starter_files); i++) {
        const char *path = path_in(call, starter_files[i].name);

        if (lstat(path, &status) == 0)
            return report_error("'%s' is there already; choose another folder", path);
    }
    for (size_t i = 0; i < COUNT_OF(starter_files); i++) {
        const char *path = path_in(call, starter_files[i].name), *text = starter_files[i].text;

        if (!io_make_folders_for(path, &err) || !io_write_file(path, text, strlen(text), &err))
            return report_failure(err.message);
        printf("wrote %s\n", path);
    }
    printf("Give %s to 'sheen view' or 'sheen render' to see it.\n", path_in(call, "sketch.js"));
    return true;
}

static int new_sketch(const invocation *call)
{
    if (call->operand_count == 1 && call->operands[0][0])
        return write_files(call) ? EXIT_SUCCESS : EXIT_FAILURE;
    report_usage_error("'sheen new' takes the name of one folder");
    return EXIT_USAGE;
}

const command new_command = {
    .name = "new",
    .synopsis = "FOLDER",
    .summary = "write a small sketch and a pair of shaders to start from",
    .description = "Writes sketch.js, shader.vert and shader.frag into FOLDER, which is made if it "
                   "is missing. It replaces no file.",
    .examples = {{"Start a sketch", "sheen new blob"},
                 {"Draw it", "sheen render blob/sketch.js -o blob.png"}},
    .run = new_sketch,
};
