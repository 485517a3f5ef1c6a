#include "cli/output_options.h"

#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "cli/report.h"
#include "io/output.h"

static const char *format_name(size_t index)
{
    static const char *const names[] = {[FORMAT_PNG] = "png",
                                        [FORMAT_JPEG] = "jpeg",
                                        [FORMAT_MP4] = "mp4",
                                        [FORMAT_WEBM] = "webm",
                                        [FORMAT_GIF] = "gif"};
    return index < COUNT_OF(names) ? names[index] : NULL;
}

#define FIELD(name) offsetof(output_options, name)

static const option OPTIONS[] = {
    {"output", "FILE",
     "a .png, .jpg, .mp4, .webm or .gif file, or - for standard output. In it, %04d is the "
     "frame's number, and {name} and {ext} are the two parts of the input's name",
     option_text, FIELD(pattern), .letter = 'o'},
    {"format", "NAME", "for an output whose name does not say, such as -", option_choice,
     FIELD(format), .choices = format_name},
    {"quality", "PERCENT", "of a JPEG", option_integer, FIELD(quality), .preset = "90", .least = 1,
     .most = 100},
    {0},
};

const option_group output_option_group = {"Output", OPTIONS};

/* -1 if the name does not say. */
static int format_named_by(const char *pattern)
{
    const char *dot = strrchr(pattern, '.');

    for (size_t i = 0; dot && format_name(i); i++)
        if (strcasecmp(dot + 1, format_name(i)) == 0)
            return (int)i;
    return dot && strcasecmp(dot, ".jpg") == 0 ? FORMAT_JPEG : -1;
}

static bool settle_format(output_options *options, bool is_given)
{
    int named = format_named_by(options->pattern);

    if (named < 0)
        return is_given || options->is_stream ||
               report_usage_error("the output's name must end in .png, .jpg, .mp4, .webm or .gif, "
                                  "unless there is a --format, and it is '%s'",
                                  options->pattern);
    if (is_given && options->format != (output_format)named)
        return report_usage_error("--format says %s, and the name '%s' says %s",
                                  format_name(options->format), options->pattern,
                                  format_name(named));
    options->format = named;
    return true;
}

bool output_options_complete(output_options *options, const invocation *call)
{
    if (!options->pattern) {
        const option *stray = invocation_given_from(call, &output_option_group);
        return !stray || report_usage_error("--%s needs an output; add -o", stray->name);
    }
    if (strcmp(options->pattern, "-") == 0)
        options->pattern = STANDARD_OUTPUT;
    if (strcmp(options->pattern, STANDARD_OUTPUT) == 0 && isatty(STDOUT_FILENO))
        return report_usage_error("standard output is a terminal; send it to a pipe or a file");
    options->is_stream = io_is_stream(options->pattern);
    if (!settle_format(options, invocation_has(call, "format")))
        return false;
    return options->format == FORMAT_JPEG || !invocation_has(call, "quality") ||
           report_usage_error("--quality is only for a JPEG");
}
