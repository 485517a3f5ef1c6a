#include "jit/compiler.h"

#include <fenv.h>
#include <pthread.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>

#include "base/installed.h"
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

static compile_fn *load_module(jit_error *error)
{
    const char *cause;
    void *entry = installed_symbol(COMPILER_FILE, "sheen_llvm_compile", &cause);

    if (!entry)
        jit_fail(error, "cannot load " COMPILER_FILE ", which compiles shaders: %s", cause);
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
