/* number.c: the value of a number token, whatever the host's locale and rounding mode. */
#include <fenv.h>
#include <locale.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "glsl/lexer.h"

static bool is_suffix(const char *rest, const char *letters)
{
    return *rest && strchr(letters, *rest) && !rest[1];
}

static glsl_number reject(glsl_diags *diags, glsl_token token, int version, const char *rest)
{
    const char *text = token.name->text;
    int digits = (int)(rest - text);
    bool needs_point = is_suffix(rest, "fF") && !strpbrk(text, ".eE");
    glsl_diagnostic *d = glsl_error(diags, token.span, "'%s' is not a valid number", text);

    if (version == GLSL_ES_100 && is_suffix(rest, "fFuU"))
        glsl_help(diags, d, "GLSL ES 1.00 has no '%c' suffix; write %.*s%s", *rest, digits, text,
                  needs_point ? ".0" : "");
    else if (needs_point)
        glsl_help(diags, d, "a float needs a point; write %.*s.0", digits, text);
    else if (*rest == '8' || *rest == '9')
        glsl_help(diags, d, "an integer that starts with 0 is octal");
    return (glsl_number){GLSL_ERROR, 0};
}

static glsl_number read_float(glsl_diags *diags, glsl_token token, int version)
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

    if (*rest && (version == GLSL_ES_100 || !is_suffix(rest, "fF")))
        return reject(diags, token, version, rest);
    if (isinf(value))
        glsl_warning(diags, token.span, "%s is too large for a float, and becomes infinity",
                     token.name->text);
    glsl_number number = {GLSL_FLOAT, 0};
    number.bits = float_to_bits(value);
    return number;
}

static glsl_number read_int(glsl_diags *diags, glsl_token token, int version)
{
    char *rest;
    unsigned long long value = strtoull(token.name->text, &rest, 0);

    if (*rest && (version == GLSL_ES_100 || !is_suffix(rest, "uU")))
        return reject(diags, token, version, rest);
    if (value > UINT32_MAX) {
        glsl_error(diags, token.span, "%s is too large for %s", token.name->text,
                   *rest ? "a uint" : "an int");
        return (glsl_number){GLSL_ERROR, 0};
    }
    return (glsl_number){*rest ? GLSL_UINT : GLSL_INT, (uint32_t)value};
}

glsl_number glsl_read_number(glsl_diags *diags, glsl_token token, int version)
{
    const char *text = token.name->text;
    char after_digits = text[strspn(text, "0123456789")];

    if (after_digits == '.' || after_digits == 'e' || after_digits == 'E')
        return read_float(diags, token, version);
    return read_int(diags, token, version);
}
