/* module.c: sets LLVM up, and has it turn functions into an object file. */
#include "jit/llvm/module.h"

#include <dlfcn.h>
#include <link.h>
#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

#include <llvm-c/ErrorHandling.h>
#include <llvm-c/Target.h>
#include <llvm-c/TargetMachine.h>

#include "jit/llvm/emit.h"

typedef struct target {
    const char *features, *tuning;
    unsigned lanes;
} target;

/* Named features, never the host's own, so that cached code runs wherever its cpu_isa does. */
#if defined(__x86_64__)
#define TRIPLE "x86_64-unknown-linux-gnu"
#define BASE_CPU "x86-64"
#define AVX2_FEATURES "+avx2,+fma,+bmi,+bmi2"
static const target targets[] = {
    [CPU_BASELINE] = {"", "generic", 4},
    [CPU_AVX2] = {AVX2_FEATURES, "x86-64-v4", 8},
    [CPU_AVX512] = {AVX2_FEATURES ",+avx512f,+avx512dq,+avx512bw,+avx512vl", "x86-64-v4", 16},
};
#else
#define TRIPLE "aarch64-unknown-linux-gnu"
#define BASE_CPU "generic"
static const target targets[] = {[CPU_BASELINE] = {"+neon", "generic", 4}};
#endif

/* LLVM's time grows faster than a function's length, except at a level whose code is half as fast.
 */
enum { MAX_OPTIMISED_INSTRUCTIONS = 1 << 16 };

#define MAX_FRAME_BYTES "1500000" /* inside the stack of a thread of base/pool.c */

/* For each instruction set and level. Making one takes longer than compiling a small function. */
static LLVMTargetMachineRef machines[COUNT_OF(targets)][LLVMCodeGenLevelLess + 1];

typedef struct attempt {
    jmp_buf on_fatal_error;
    jit_error *error;
    LLVMCodeGenOptLevel level;
    bool failed;
} attempt;

static _Thread_local attempt *current_attempt;

/* LLVM ends the process if this returns. That is left to happen only to a host's own use of it. */
static void on_fatal_error(const char *reason)
{
    if (!current_attempt) {
        fprintf(stderr, "LLVM ERROR: %s\n", reason);
        return;
    }
    jit_fail(current_attempt->error, "LLVM failed: %s", reason);
    longjmp(current_attempt->on_fatal_error, 1);
}

static bool fail_with_message(jit_error *error, char *message)
{
    jit_fail(error, "LLVM " SHEEN_LLVM_VERSION " failed: %s", message);
    LLVMDisposeMessage(message);
    return false;
}

/* Without a handler LLVM prints these, and exits after an error. Its one warning here is that a
 * frame is too large. */
static void on_diagnostic(LLVMDiagnosticInfoRef info, void *context)
{
    attempt *a = context;

    if (LLVMGetDiagInfoSeverity(info) == LLVMDSWarning) {
        jit_fail(a->error,
                 "the shader is too large: it needs over " MAX_FRAME_BYTES " bytes of stack");
        a->failed = true;
    } else if (LLVMGetDiagInfoSeverity(info) == LLVMDSError) {
        fail_with_message(a->error, LLVMGetDiagInfoDescription(info));
        a->failed = true;
    }
}

static struct link_map *library_of(void *address)
{
    struct link_map *library = NULL;
    Dl_info info;

    dladdr1(address, &info, (void **)&library, RTLD_DL_LINKMAP);
    return library;
}

/* Libraries are listed in the order in which they were loaded. */
static bool host_loaded_llvm_first(void)
{
    const struct link_map *llvm = library_of((void *)LLVMContextCreate);

    for (struct link_map *library = library_of(machines); library; library = library->l_prev)
        if (library == llvm)
            return true;
    return false;
}

static void start_llvm(void)
{
    static bool started;

    if (started)
        return;
    started = true;
    LLVMInitializeNativeTarget();
    LLVMInitializeNativeAsmPrinter();
    /* There is one handler for the process, and a host that shares this LLVM may have set it. */
    if (!host_loaded_llvm_first())
        LLVMInstallFatalErrorHandler(on_fatal_error);
}

static bool is_very_long(const compile_job *job)
{
    for (int i = 0; i < job->count; i++)
        if (job->funcs[i].ir->count > MAX_OPTIMISED_INSTRUCTIONS)
            return true;
    return false;
}

static LLVMTargetMachineRef *machine_for(const compile_job *job)
{
    return &machines[job->isa][current_attempt->level];
}

