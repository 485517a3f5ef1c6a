/* cpu.h: what this machine offers. None of it changes a picture. */
#pragma once

#include <stdint.h>

typedef enum cpu_isa { CPU_BASELINE, CPU_AVX2, CPU_AVX512 } cpu_isa;

/* The widest instruction set that the CPU has, or a narrower one if SHEEN_ISA names it. */
cpu_isa cpu_choose_isa(void);
const char *cpu_isa_name(cpu_isa isa);

enum { CPU_MAX_THREADS = 256 };

/* SHEEN_THREADS, or as many CPUs as this thread's affinity and its cgroup's quota allow. */
int cpu_choose_threads(void);

/* Shaders, and whatever folds or feeds them, compute in one floating-point mode whatever the
 * host's is: round to nearest, no traps, and denormals read and written as zero.
 * cpu_enter_float_mode returns the thread's earlier mode, for cpu_leave_float_mode. */
uint64_t cpu_enter_float_mode(void);
void cpu_leave_float_mode(uint64_t earlier);

/* One turn of a busy wait. */
void cpu_relax(void);
