#include "jit/compiler.h"

#include <dlfcn.h>
#include <fenv.h>
#include <limits.h>
#include <link.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "compiler_build.h"

enum {
    STACK_BYTES = 32 << 20,
    /* More than LLVM has been seen to take. */
    FIXED_WORK_BYTES = 32 << 20,
    WORK_BYTES_PER_INSTRUCTION = 8 << 10,
};

const char *compiler_build(void)
{
    return COMPILER_BUILD;
}

/* The folder of the library or program that holds this code. */
static bool find_own_folder(char folder[PATH_MAX])
{
    struct link_map *self;
    Dl_info info;

    if (!dladdr1((void *)find_own_folder, &info, (void **)&self, RTLD_DL_LINKMAP))
        return false;
    if (self->l_name[0]) /* as it was on loading, even if the working directory has changed since */
        return dlinfo(self, RTLD_DI_ORIGIN, folder) == 0;
    if (!realpath("/proc/self/exe", folder))
        return false;
    *strrchr(folder, '/') = '\0';
    return true;
}

/* The module lies beside the engine, and programs that link the JIT lie beside `lib`. */
static bool find_module(char path[PATH_MAX])
{
    static const char *const places[] = {"", "/sheen", "/../lib/sheen"};

    if (!find_own_folder(path))
        return false;
    size_t length = strlen(path);
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        snprintf(path + length, PATH_MAX - length, "%s/" COMPILER_FILE, places[i]);
        if (access(path, F_OK) == 0)
            return true;
    }
    return false;
}

/* RTLD_LOCAL, and LLVM's versioned symbols, keep it apart from any other LLVM in the process. */
static compile_fn *load_module(jit_error *error)
{
    char path[PATH_MAX];

    if (!find_module(path)) {
        jit_fail(error,
                 "cannot compile shaders: " COMPILER_FILE " is not beside sheen's libraries");
        return NULL;
    }
    void *module = dlopen(path, RTLD_LAZY | RTLD_LOCAL | RTLD_NODELETE);
    void *entry = module ? dlsym(module, "sheen_llvm_compile") : NULL;
    if (!entry)
        jit_fail(error, "cannot compile shaders: %s", dlerror());
    return (compile_fn *)entry;
}

/* LLVM aborts when an allocation fails, so find out first whether one would. */
static bool has_memory_for(const compile_job *job)
{
    size_t size = STACK_BYTES + FIXED_WORK_BYTES;

    for (int i = 0; i < job->count; i++)
        size += (size_t)job->funcs[i].ir->count * WORK_BYTES_PER_INSTRUCTION;
    void *trial = mmap(NULL, size, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    return trial != MAP_FAILED && munmap(trial, size) == 0;
}

static compile_fn *compile;

/* Returns the job if it succeeded. */
static void *run_job(void *job)
{
    fesetenv(FE_DFL_ENV);
    return compile(job) ? job : NULL;
}

/* A thread of its own gives LLVM a deep stack, the usual floating-point mode and no signals. */
static bool run_on_thread(const compile_job *job)
{
    pthread_attr_t attributes;
    pthread_t thread;
    sigset_t signals;
    void *done = NULL;

    sigfillset(&signals);
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    pthread_attr_setsigmask_np(&attributes, &signals);
    int failure = pthread_create(&thread, &attributes, run_job, (void *)job);
    pthread_attr_destroy(&attributes);
    if (failure)
        return jit_fail(job->error, "cannot start the shader compiler: %s", strerror(failure));
    pthread_join(thread, &done);
    return done;
}

bool compiler_run(const compile_job *job)
{
    if (!compile)
        compile = load_module(job->error);
    if (!compile)
        return false;
    if (!has_memory_for(job))
        return jit_fail(job->error, "out of memory");
    return run_on_thread(job);
}
