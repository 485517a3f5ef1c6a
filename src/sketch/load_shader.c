/* load_shader.c: a shader from the user's files, and the files that those include. */
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "io/folder.h"
#include "io/text.h"
#include "sketch/error.h"
#include "sketch/shader.h"

/* A stage's text, and what it holds on to. */
typedef struct stage {
    shader_text given;
    char *loaded; /* the text, if it was read from the file */
    char real_path[PATH_MAX];
} stage;

typedef struct shader_files {
    const sheen_shader_desc *desc;
    stage vertex, fragment;
} shader_files;

static void note_read(const sheen_shader_desc *desc, const char *path)
{
    if (desc->on_read)
        desc->on_read(path, desc->user_data);
}

static bool is_beside(const stage *s, arena *memory, const char *path)
{
    const char *file = s->given.file;

    return s->loaded &&
           io_leads_within(arena_printf(memory, "%.*s.", io_folder_length(file), file), path);
}

static bool may_read(const shader_files *files, arena *memory, const char *path)
{
    for (const char *const *folder = files->desc->include_folders; folder && *folder; folder++)
        if (io_leads_within(*folder, path))
            return true;
    return is_beside(&files->vertex, memory, path) || is_beside(&files->fragment, memory, path);
}

/* The file beside its includer, unless that is missing and an include folder has one. */
static const char *locate(const shader_files *files, arena *memory, const char *includer,
                          const char *name)
{
    int folder_length = name[0] == '/' ? 0 : io_folder_length(includer);
    const char *beside = arena_printf(memory, "%.*s%s", folder_length, includer, name);

    if (access(beside, F_OK) == 0)
        return beside;
    for (const char *const *folder = files->desc->include_folders; folder && *folder; folder++) {
        const char *path = arena_printf(memory, "%s/%s", *folder, name);

        if (access(path, F_OK) == 0)
            return path;
    }
    return beside;
}

static shader_text refuse(arena *memory, const char *path, const char *cause)
{
    return (shader_text){.text = arena_printf(memory, "cannot include '%s': %s", path, cause)};
}

static shader_text find_included(const void *context, arena *memory, const char *includer,
                                 const char *name)
{
    const shader_files *files = context;
    char *slashed = arena_copy_text(memory, name, strlen(name));
    char real_path[PATH_MAX];
    struct stat status;
    io_error cause;

    for (char *backslash = slashed; (backslash = strchr(backslash, '\\'));)
        *backslash = '/';

    const char *path = locate(files, memory, includer, slashed);

    note_read(files->desc, path);
    if (!may_read(files, memory, path))
        return refuse(memory, path, "it is outside the shader's folder, and any include folder");
    if (!realpath(path, real_path) || stat(real_path, &status) != 0)
        return refuse(memory, path, strerror(errno));
    if (!S_ISREG(status.st_mode)) /* reading a pipe could wait for ever */
        return refuse(memory, path, "it is not a regular file");

    char *text = io_read_text(real_path, &cause);
    shader_text found = {
        .file = text ? path : NULL,
        .text = arena_printf(memory, "%s", text ? text : cause.message),
        .identity = arena_printf(memory, "%s", real_path),
    };

    free(text);
    return found;
}

static bool load_stage(const sheen_shader_desc *desc, stage *s, const char *kind, sheen_error *err)
{
    shader_text *given = &s->given;
    io_error cause;

    if (!given->text && !given->file)
        return error_set(err, "the %s needs a file or a source", kind);
    given->identity = given->file && realpath(given->file, s->real_path) ? s->real_path : kind;
    if (given->text) {
        given->file = given->file ? given->file : kind;
        return true;
    }
    note_read(desc, given->file);
    given->text = s->loaded = io_read_text(given->file, &cause);
    return given->text || error_set(err, "%s", cause.message);
}

static bool load_stages(shader_files *files, sheen_error *err)
{
    const sheen_shader_desc *desc = files->desc;

    if (desc->covers_canvas && (desc->vertex_file || desc->vertex_source))
        return error_set(err, "a shader that covers the canvas takes no vertex shader");
    return (desc->covers_canvas || load_stage(desc, &files->vertex, "vertex shader", err)) &&
           load_stage(desc, &files->fragment, "fragment shader", err);
}

sheen_shader *sheen_shader_create(sheen_canvas *canvas, const sheen_shader_desc *desc,
                                  sheen_error *err)
{
    shader_files files = {
        .desc = desc,
        .vertex.given = {.file = desc->vertex_file, .text = desc->vertex_source},
        .fragment.given = {.file = desc->fragment_file, .text = desc->fragment_source},
    };
    sheen_shader *shader = NULL;

    if (load_stages(&files, err)) {
        program_source given = {files.vertex.given, files.fragment.given, .find = find_included,
                                .context = &files};

        shader = shader_create(canvas, &given, err);
    }
    if (shader)
        shader->always = desc->always || desc->covers_canvas;
    free(files.vertex.loaded);
    free(files.fragment.loaded);
    return shader;
}
