/* A host that loads and unloads a plugin which uses the drop-in. */
#include <dlfcn.h>
#include <glob.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "io/scratch.h"
#include "rig.h"

static bool render_with_plugin(void)
{
    void *plugin = dlopen(PLUGIN, RTLD_NOW);
    __typeof__(rig_run) *run = plugin ? dlsym(plugin, "rig_run") : NULL;

    return run && run(5) && dlclose(plugin) == 0;
}

static bool llvm_works(void *llvm)
{
    void *(*create)(const char *) = dlsym(llvm, "LLVMModuleCreateWithName");
    char *(*print)(void *) = dlsym(llvm, "LLVMPrintModuleToString");

    return create && print && strstr(print(create("the host's")), "the host's");
}

static bool render_beside_llvm(const char *path)
{
    void *llvm = dlopen(path, RTLD_LAZY | RTLD_GLOBAL);

    return llvm && llvm_works(llvm) && render_with_plugin() && llvm_works(llvm);
}

/* Debian has two at least: ours, and Mesa's older one. */
TEST(a_host_may_have_loaded_any_llvm_for_all_to_see)
{
    glob_t libraries;

    if (glob("/usr/lib{64,/*-linux-gnu}/libLLVM{-??.so.1,.so.*}", GLOB_BRACE, NULL, &libraries) !=
        0)
        skip();
    for (size_t i = 0; i < libraries.gl_pathc; i++) {
        const char *path = libraries.gl_pathv[i];
        int status = -1;
        pid_t child = fork();

        if (child == 0) {
            setenv("SHEEN_CACHE_DIR", basename(path), true); /* an empty one */
            _exit(!render_beside_llvm(path));
        }
        waitpid(child, &status, 0);
        if (status != 0)
            fail_msg("with %s: wait status %#x", path, status);
    }
    globfree(&libraries);
}

typedef struct usage {
    long heap_bytes, mapped_pages, resident_pages;
    int descriptors;
} usage;

static usage measure(void)
{
    usage now = {(long)mallinfo2().uordblks, .descriptors = count_files("/proc/self/fd")};
    char *rest;

    now.mapped_pages = strtol(text_of("/proc/self/statm"), &rest, 10);
    now.resident_pages = strtol(rest, NULL, 10);
    return now;
}

TEST(loading_initialising_terminating_and_unloading_leak_nothing)
{
    enum { WARM_ROUNDS = 50, ROUNDS = 500, SMALLEST_ALLOCATION = 32 };

    for (int i = 0; i < WARM_ROUNDS; i++)
        assert_true(render_with_plugin());
    usage before = measure();
    for (int i = 0; i < ROUNDS; i++)
        assert_true(render_with_plugin());
    usage after = measure();

    /* Less than the least that each round could lose. */
    assert_true(after.heap_bytes - before.heap_bytes < (long)ROUNDS * SMALLEST_ALLOCATION);
    assert_true(after.mapped_pages - before.mapped_pages < ROUNDS);
    assert_true(after.resident_pages - before.resident_pages < ROUNDS);
    assert_int_equal(after.descriptors, before.descriptors);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_host_may_have_loaded_any_llvm_for_all_to_see),
        SCRATCH_TEST(loading_initialising_terminating_and_unloading_leak_nothing),
    };

    /* Otherwise the C library reserves room for a thread whenever timing suggests it. */
    mallopt(M_ARENA_MAX, 1);
    setenv("SHEEN_THREADS", "2", true);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
