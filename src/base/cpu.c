#include "base/cpu.h"

#include <sched.h>
#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

#include "base/cgroup.h"
#include "base/macros.h"

const char *cpu_isa_name(cpu_isa isa)
{
    static const char *const names[] = {"baseline", "avx2", "avx512"};
    return names[isa];
}

static cpu_isa widest_isa(void)
{
#ifdef __x86_64__
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("fma") ||
        !__builtin_cpu_supports("bmi") || !__builtin_cpu_supports("bmi2"))
        return CPU_BASELINE;
    if (!__builtin_cpu_supports("avx512f") || !__builtin_cpu_supports("avx512dq") ||
        !__builtin_cpu_supports("avx512bw") || !__builtin_cpu_supports("avx512vl"))
        return CPU_AVX2;
    return CPU_AVX512;
#else
    return CPU_BASELINE;
#endif
}

cpu_isa cpu_choose_isa(void)
{
    const char *wanted = getenv("SHEEN_ISA");
    cpu_isa widest = widest_isa();

    for (cpu_isa isa = CPU_BASELINE; wanted && isa < widest; isa++)
        if (strcasecmp(wanted, cpu_isa_name(isa)) == 0)
            return isa;
    return widest;
}

static long usable_cpus(void)
{
    cpu_set_t allowed;
    long cpus = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed)
                                                                    : sysconf(_SC_NPROCESSORS_ONLN);
    long quota = cgroup_cpu_quota("");

    return MIN(cpus, quota);
}

int cpu_choose_threads(void)
{
    const char *wanted = getenv("SHEEN_THREADS");
    long count = wanted ? strtol(wanted, NULL, 10) : 0;

    if (count < 1)
        count = usable_cpus();
    return (int)CLAMP(count, 1, CPU_MAX_THREADS);
}

#if defined(__x86_64__)

uint64_t cpu_enter_float_mode(void)
{
    enum { TRAPS_MASKED = 0x1f80, FLUSH_TO_ZERO = 0x8000, DENORMALS_ARE_ZERO = 0x40 };
    uint64_t earlier = __builtin_ia32_stmxcsr();

    __builtin_ia32_ldmxcsr(TRAPS_MASKED | FLUSH_TO_ZERO | DENORMALS_ARE_ZERO);
    return earlier;
}

void cpu_leave_float_mode(uint64_t earlier)
{
    __builtin_ia32_ldmxcsr((unsigned)earlier);
}

void cpu_relax(void)
{
    __builtin_ia32_pause();
}

#elif defined(__aarch64__)

uint64_t cpu_enter_float_mode(void)
{
    const uint64_t flush_to_zero = 1U << 24;
    uint64_t earlier;

    __asm__ volatile("mrs %0, fpcr\n\tmsr fpcr, %1" : "=&r"(earlier) : "r"(flush_to_zero));
    return earlier;
}

void cpu_leave_float_mode(uint64_t earlier)
{
    __asm__ volatile("msr fpcr, %0" : : "r"(earlier));
}

void cpu_relax(void)
{
    __asm__ volatile("yield");
}

#else
#error "sheen runs on x86-64 and aarch64"
#endif
