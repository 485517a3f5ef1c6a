/* front.c: all of libEGL, or of libGLESv2, by the list that ENTRY_POINTS names.
 *
 * Each function is one jump into the engine, so it needs no signature. The engine's own symbols are
 * hidden, so that neither it nor a front can be confused with another GL in the same process. */
#include "base/engine.h"

#if defined(__x86_64__)
#define JUMP_THROUGH(pointer) "endbr64; jmp *" pointer "(%rip)"
#elif defined(__aarch64__)
#define JUMP_THROUGH(pointer) "adrp x16, " pointer "; ldr x16, [x16, :lo12:" pointer "]; br x16"
#endif

#define EXTENSION(name)
#define ALIAS(name, function)

/* clang-format off */
#define CORE(name)                                                                                 \
    __attribute__((used)) void *name##_target;                                                     \
    __asm__(".pushsection .text\n"                                                                 \
            ".balign 16\n"                                                                         \
            ".globl " #name "\n"                                                                   \
            ".type " #name ", %function\n"                                                         \
            #name ": " JUMP_THROUGH(#name "_target") "\n"                                          \
            ".size " #name ", . - " #name "\n"                                                     \
            ".popsection");
/* clang-format on */
#include ENTRY_POINTS
#undef CORE

__attribute__((constructor)) static void find_targets(void)
{
#define CORE(name) name##_target = sheen_engine_proc_address(#name);
#include ENTRY_POINTS
}
