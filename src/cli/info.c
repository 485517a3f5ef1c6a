/* info.c: what sheen would use, on this machine and in this environment. */
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "base/cpu.h"
#include "cli/commands.h"
#include "cli/drop_in.h"
#include "cli/report.h"
#include "jit/jit.h"

static void warn_if_passed_over(const char *variable, const char *in_use)
{
    const char *wanted = getenv(variable);
    char warning[256];

    if (wanted && *wanted && strcasecmp(wanted, in_use) != 0) {
        snprintf(warning, sizeof warning, "%s=%s cannot be used here", variable, wanted);
        report_warning(warning, NULL);
    }
}

static bool print_info(void)
{
    char cache[PATH_MAX], libraries[PATH_MAX], threads[16];
    const char *isa = cpu_isa_name(cpu_choose_isa());

    if (!drop_in_folder(libraries))
        return false;
    snprintf(threads, sizeof threads, "%d", cpu_choose_threads());
    warn_if_passed_over("SHEEN_ISA", isa);
    warn_if_passed_over("SHEEN_THREADS", threads);
    printf("version:         " SHEEN_VERSION "\n"
           "instruction set: %s\n"
           "threads:         %s\n"
           "cache:           %s\n"
           "drop-in:         %s\n",
           isa, threads,
           jit_cache_folder(cache, sizeof cache) ? cache : "none; set SHEEN_CACHE_DIR or HOME",
           libraries);
    return true;
}

static int info(const invocation *call)
{
    if (!call->operand_count)
        return print_info() ? EXIT_SUCCESS : EXIT_FAILURE;
    report_usage_error("'sheen info' takes no arguments, but was given '%s'", call->operands[0]);
    return EXIT_USAGE;
}

const command info_command = {
    .name = "info",
    .synopsis = "",
    .summary = "print the version, instruction set, threads and cache",
    .description = "Prints what sheen would use on this machine and in this environment.",
    .examples = {{"See what an environment variable changes", "SHEEN_THREADS=1 sheen info"}},
    .run = info,
};
