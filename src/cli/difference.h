/* difference.h: whether two pictures match, and where they do not. */
#pragma once

#include "cli/option.h"
#include "io/image.h"

typedef struct difference_options {
    int tolerance;          /* of a channel, out of 255 */
    double allowed_percent; /* of the pixels, that may be past the tolerance */
    const char *picture;    /* the name of the difference picture, or NULL */
} difference_options;

extern const option_group difference_option_group;

/* Reports options that cannot be used, and returns false. */
bool difference_options_check(const difference_options *options);

typedef struct difference {
    bool matches;
    char summary[200]; /* such as "are identical", to follow the two names */
} difference;

/* If they have one size and `picture_path` is not NULL, also saves the difference picture there,
 * which is all that can fail. */
bool difference_measure(const io_image *a, const io_image *b, const difference_options *options,
                        const char *picture_path, difference *result, io_error *err);
