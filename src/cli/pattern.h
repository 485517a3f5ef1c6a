/* pattern.h: file names that vary, such as "out/{name}/%04d.png".
 *
 *   {name}  the input's name without its folder and extension     %d    the frame's number
 *   {ext}   its extension without the dot                         %04d  the same in four digits
 *
 * "%%" and "%{" stand for their second character. Anything else stands for itself. */
#pragma once

#include <limits.h>
#include <stdbool.h>

bool pattern_has_input(const char *pattern);
bool pattern_has_frame(const char *pattern);

static inline bool pattern_varies(const char *pattern)
{
    return pattern_has_input(pattern) || pattern_has_frame(pattern);
}

/* Reports a name that comes out too long, and returns false. */
bool pattern_expand(char path[PATH_MAX], const char *pattern, const char *input, int frame);
