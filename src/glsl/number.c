/* number.c: the value of a number token, whatever the host's locale and rounding mode. */
#include <fenv.h>
#include <locale.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "glsl/lexer.h"

static glsl_number reject(glsl_diags *diags, glsl_token token, const char *rest)
{
    const char *text = token.name->text;
    int digits = (int)(rest - text);
    glsl_diagnostic *d = glsl_error(diags, token.span, "'%s' is not a valid number", text);

    if (!rest[1] && strchr("fFuU", *rest)) {
        bool needs_point = strchr("fF", *rest) && !strpbrk(text, ".eE");
        glsl_help(diags, d, "GLSL ES 1.00 has no '%c' suffix; write %.*s%s", *rest, digits, text,
                  needs_point ? ".0" : "");
    } else if (*rest == '8' || *rest == '9') {
        glsl_help(diags, d, "an integer that starts with 0 is octal");
    }
    return (glsl_number){GLSL_ERROR, 0};
}

static glsl_number read_float(glsl_diags *diags, glsl_token token)
{
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    fenv_t host_mode;
    char *rest;

    if (!plain)
        glsl_out_of_memory(diags);
    feholdexcept(&host_mode);
    fesetround(FE_TONEAREST);
    float value = strtof_l(token.name->text, &rest, plain);
    fesetenv(&host_mode);
    freelocale(plain);

    if (*rest)
        return reject(diags, token, rest);
    if (isinf(value))
        glsl_warning(diags, token.span, "%s is too large for a float, and becomes infinity",
                     token.name->text);
    glsl_number number = {GLSL_FLOAT, 0};
    memcpy(&number.bits, &value, sizeof value);
    return number;
}

static glsl_number read_int(glsl_diags *diags, glsl_token token)
{
    char *rest;
    unsigned long long value = strtoull(token.name->text, &rest, 0);

    if (*rest)
        return reject(diags, token, rest);
    if (value > UINT32_MAX) {
        glsl_error(diags, token.span, "%s is too large for an int", token.name->text);
        return (glsl_number){GLSL_ERROR, 0};
    }
    return (glsl_number){GLSL_INT, (uint32_t)value};
}

glsl_number glsl_read_number(glsl_diags *diags, glsl_token token)
{
    const char *text = token.name->text;
    char after_digits = text[strspn(text, "0123456789")];

    if (after_digits == '.' || after_digits == 'e' || after_digits == 'E')
        return read_float(diags, token);
    return read_int(diags, token);
}
