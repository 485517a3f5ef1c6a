/* model.c: starts the importer, and checks its answer.
 *
 * assimp can hang or abort on a damaged file, and is slow to load, so only the importer links it.
 * The importer limits its own time and memory. */
#include "io/model.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/installed.h"
#include "io/importer/answer.h"

/* Our environment, and a setting that makes glibc's sin and cos, which assimp turns nodes with,
 * round alike on every CPU. */
static char **importer_environment(void)
{
    size_t count = 0;

    while (environ[count])
        count++;
    char **variables = calloc(count + 2, sizeof *variables);
    if (variables) {
        memcpy(variables, environ, count * sizeof *variables);
        variables[count] = "GLIBC_TUNABLES=glibc.cpu.hwcaps=-FMA,-FMA4";
    }
    return variables;
}

/* Returns 0 or an error number. What assimp and the C++ runtime print is of no use to a user. */
static int spawn_importer(pid_t *child, char *program, const io_model_desc *desc, int answer_fd)
{
    char up[] = {(char)('0' + desc->up), '\0'};
    char *arguments[] = {program, (char *)desc->path, up, desc->is_plain ? "1" : "0", NULL};
    char **environment = importer_environment();
    posix_spawn_file_actions_t actions;

    if (!environment)
        return ENOMEM;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, answer_fd, IMPORT_ANSWER_FD);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    int cause = posix_spawn(child, program, &actions, NULL, arguments, environment);
    posix_spawn_file_actions_destroy(&actions);
    free(environment);
    return cause;
}

/* Returns the descriptor that the answer comes on, or -1. */
static int start_importer(const io_model_desc *desc, pid_t *child, io_error *err)
{
    const char *path = desc->path;
    char program[PATH_MAX];
    int ends[2];

    if (!installed_path(program, "sheen-import") || pipe2(ends, O_CLOEXEC) != 0) {
        io_cannot_read(err, path, "cannot start the importer: %s", strerror(errno));
        return -1;
    }
    fcntl(ends[0], F_SETPIPE_SZ, 1 << 20); /* fewer turns between the two processes */
    int cause = spawn_importer(child, program, desc, ends[1]);
    close(ends[1]);
    if (!cause)
        return ends[0];
    close(ends[0]);
    io_cannot_read(err, path, "cannot start '%s': %s", program, strerror(cause));
    return -1;
}

static bool read_exactly(int fd, void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t count = read(fd, (char *)bytes + done, size - done);
        if (count > 0)
            done += (size_t)count;
        else if (count == 0 || errno != EINTR)
            return false;
    }
    return true;
}

static void *read_array(int fd, size_t size)
{
    void *array = calloc(MAX(size, 1), 1);

    if (array && read_exactly(fd, array, size))
        return array;
    free(array);
    return NULL;
}

static bool has_sound_counts(const import_counts *counts)
{
    return counts->has_attribute[IO_POSITION] && counts->has_attribute[IO_NORMAL] &&
           counts->vertices > 0 && counts->vertices <= counts->indices &&
           counts->indices % 3 == 0 && counts->indices / 3 <= IO_MAX_TRIANGLES;
}

static bool has_sound_values(const io_mesh *mesh)
{
    bool sound = true;

    for (size_t i = 0; i < mesh->index_count; i++)
        sound &= mesh->indices[i] < mesh->vertex_count;
    for (size_t i = 0; i < mesh->vertex_count * 3; i++)
        sound &= fabsf(mesh->attributes[IO_POSITION][i]) <= 1;
    return sound;
}

static bool read_mesh(int fd, const import_counts *counts, io_mesh *mesh)
{
    if (!has_sound_counts(counts))
        return false;
    mesh->vertex_count = counts->vertices;
    mesh->index_count = counts->indices;
    for (io_attribute a = 0; a < IO_ATTRIBUTES; a++) {
        if (!counts->has_attribute[a])
            continue;
        mesh->attributes[a] = read_array(fd, mesh->vertex_count * io_attribute_size(a));
        if (!mesh->attributes[a])
            return false;
    }
    mesh->indices = read_array(fd, mesh->index_count * sizeof *mesh->indices);
    return mesh->indices && has_sound_values(mesh);
}

