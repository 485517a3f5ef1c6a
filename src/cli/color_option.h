/* color_option.h: colours on the command line. */
#pragma once

#include <sheen/sheen.h>

#include "cli/option.h"

typedef struct color_option {
    bool is_given;
    sheen_color value;
} color_option;

option_parser option_color; /* color_option */

/* Reads a CSS name, "transparent", #RGB, #RGBA, #RRGGBB or #RRGGBBAA, or from one to four numbers
 * up to 255 as p5 takes them. */
bool color_parse(const char *text, sheen_color *color);

static inline sheen_color color_or(color_option option, sheen_color fallback)
{
    return option.is_given ? option.value : fallback;
}
