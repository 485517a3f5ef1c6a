/* The disk cache and the loader. Compiling happens in children, so this process never has LLVM. */
#include <fcntl.h>
#include <ftw.h>
#include <glob.h>
#include <limits.h>
#include <link.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "jit/cache.h"
#include "jit/harness.h"
#include "jit/loader.h"

enum { WRONG_RESULT = 1, FROM_CACHE = 10, FROM_LLVM };

static char root[PATH_MAX];

static int enter_new_folder(void **state)
{
    (void)state;
    snprintf(root, sizeof root, "%s/sheen-cache-XXXXXX", P_tmpdir);
    return !mkdtemp(root) || chdir(root) != 0 || setenv("SHEEN_CACHE_DIR", "deep/cache", true) != 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static int remove_folder(void **state)
{
    (void)state;
    return nftw(root, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

static int is_llvm(struct dl_phdr_info *library, size_t size, void *unused)
{
    (void)size, (void)unused;
    return strstr(library->dlpi_name, "libLLVM") != NULL;
}

static int use_code(int factor)
{
    jit_error error;
    jit_code *code =
        jit_compile(&(jit_func){scaling_function(factor), JIT_KERNEL}, 1, cpu_choose_isa(), &error);

    if (!scales_by(code, factor))
        return WRONG_RESULT;
    return dl_iterate_phdr(is_llvm, NULL) ? FROM_LLVM : FROM_CACHE;
}

static int source_of_code(int factor)
{
    return status_of_child(use_code, factor);
}

/* Returns how many files the cache has, and the name of one. */
static size_t list_files(char first[PATH_MAX])
{
    glob_t found;

    if (glob("deep/cache/*/*", 0, NULL, &found) != 0)
        return 0;
    size_t count = found.gl_pathc;
    snprintf(first, PATH_MAX, "%s", found.gl_pathv[0]);
    globfree(&found);
    return count;
}

static struct stat status_of(const char *path)
{
    struct stat status;

    assert_int_equal(stat(path, &status), 0);
    return status;
}

TEST(a_hit_needs_no_llvm)
{
    char path[PATH_MAX];

    assert_int_equal(source_of_code(3), FROM_LLVM);
    assert_int_equal(source_of_code(3), FROM_CACHE);
    assert_int_equal(source_of_code(5), FROM_LLVM);
    assert_int_equal(list_files(path), 2);
    assert_int_equal(status_of(path).st_mode & ALLPERMS, 0600);
    assert_int_equal(status_of("deep/cache").st_mode & ALLPERMS, 0700);
}

TEST(each_instruction_set_has_its_own_code)
{
    if (cpu_choose_isa() == CPU_BASELINE)
        skip();
    assert_int_equal(source_of_code(3), FROM_LLVM);
    setenv("SHEEN_ISA", "baseline", true);
    assert_int_equal(source_of_code(3), FROM_LLVM);
    unsetenv("SHEEN_ISA");
}

static void assert_is_replaced(void)
{
    assert_int_equal(source_of_code(3), FROM_LLVM);
    assert_int_equal(source_of_code(3), FROM_CACHE);
}

TEST(a_damaged_file_is_replaced)
{
    char path[PATH_MAX];

    assert_int_equal(source_of_code(3), FROM_LLVM);
    assert_int_equal(list_files(path), 1);
    FILE *file = fopen(path, "r+");
    assert_int_equal(fseek(file, 100, SEEK_SET), 0);
    fputs("damage", file);
    fclose(file);
    assert_is_replaced();
    assert_int_equal(truncate(path, status_of(path).st_size / 2), 0);
    assert_is_replaced();
    assert_int_equal(truncate(path, 0), 0);
    assert_is_replaced();
}

TEST(what_others_could_have_written_is_not_run)
{
    char path[PATH_MAX];

    assert_int_equal(source_of_code(3), FROM_LLVM);
    assert_int_equal(list_files(path), 1);
    assert_int_equal(chmod(path, 0666), 0);
    assert_is_replaced();
    assert_int_equal(chmod("deep/cache", 0777), 0);
    assert_int_equal(source_of_code(3), FROM_LLVM);
    assert_int_equal(source_of_code(5), FROM_LLVM);
    assert_int_equal(list_files(path), 1);
    assert_int_equal(chmod("deep/cache", 0700), 0);
    if (chown("deep/cache", geteuid() + 1, -1) == 0) /* only root can give it away */
        assert_int_equal(source_of_code(3), FROM_LLVM);
}

static int use_code_without_writing(int factor)
{
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){0});
    return use_code(factor);
}

TEST(a_cache_that_cannot_be_written_is_no_error)
{
    assert_int_equal(status_of_child(use_code_without_writing, 3), FROM_LLVM);
    assert_int_equal(source_of_code(3), FROM_LLVM);
    assert_int_equal(chmod("deep/cache", 0500), 0);
    assert_int_equal(source_of_code(3), FROM_CACHE);
    assert_int_equal(source_of_code(5), FROM_LLVM);
    assert_int_equal(chmod("deep/cache", 0700), 0);

    fclose(fopen("file", "w"));
    setenv("SHEEN_CACHE_DIR", "file/cache", true);
    assert_int_equal(source_of_code(3), FROM_LLVM);
}

TEST(the_oldest_files_make_room)
{
    enum { SHARE = CACHE_MAX_BYTES / CACHE_SHARDS, FITTING = 3 };
    static unsigned char bytes[SHARE / (FITTING + 1)];
    char path[PATH_MAX];
    jit_object found;

    cache_write((cache_key){{0, 99}}, (jit_object){bytes, sizeof bytes});
    assert_int_equal(list_files(path), 1);
    assert_int_equal(utimensat(AT_FDCWD, path, (struct timespec[2]){0}, 0), 0);
    for (uint64_t i = 0; i < FITTING; i++)
        cache_write((cache_key){{0, i}}, (jit_object){bytes, sizeof bytes});
    assert_int_equal(list_files(path), FITTING);
    assert_false(cache_read((cache_key){{0, 99}}, &found));
}

static void assert_folder(const char *wanted)
{
    char path[PATH_MAX];

    assert_true(jit_cache_folder(path, sizeof path));
    assert_string_equal(path, wanted);
}

TEST(the_folder_follows_the_environment)
{
    setenv("HOME", "/home/a", true);
    setenv("XDG_CACHE_HOME", "/caches", true);
    assert_folder("deep/cache");
    setenv("SHEEN_CACHE_DIR", "", true);
    assert_folder("/caches/sheen");
    setenv("XDG_CACHE_HOME", "relative", true);
    assert_folder("/home/a/.cache/sheen");
    unsetenv("HOME");
    assert_false(jit_cache_folder((char[PATH_MAX]){0}, PATH_MAX));
}

static bool loads(unsigned char *bytes, size_t size, int count)
{
    jit_entry entries[JIT_MAX_FUNCS];
    code_pages pages;
    jit_error error;
    bool loaded = loader_map((jit_object){bytes, size}, count, &pages, entries, &error);

    if (loaded)
        loader_unmap(pages);
    return loaded;
}

TEST(the_loader_refuses_a_broken_object)
{
    static unsigned char bytes[1 << 16];
    char path[PATH_MAX];
    int refused = 0;

    assert_int_equal(source_of_code(3), FROM_LLVM);
    assert_int_equal(list_files(path), 1);
    FILE *file = fopen(path, "r");
    size_t size = fread(bytes, 1, sizeof bytes, file) - sizeof(uint64_t);
    fclose(file);

    assert_true(loads(bytes, size, 1));
    assert_false(loads(bytes, size, 2));
    for (size_t at = 0; at < size; at++) {
        assert_false(loads(bytes, at, 1));
        bytes[at] ^= 0xff;
        refused += !loads(bytes, size, 1);
        bytes[at] ^= 0xff;
    }
    assert_true(refused > 0);
}

#define IN_NEW_FOLDER(test) cmocka_unit_test_setup_teardown(test, enter_new_folder, remove_folder)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_NEW_FOLDER(a_hit_needs_no_llvm),
        IN_NEW_FOLDER(each_instruction_set_has_its_own_code),
        IN_NEW_FOLDER(a_damaged_file_is_replaced),
        IN_NEW_FOLDER(what_others_could_have_written_is_not_run),
        IN_NEW_FOLDER(a_cache_that_cannot_be_written_is_no_error),
        IN_NEW_FOLDER(the_oldest_files_make_room),
        IN_NEW_FOLDER(the_folder_follows_the_environment),
        IN_NEW_FOLDER(the_loader_refuses_a_broken_object),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