static bool read_parts(int fd, const import_counts *counts, io_model *model)
{
    size_t triangle_count = 0;

    model->part_count = counts->parts;
    model->parts = read_array(fd, counts->parts * sizeof *model->parts);
    for (size_t i = 0; model->parts && i < model->part_count; i++) {
        int32_t texture = model->parts[i].texture;

        if (texture != IO_NO_TEXTURE && (uint32_t)texture >= counts->textures)
            return false;
        triangle_count += model->parts[i].triangle_count;
    }
    return triangle_count == counts->indices / 3;
}

static bool is_sound_texture(const io_texture *texture)
{
    return MIN(texture->image.width, texture->image.height) > 0 &&
           MAX(texture->image.width, texture->image.height) <= IO_MAX_IMAGE_SIDE &&
           MAX(texture->wrap_x, texture->wrap_y) < IO_WRAPS;
}

static bool read_textures(int fd, const import_counts *counts, io_model *model)
{
    model->textures = read_array(fd, counts->textures * sizeof *model->textures);
    while (model->textures && model->texture_count < counts->textures) {
        io_texture *texture = &model->textures[model->texture_count++];

        texture->image.rgba =
            is_sound_texture(texture) ? read_array(fd, io_image_size(&texture->image)) : NULL;
        if (!texture->image.rgba)
            return false;
    }
    return model->textures;
}

static bool read_model(int fd, io_model *model)
{
    import_counts counts;

    return read_exactly(fd, &counts, sizeof counts) && read_mesh(fd, &counts, &model->mesh) &&
           read_parts(fd, &counts, model) && read_textures(fd, &counts, model);
}

/* Texts quote the file, which may hold anything. */
static const char *as_one_line(char *text)
{
    for (char *c = text; *c; c++)
        if ((unsigned char)*c < ' ')
            *c = ' ';
    return text;
}

/* Passes on what the importer says as it works. Returns whether it came to its last message. */
static bool follow_importer(int fd, const io_model_desc *desc, import_message *message)
{
    while (read_exactly(fd, message, sizeof *message)) {
        char line[PATH_MAX + sizeof message->text];

        message->text[sizeof message->text - 1] = '\0';
        if (message->kind == IMPORT_WARNING) {
            snprintf(line, sizeof line, "%s: warning: %s", desc->path, as_one_line(message->text));
            if (desc->on_warning)
                desc->on_warning(line, desc->user_data);
        } else if (message->kind != IMPORT_READING) {
            return true;
        } else if (desc->on_read) {
            desc->on_read(message->text, desc->user_data);
        }
    }
    return false;
}

static const char *why_no_answer(int status)
{
    enum { LOADER_FAILED = 127 };

    if (WIFEXITED(status) && WEXITSTATUS(status) == LOADER_FAILED)
        return "the importer could not load assimp, or another of its libraries";
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGXCPU)
        return "it took too long for its size, so it is probably damaged";
    if (WIFSIGNALED(status) && (WTERMSIG(status) == SIGKILL || WTERMSIG(status) == SIGPIPE))
        return "there is not enough memory for it";
    return "the importer crashed on it, so it is probably damaged";
}

bool io_read_model(const io_model_desc *desc, io_model *model, io_error *err)
{
    import_message last;
    pid_t child;
    int status = 0;

    *model = (io_model){0};
    int fd = start_importer(desc, &child, err);
    if (fd < 0)
        return false;
    bool answered = follow_importer(fd, desc, &last);
    bool refused = answered && last.kind == IMPORT_ERROR;
    bool done = answered && !refused && read_model(fd, model);
    close(fd);
    (void)TEMP_FAILURE_RETRY(waitpid(child, &status, 0));

    if (done)
        return true;
    io_model_free(model);
    return io_cannot_read(err, desc->path, "%s",
                          refused ? as_one_line(last.text) : why_no_answer(status));
}

void io_model_free(io_model *model)
{
    for (io_attribute a = 0; a < IO_ATTRIBUTES; a++)
        free(model->mesh.attributes[a]);
    for (size_t i = 0; i < model->texture_count; i++)
        free(model->textures[i].image.rgba);
    free(model->mesh.indices);
    free(model->parts);
    free(model->textures);
    *model = (io_model){0};
}