static bool make_machine(const compile_job *job)
{
    LLVMTargetRef architecture;
    char *message;

    if (LLVMGetTargetFromTriple(TRIPLE, &architecture, &message))
        return fail_with_message(job->error, message);
    *machine_for(job) =
        LLVMCreateTargetMachine(architecture, TRIPLE, BASE_CPU, targets[job->isa].features,
                                current_attempt->level, LLVMRelocPIC, LLVMCodeModelSmall);
    return true;
}

static void set_attributes(LLVMContextRef context, LLVMValueRef function, const target *t)
{
    const char *const attributes[][2] = {
        {"tune-cpu", t->tuning},        {"min-legal-vector-width", "512"},
        {"prefer-vector-width", "512"}, {"denormal-fp-math", "preserve-sign,preserve-sign"},
        {"probe-stack", "inline-asm"},  {"warn-stack-size", MAX_FRAME_BYTES},
    };

    for (size_t i = 0; i < COUNT_OF(attributes); i++) {
        const char *name = attributes[i][0], *value = attributes[i][1];
        LLVMAddAttributeAtIndex(
            function, LLVMAttributeFunctionIndex,
            LLVMCreateStringAttribute(context, name, strlen(name), value, strlen(value)));
    }
    add_attribute(function, LLVMAttributeFunctionIndex, "nounwind", 0);
}

static bool fill_module(const compile_job *job, LLVMModuleRef module)
{
    const target *t = &targets[job->isa];
    LLVMTargetDataRef layout = LLVMCreateTargetDataLayout(*machine_for(job));

    LLVMSetTarget(module, TRIPLE);
    LLVMSetModuleDataLayout(module, layout);
    LLVMDisposeTargetData(layout);

    for (int i = 0; i < job->count; i++)
        if (!emit_function(module, jit_entry_name(i), &job->funcs[i], job->isa, t->lanes))
            return jit_fail(job->error, "out of memory");
    for (LLVMValueRef f = LLVMGetFirstFunction(module); f; f = LLVMGetNextFunction(f))
        if (!LLVMIsDeclaration(f))
            set_attributes(LLVMGetModuleContext(module), f, t);
    return true;
}

static bool write_object(const compile_job *job, LLVMModuleRef module)
{
    LLVMMemoryBufferRef buffer;
    char *message;

    if (LLVMTargetMachineEmitToMemoryBuffer(*machine_for(job), module, LLVMObjectFile, &message,
                                            &buffer))
        return fail_with_message(job->error, message);

    size_t size = LLVMGetBufferSize(buffer);
    unsigned char *bytes = current_attempt->failed ? NULL : malloc(size);
    if (bytes)
        *job->object = (jit_object){memcpy(bytes, LLVMGetBufferStart(buffer), size), size};
    else if (!current_attempt->failed)
        jit_fail(job->error, "out of memory");
    LLVMDisposeMemoryBuffer(buffer);
    return bytes;
}

/* No IR passes run: the IR arrives optimised, and they would cost more time than they save. */
static bool compile(const compile_job *job)
{
    LLVMContextRef context = LLVMContextCreate();
    LLVMModuleRef module = LLVMModuleCreateWithNameInContext("", context);

    LLVMContextSetDiagnosticHandler(context, on_diagnostic, current_attempt);
    LLVMContextSetDiscardValueNames(context, true);
    bool done = fill_module(job, module) && write_object(job, module);
    LLVMDisposeModule(module);
    LLVMContextDispose(context);
    return done;
}

static bool compile_at(const compile_job *job, LLVMCodeGenOptLevel level)
{
    attempt a = {.error = job->error, .level = level};

    current_attempt = &a;
    if (setjmp(a.on_fatal_error)) {
        /* What LLVM was working on is in an unknown state: it is neither used again nor freed. */
        *machine_for(job) = NULL;
        current_attempt = NULL;
        return false;
    }
    bool done = (*machine_for(job) || make_machine(job)) && compile(job);
    current_attempt = NULL;
    return done;
}

bool sheen_llvm_compile(const compile_job *job)
{
    if (job->isa >= COUNT_OF(targets))
        return jit_fail(job->error, "this build cannot generate code for that instruction set");
    start_llvm();
    /* The quick level gives each value a place of its own in the frame, which may not fit. */
    return (is_very_long(job) && compile_at(job, LLVMCodeGenLevelNone)) ||
           compile_at(job, LLVMCodeGenLevelLess);
}
