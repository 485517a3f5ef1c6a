/* output.c: files are written under a temporary name beside their target, then renamed. */
#include "io/output.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "io/folder.h"

/* Where a path leads once its links are followed. */
typedef struct target {
    char path[PATH_MAX];
    struct stat status; /* when it exists */
    bool exists;
    bool is_stream;
} target;

/* Writes to `out` the path of `name` as seen from the folder that `path` is in. */
static bool path_beside(char out[PATH_MAX], const char *path, const char *name)
{
    int kept = name[0] == '/' ? 0 : io_folder_length(path);

    if (snprintf(out, PATH_MAX, "%.*s%s", kept, path, name) < PATH_MAX)
        return true;
    errno = ENAMETOOLONG;
    return false;
}

/* A link in /proc, where /dev/stdout leads, stands for an open file rather than for a name. */
static bool is_in_proc(const struct stat *link)
{
    struct stat proc;
    return lstat("/proc/self", &proc) == 0 && proc.st_dev == link->st_dev;
}

/* Follows links itself, because realpath refuses one whose target is yet to be made. */
static bool find_target(const char *path, target *t)
{
    *t = (target){0};
    t->exists = stat(path, &t->status) == 0;
    if (!t->exists && (errno != ENOENT || !*path))
        return false;
    t->is_stream = t->exists && !S_ISREG(t->status.st_mode) && !S_ISDIR(t->status.st_mode);
    snprintf(t->path, sizeof t->path, "%s", path);

    for (struct stat link; !t->is_stream && lstat(t->path, &link) == 0 && S_ISLNK(link.st_mode);) {
        char name[PATH_MAX] = "", next[PATH_MAX];
        if (is_in_proc(&link))
            t->is_stream = true;
        else if (readlink(t->path, name, sizeof name - 1) > 0 && path_beside(next, t->path, name))
            memcpy(t->path, next, sizeof next);
        else
            return false;
    }
    return true;
}

static bool find_writable_target(const char *path, target *t, io_error *err)
{
    char folder[PATH_MAX];

    if (!find_target(path, t) || !path_beside(folder, t->path, "."))
        return io_cannot_write(err, path, "%s", strerror(errno));
    if (t->exists && S_ISDIR(t->status.st_mode))
        return io_cannot_write(err, path, "%s", strerror(EISDIR));
    /* The mode is looked at too, because access lets root write anything. */
    if (t->exists && (access(t->path, W_OK) != 0 || !(t->status.st_mode & 0222)))
        return io_cannot_write(err, path, "it is read-only");
    if (t->is_stream || access(folder, W_OK | X_OK) == 0)
        return true;
    if (errno == ENOENT)
        return io_cannot_write(err, path, "its folder does not exist");
    return io_cannot_write(err, path, "no file can be made in its folder (%s)", strerror(errno));
}

bool io_write_all(int fd, const void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t count = write(fd, (const char *)bytes + done, size - done);
        if (count >= 0)
            done += (size_t)count;
        else if (errno != EINTR)
            return false;
    }
    return true;
}

static bool write_and_close(int fd, const void *bytes, size_t size)
{
    bool written = io_write_all(fd, bytes, size);
    return close(fd) == 0 && written;
}

static bool append_to_stream(const target *t, const void *bytes, size_t size)
{
    int fd = open(t->path, O_WRONLY | O_APPEND | O_CLOEXEC);
    return fd >= 0 && write_and_close(fd, bytes, size);
}

/* Unlike mkstemp, this leaves the mode to the umask, as for any new file. */
static int create_temporary(const target *t, char path[PATH_MAX])
{
    char name[32];

    snprintf(name, sizeof name, ".sheen-%08x%08x", arc4random(), arc4random());
    if (!path_beside(path, t->path, name))
        return -1;
    return open(path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
}

/* Both may fail: only root can give a file away, and some file systems have no modes. */
static void keep_owner_and_mode(int fd, const struct stat *old)
{
    (void)!fchown(fd, old->st_uid, old->st_gid);
    fchmod(fd, old->st_mode & 0777);
}

static bool replace_file(const target *t, const void *bytes, size_t size)
{
    char temporary[PATH_MAX];
    int fd = create_temporary(t, temporary);

    if (fd < 0)
        return false;
    if (t->exists)
        keep_owner_and_mode(fd, &t->status);
    if (write_and_close(fd, bytes, size) && rename(temporary, t->path) == 0)
        return true;
    int cause = errno;
    unlink(temporary);
    errno = cause;
    return false;
}

bool io_write_file(const char *path, const void *bytes, size_t size, io_error *err)
{
    target t;

    if (!find_writable_target(path, &t, err))
        return false;
    if (t.is_stream ? append_to_stream(&t, bytes, size) : replace_file(&t, bytes, size))
        return true;
    return io_cannot_write(err, path, "%s", strerror(errno));
}

bool io_check_writable(const char *path, io_error *err)
{
    target t;
    return find_writable_target(path, &t, err);
}

bool io_is_stream(const char *path)
{
    target t;
    return find_target(path, &t) && t.is_stream;
}

static bool find_place(const char *path, target *t, char real_folder[PATH_MAX])
{
    char folder[PATH_MAX];
    return find_target(path, t) && path_beside(folder, t->path, ".") &&
           realpath(folder, real_folder);
}

bool io_is_same_place(const char *path, const char *other)
{
    char folder[PATH_MAX], other_folder[PATH_MAX];
    target a, b;

    if (!find_place(path, &a, folder) || !find_place(other, &b, other_folder))
        return strcmp(path, other) == 0;
    return strcmp(folder, other_folder) == 0 && strcmp(basename(a.path), basename(b.path)) == 0;
}

int io_open_scratch(const char *path, io_error *err)
{
    const char *folder = getenv("TMPDIR");
    char temporary[PATH_MAX];
    target t;

    if (io_is_stream(path))
        snprintf(t.path, sizeof t.path, "%s/", folder && *folder ? folder : P_tmpdir);
    else if (!find_writable_target(path, &t, err))
        return -1;
    int fd = create_temporary(&t, temporary);
    if (fd < 0)
        io_cannot_write(err, path, "no file can be made in '%.*s.' (%s)", io_folder_length(t.path),
                        t.path, strerror(errno));
    else
        unlink(temporary);
    return fd;
}

bool io_make_folders_for(const char *path, io_error *err)
{
    char folder[PATH_MAX];

    for (const char *slash = path; *slash && (slash = strchr(slash + 1, '/'));) {
        snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
        if (access(folder, F_OK) != 0 && mkdir(folder, 0777) != 0 && errno != EEXIST)
            return io_cannot_write(err, path, "cannot make its folder: %s", strerror(errno));
    }
    return true;
}
