/* info.c: what sheen would use, on this machine and in this environment. */
#include "cli/info.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/cpu.h"
#include "cli/drop_in.h"
#include "cli/help.h"
#include "cli/report.h"
#include "jit/jit.h"

static bool print_info(void)
{
    char cache[PATH_MAX], libraries[PATH_MAX];

    if (!drop_in_folder(libraries))
        return false;
    printf("version:         " SHEEN_VERSION "\n"
           "instruction set: %s\n"
           "threads:         %d\n"
           "cache:           %s\n"
           "drop-in:         %s\n",
           cpu_isa_name(cpu_choose_isa()), cpu_choose_threads(),
           jit_cache_folder(cache, sizeof cache) ? cache : "none; set SHEEN_CACHE_DIR or HOME",
           libraries);
    return fflush(stdout) == 0 || report_error("cannot write: %s", strerror(errno));
}

int info_command(int argc, char **argv)
{
    if (argc == 1)
        return print_info() ? EXIT_SUCCESS : EXIT_FAILURE;
    if (help_is_option(argv[1])) {
        help_print();
        return EXIT_SUCCESS;
    }
    report_usage_error("'sheen info' takes no arguments, but was given '%s'", argv[1]);
    return EXIT_USAGE;
}
