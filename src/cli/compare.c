/* compare.c: `sheen compare`. */
#include <stdio.h>
#include <stdlib.h>

#include "cli/commands.h"
#include "cli/difference.h"
#include "cli/interrupt.h"
#include "cli/ledger.h"
#include "cli/report.h"

/* As for cmp and diff, so that a script can tell a difference from a missing file. */
enum { EXIT_DIFFERENT = 1, EXIT_TROUBLE = 2 };

static bool check(const invocation *call, const difference_options *options)
{
    ledger files = {.memory = call->memory};

    if (call->operand_count != 2)
        return report_usage_error("name two pictures, as in 'sheen compare a.png b.png'");
    ledger_add_input(&files, call->operands[0]);
    ledger_add_input(&files, call->operands[1]);
    bool is_sound = difference_options_check(options) &&
                    (!options->picture || ledger_allows(&files, options->picture));
    ledger_free(&files);
    return is_sound;
}

static int compare(const invocation *call)
{
    const difference_options *options = call->settings;
    char **paths = call->operands;
    io_image a = {0}, b = {0};
    difference result;
    io_error err;

    if (!check(call, options))
        return EXIT_TROUBLE;
    bool measured = io_read_image(paths[0], &a, &err) && io_read_image(paths[1], &b, &err);
    interrupt_hold();
    measured = measured && difference_measure(&a, &b, options, options->picture, &result, &err);
    interrupt_release();
    free(a.rgba);
    free(b.rgba);
    if (!measured) {
        report_failure(err.message);
        return EXIT_TROUBLE;
    }
    printf("'%s' and '%s' %s\n", paths[0], paths[1], result.summary);
    return result.matches ? EXIT_SUCCESS : EXIT_DIFFERENT;
}

const command compare_command = {
    .name = "compare",
    .synopsis = "A B [OPTION]...",
    .summary = "check that two pictures match",
    .description = "Compares the pixels of two PNG or JPEG files. The exit status is 0 if they "
                   "match, 1 if they differ, and 2 if they could not be compared.",
    .groups = {{&difference_option_group, 0}},
    .examples = {{"Check a picture exactly, and see what changed",
                  "sheen compare new.png expected.png --diff changes.png"},
                 {"Allow for another renderer's rounding and edges",
                  "sheen compare sheen.png gpu.png --tolerance 3 --allow 0.5"}},
    .settings_size = sizeof(difference_options),
    .run = compare,
};
