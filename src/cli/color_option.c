#include "cli/color_option.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "css_colors.h"

/* Reads the digits at the start of the text, which `end` must follow. */
static bool parse_hex(const char *text, char end, sheen_color *color)
{
    size_t length = strspn(text, "0123456789abcdefABCDEF"), width = length > 4 ? 2 : 1;
    float channels[4] = {[3] = 255};

    if (text[length] != end || (length != 3 * width && length != 4 * width))
        return false;
    for (size_t i = 0; i < length / width; i++) {
        char digits[] = {text[i * width], text[i * width + width - 1], '\0'};
        channels[i] = (float)strtol(digits, NULL, 16);
    }
    *color = sheen_rgba(channels[0], channels[1], channels[2], channels[3]);
    return true;
}

/* The table is JSON, with a line such as "aliceblue": "#f0f8ff" for each name. */
static bool parse_name(const char *name, sheen_color *color)
{
    char key[64];

    snprintf(key, sizeof key, "\"%.40s\": \"#", name);
    const char *found = strcasestr(css_colors[0].text, key);
    return found && parse_hex(found + strlen(key), '"', color);
}

static bool parse_numbers(const char *text, sheen_color *color)
{
    float n[4];
    size_t count = option_read_numbers(text, n, COUNT_OF(n));

    for (size_t i = 0; i < count; i++)
        if (n[i] < 0 || n[i] > 255)
            return false;
    if (count >= 3)
        *color = sheen_rgba(n[0], n[1], n[2], count == 4 ? n[3] : 255);
    else if (count >= 1)
        *color = sheen_rgba(n[0], n[0], n[0], count == 2 ? n[1] : 255);
    return count >= 1;
}

bool color_parse(const char *text, sheen_color *color)
{
    if (strcasecmp(text, "transparent") == 0) {
        *color = (sheen_color){0};
        return true;
    }
    if (text[0] == '#')
        return parse_hex(text + 1, '\0', color);
    return parse_numbers(text, color) || parse_name(text, color);
}

bool option_color(const option_use *use)
{
    color_option *color = use->field;

    color->is_given = true;
    return color_parse(use->text, &color->value) ||
           option_refuse(use, "a colour such as tomato, '#ff6347' or 255,99,71");
}
