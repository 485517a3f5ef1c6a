#include "cli/option.h"

#include <math.h>
#include <stdlib.h>

#include "cli/report.h"

bool option_refuse(const option_use *use, const char *expected_format, ...)
{
    va_list args;
    va_start(args, expected_format);
    const char *expected = arena_vprintf(use->memory, expected_format, args);
    va_end(args);
    return report_usage_error("--%s takes %s, not '%s'", use->option->name, expected, use->text);
}

bool option_flag(const option_use *use)
{
    *(bool *)use->field = true;
    return true;
}

bool option_text(const option_use *use)
{
    *(const char **)use->field = use->text;
    return true;
}

bool option_choice(const option_use *use)
{
    *(int *)use->field = names_find(use->option->choices, use->text);
    return true;
}

static bool is_within_limits(const option_use *use, double value, const char *end)
{
    return end != use->text && !*end && value >= use->option->least && value <= use->option->most;
}

bool option_integer(const option_use *use)
{
    char *end;
    long value = strtol(use->text, &end, 10);

    if (!is_within_limits(use, (double)value, end))
        return option_refuse(use, "a whole number from %.0f to %.0f", use->option->least,
                             use->option->most);
    *(int *)use->field = (int)value;
    return true;
}

bool option_number(const option_use *use)
{
    char *end;
    double value = strtod(use->text, &end);

    if (!is_within_limits(use, value, end))
        return option_refuse(use, "a number from %.10g to %.10g", use->option->least,
                             use->option->most);
    *(double *)use->field = value;
    return true;
}

size_t option_read_numbers(const char *text, float *numbers, size_t most)
{
    for (size_t count = 0; count < most;) {
        char *end;

        numbers[count] = strtof(text, &end);
        if (end == text || !isfinite(numbers[count++]) || (*end && *end != ','))
            break;
        if (!*end)
            return count;
        text = end + 1;
    }
    return 0;
}
