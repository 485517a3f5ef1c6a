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
static int spawn_importer(pid_t *child, char *program, const char *path, int answer_fd)
{
    char *arguments[] = {program, (char *)path, NULL};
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
static int start_importer(const char *path, pid_t *child, io_error *err)
{
    char program[PATH_MAX];
    int ends[2];

    if (!installed_path(program, "sheen-import") || pipe2(ends, O_CLOEXEC) != 0) {
        io_cannot_read(err, path, "cannot start the importer: %s", strerror(errno));
        return -1;
    }
    int cause = spawn_importer(child, program, path, ends[1]);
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
    void *array = malloc(size);

    if (array && read_exactly(fd, array, size))
        return array;
    free(array);
    return NULL;
}

static bool has_sound_counts(const import_answer *answer)
{
    return answer->has_attribute[IO_POSITION] && answer->has_attribute[IO_NORMAL] &&
           answer->vertex_count > 0 && answer->vertex_count <= answer->index_count &&
           answer->index_count % 3 == 0 && answer->index_count / 3 <= IO_MAX_TRIANGLES;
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

static bool read_mesh(int fd, const import_answer *answer, io_mesh *mesh)
{
    if (!has_sound_counts(answer))
        return false;
    mesh->vertex_count = answer->vertex_count;
    mesh->index_count = answer->index_count;
    for (io_attribute a = 0; a < IO_ATTRIBUTES; a++) {
        if (!answer->has_attribute[a])
            continue;
        mesh->attributes[a] = read_array(fd, mesh->vertex_count * io_attribute_size(a));
        if (!mesh->attributes[a])
            return false;
    }
    mesh->indices = read_array(fd, mesh->index_count * sizeof *mesh->indices);
    return mesh->indices && has_sound_values(mesh);
}

/* Texts quote the file, which may hold anything. */
static const char *as_one_line(char text[IMPORT_TEXT_SIZE])
{
    text[IMPORT_TEXT_SIZE - 1] = '\0';
    for (char *c = text; *c; c++)
        if ((unsigned char)*c < ' ')
            *c = ' ';
    return text;
}

static const char *why_no_answer(int status)
{
    enum { LOADER_FAILED = 127 };

    if (WIFEXITED(status) && WEXITSTATUS(status) == LOADER_FAILED)
        return "the importer needs assimp and meshoptimizer, and could not load them";
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGXCPU)
        return "it took too long for its size, so it is probably damaged";
    if (WIFSIGNALED(status) && (WTERMSIG(status) == SIGKILL || WTERMSIG(status) == SIGPIPE))
        return "there is not enough memory for it";
    return "the importer crashed on it, so it is probably damaged";
}

static void pass_on_warnings(import_answer *answer, const char *path, io_warning_fn *on_warning,
                             void *user_data)
{
    for (int i = 0; i < IMPORT_MAX_WARNINGS && answer->warnings[i][0]; i++) {
        char line[PATH_MAX + IMPORT_TEXT_SIZE];
        snprintf(line, sizeof line, "%s: warning: %s", path, as_one_line(answer->warnings[i]));
        on_warning(line, user_data);
    }
}

bool io_read_model(const char *path, io_mesh *mesh, io_warning_fn *on_warning, void *user_data,
                   io_error *err)
{
    import_answer answer;
    pid_t child;
    int status = 0;

    *mesh = (io_mesh){0};
    int fd = start_importer(path, &child, err);
    if (fd < 0)
        return false;
    bool answered = read_exactly(fd, &answer, sizeof answer);
    bool refused = answered && answer.error[0];
    bool done = answered && !refused && read_mesh(fd, &answer, mesh);
    close(fd);
    (void)TEMP_FAILURE_RETRY(waitpid(child, &status, 0));

    if (done) {
        pass_on_warnings(&answer, path, on_warning, user_data);
        return true;
    }
    io_mesh_free(mesh);
    return io_cannot_read(err, path, "%s",
                          refused ? as_one_line(answer.error) : why_no_answer(status));
}
