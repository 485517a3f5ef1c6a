/* cache.c: a file is FOLDER/SHARD/KEY, and holds an object followed by its checksum.
 *
 * What is read gets executed, so it is taken only from a folder that nobody else can write to, and
 * every step goes through the descriptor that was checked. */
#include "jit/cache.h"

#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <time.h>
#include <unistd.h>

#include <xxhash.h>

enum {
    SHARD_BYTES = CACHE_MAX_BYTES / CACHE_SHARDS,
    MAX_FILE_BYTES = 16 * SHARD_BYTES, /* a larger one than a shard's share has it to itself */
    KEY_DIGITS = 32,
    NAME_SIZE = 64,
    /* A file's time says when it was last used, to within this many seconds. */
    USE_TIME_STEP = 3600,
};

static const char *setting(const char *name)
{
    const char *value = secure_getenv(name);

    return value && *value ? value : NULL;
}

bool jit_cache_folder(char *path, size_t size)
{
    const char *own = setting("SHEEN_CACHE_DIR"), *caches = setting("XDG_CACHE_HOME"),
               *home = setting("HOME");
    int length = -1;

    if (own)
        length = snprintf(path, size, "%s", own);
    else if (caches && caches[0] == '/') /* XDG says to ignore a relative path */
        length = snprintf(path, size, "%s/sheen", caches);
    else if (home)
        length = snprintf(path, size, "%s/.cache/sheen", home);
    return length >= 0 && (size_t)length < size;
}

static void make_folders(char *path)
{
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, S_IRWXU);
        *slash = '/';
    }
    mkdir(path, S_IRWXU);
}

/* Opens something of this user's that has none of the `forbidden` permissions, or returns -1. */
static int open_own(int folder, const char *name, int flags, mode_t forbidden, struct stat *status)
{
    int fd = openat(folder, name, flags | O_RDONLY | O_CLOEXEC | O_NONBLOCK);

    if (fd >= 0 &&
        (fstat(fd, status) != 0 || status->st_uid != geteuid() || status->st_mode & forbidden)) {
        close(fd);
        return -1;
    }
    return fd;
}

/* The folder itself may be one that the user made, under a umask that lets their group write. */
static int open_shard(cache_key key, bool create)
{
    char path[PATH_MAX], name[NAME_SIZE];
    struct stat status;

    if (!jit_cache_folder(path, sizeof path))
        return -1;
    if (create && access(path, F_OK) != 0)
        make_folders(path);
    int folder = open_own(AT_FDCWD, path, O_DIRECTORY, S_IWOTH, &status);
    if (folder < 0)
        return -1;

    snprintf(name, sizeof name, "code-%02x", (unsigned)(key.words[0] % CACHE_SHARDS));
    if (create)
        mkdirat(folder, name, S_IRWXU);
    int shard = open_own(folder, name, O_DIRECTORY | O_NOFOLLOW, S_IWGRP | S_IWOTH, &status);
    close(folder);
    return shard;
}

static void name_file(char name[NAME_SIZE], cache_key key)
{
    snprintf(name, NAME_SIZE, "%016" PRIx64 "%016" PRIx64, key.words[0], key.words[1]);
}

/* It covers the key too, so that a file under another's name is refused. */
static uint64_t checksum_of(cache_key key, jit_object object)
{
    return XXH3_64bits_withSeed(object.bytes, object.size, key.words[0] ^ key.words[1]);
}

static bool read_file(int fd, size_t file_size, cache_key key, jit_object *object)
{
    uint64_t checksum;

    if (file_size <= sizeof checksum || file_size > MAX_FILE_BYTES)
        return false;
    jit_object found = {malloc(file_size), file_size - sizeof checksum};
    const struct iovec parts[] = {{found.bytes, found.size}, {&checksum, sizeof checksum}};

    if (!found.bytes || readv(fd, parts, COUNT_OF(parts)) != (ssize_t)file_size ||
        checksum != checksum_of(key, found)) {
        free(found.bytes);
        return false;
    }
    *object = found;
    return true;
}

bool cache_read(cache_key key, jit_object *object)
{
    char name[NAME_SIZE];
    struct stat status;
    int shard = open_shard(key, false);

    if (shard < 0)
        return false;
    name_file(name, key);
    int fd = open_own(shard, name, O_NOFOLLOW, S_IWGRP | S_IWOTH, &status);
    close(shard);
    if (fd < 0)
        return false;

    bool found = read_file(fd, status.st_size, key, object);
    if (found && time(NULL) - status.st_mtime > USE_TIME_STEP)
        futimens(fd, NULL);
    close(fd);
    return found;
}

/* Removes the file that has gone unused longest, if the shard has no room for `needed` bytes. */
static bool evict_one(DIR *shard, size_t needed)
{
    char oldest[NAME_MAX + 1] = "";
    time_t oldest_time = 0;
    uint64_t total = needed;
    struct stat status;

    rewinddir(shard);
    for (const struct dirent *entry; (entry = readdir(shard));) {
        if (strspn(entry->d_name, "0123456789abcdef") != KEY_DIGITS ||
            fstatat(dirfd(shard), entry->d_name, &status, AT_SYMLINK_NOFOLLOW) != 0)
            continue;
        total += ROUND_UP(status.st_size, 4096);
        if (!oldest[0] || status.st_mtime < oldest_time) {
            snprintf(oldest, sizeof oldest, "%s", entry->d_name);
            oldest_time = status.st_mtime;
        }
    }
    return total > SHARD_BYTES && oldest[0] && unlinkat(dirfd(shard), oldest, 0) == 0;
}

/* Readers see all of the file or none. One that a power cut has damaged fails its checksum. */
static void write_file(int shard, cache_key key, jit_object object)
{
    char name[NAME_SIZE], draft[2 * NAME_SIZE];
    uint64_t checksum = checksum_of(key, object);
    const struct iovec parts[] = {{object.bytes, object.size}, {&checksum, sizeof checksum}};

    name_file(name, key);
    snprintf(draft, sizeof draft, "%s.%d", name, gettid());
    int fd = openat(shard, draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (fd < 0)
        return;

    bool written = writev(fd, parts, COUNT_OF(parts)) == (ssize_t)(object.size + sizeof checksum);
    if (close(fd) != 0 || !written || renameat(shard, draft, shard, name) != 0)
        unlinkat(shard, draft, 0);
}

void cache_write(cache_key key, jit_object object)
{
    size_t size = object.size + sizeof(uint64_t);
    struct rlimit limit;

    /* Writing past the process's limit would send it a signal. */
    if (size > MAX_FILE_BYTES || getrlimit(RLIMIT_FSIZE, &limit) != 0 || size > limit.rlim_cur)
        return;
    int fd = open_shard(key, true);
    if (fd < 0)
        return;
    DIR *shard = fdopendir(fd);
    if (!shard) {
        close(fd);
        return;
    }
    while (evict_one(shard, size))
        continue;
    write_file(fd, key, object);
    closedir(shard);
}
