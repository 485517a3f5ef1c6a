/* output_options.h: where frames go, and in what format. */
#pragma once

#include "cli/subcommand.h"

typedef enum output_format {
    FORMAT_PNG,
    FORMAT_JPEG,
    FORMAT_MP4, /* the first video */
    FORMAT_WEBM,
    FORMAT_GIF,
} output_format;

#define STANDARD_OUTPUT "/dev/stdout"

typedef struct output_options {
    const char *pattern; /* see pattern.h; NULL if nothing is to be written */
    output_format format;
    int quality;
    bool is_stream;
} output_options;

extern const option_group output_option_group;

/* Reports what does not go together and returns false, or settles the format. */
bool output_options_complete(output_options *options, const invocation *call);

static inline bool output_is_video(const output_options *options)
{
    return options->format >= FORMAT_MP4;
}
