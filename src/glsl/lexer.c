#include "glsl/lexer.h"

#include <string.h>

/* Longer ones come first. */
static const struct {
    char text[4];
    glsl_token_kind kind;
} long_signs[] = {
    {"<<=", TOKEN_COMPOUND_ASSIGN},
    {">>=", TOKEN_COMPOUND_ASSIGN},
    {"+=", TOKEN_COMPOUND_ASSIGN},
    {"-=", TOKEN_COMPOUND_ASSIGN},
    {"*=", TOKEN_COMPOUND_ASSIGN},
    {"/=", TOKEN_COMPOUND_ASSIGN},
    {"%=", TOKEN_COMPOUND_ASSIGN},
    {"&=", TOKEN_COMPOUND_ASSIGN},
    {"|=", TOKEN_COMPOUND_ASSIGN},
    {"^=", TOKEN_COMPOUND_ASSIGN},
    {"++", TOKEN_INCREMENT},
    {"--", TOKEN_DECREMENT},
    {"<=", TOKEN_LESS_EQUAL},
    {">=", TOKEN_GREATER_EQUAL},
    {"==", TOKEN_EQUAL},
    {"!=", TOKEN_NOT_EQUAL},
    {"&&", TOKEN_AND},
    {"||", TOKEN_OR},
    {"^^", TOKEN_XOR},
    {"<<", TOKEN_SHIFT_LEFT},
    {">>", TOKEN_SHIFT_RIGHT},
};

int glsl_precedence(int kind)
{
    static const uint8_t levels[] = {
        [TOKEN_OR] = 1,
        [TOKEN_XOR] = 2,
        [TOKEN_AND] = 3,
        ['|'] = 4,
        ['^'] = 5,
        ['&'] = 6,
        [TOKEN_EQUAL] = 7,
        [TOKEN_NOT_EQUAL] = 7,
        ['<'] = 8,
        ['>'] = 8,
        [TOKEN_LESS_EQUAL] = 8,
        [TOKEN_GREATER_EQUAL] = 8,
        [TOKEN_SHIFT_LEFT] = 9,
        [TOKEN_SHIFT_RIGHT] = 9,
        ['+'] = 10,
        ['-'] = 10,
        ['*'] = 11,
        ['/'] = 11,
        ['%'] = 11,
    };

    return kind < (int)COUNT_OF(levels) ? levels[kind] : 0;
}

/* Not <ctype.h>, whose answers change with the host's locale. */
static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool is_name_part(char c)
{
    return is_digit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
}

/* The length of the comment at the lexer's place, or 0. */
static size_t comment_length(glsl_lexer *lexer)
{
    const char *text = lexer->source->text + lexer->offset;
    size_t rest = lexer->source->length - lexer->offset;

    if (text[0] == '/' && text[1] == '/') {
        const char *end = memchr(text, '\n', rest);
        return end ? (size_t)(end - text) : rest;
    }
    if (text[0] != '/' || text[1] != '*')
        return 0;
    for (size_t i = 2; i < rest; i++) {
        if (text[i] == '*' && text[i + 1] == '/')
            return i + 2;
    }
    glsl_error(lexer->diags, (glsl_span){lexer->offset, 2}, "this comment has no closing '*/'");
    glsl_give_up(lexer->diags);
}

static void skip_space(glsl_lexer *lexer, bool past_lines)
{
    for (;;) {
        char c = lexer->source->text[lexer->offset];
        size_t length = 1;

        if (c == '\n' && past_lines)
            lexer->in_line = false;
        else if (c != ' ' && c != '\t' && c != '\v' && c != '\f')
            length = comment_length(lexer);
        if (!length)
            return;
        lexer->offset += length;
    }
}

/* Letters that follow are taken too, so that 1.0f is one token with one error. */
static uint32_t number_length(const char *text)
{
    bool hex = text[0] == '0' && (text[1] == 'x' || text[1] == 'X');
    uint32_t length = 1;

    for (;; length++) {
        char c = text[length], before = text[length - 1];
        bool exponent_sign = (c == '+' || c == '-') && (before == 'e' || before == 'E') && !hex;

        if (!is_name_part(c) && c != '.' && !exponent_sign)
            return length;
    }
}

static int scan_sign(const char *text, uint32_t *length)
{
    for (size_t i = 0; i < COUNT_OF(long_signs); i++) {
        const char *sign = long_signs[i].text;
        if (text[0] == sign[0] && !strncmp(text, sign, strlen(sign))) {
            *length = strlen(sign);
            return long_signs[i].kind;
        }
    }
    *length = 1;
    if (*text && strchr("+-*/%<>=!&|^~?:;,.()[]{}#", *text))
        return *text;
    while (*length < 4 && !glsl_starts_character(text[*length]))
        ++*length;
    return TOKEN_INVALID;
}

static int scan(const char *text, uint32_t *length)
{
    if (is_digit(text[0]) || (text[0] == '.' && is_digit(text[1]))) {
        *length = number_length(text);
        return TOKEN_NUMBER;
    }
    while (is_name_part(text[*length]))
        ++*length;
    return *length ? TOKEN_NAME : scan_sign(text, length);
}

static glsl_token lex(glsl_lexer *lexer, bool past_lines)
{
    uint32_t start = lexer->offset;

    skip_space(lexer, past_lines);
    const char *text = lexer->source->text + lexer->offset;
    glsl_token token = {
        .span.offset = lexer->offset,
        .starts_line = !lexer->in_line,
        .follows_space = lexer->offset > start,
    };
    if (lexer->offset < lexer->source->length && *text != '\n')
        token.kind = scan(text, &token.span.length);
    glsl_check_limit(lexer->diags, token.span, token.span.length, GLSL_MAX_TOKEN_LENGTH,
                     "too many characters in a name or number");
    token.name = glsl_intern(lexer->names, text, token.span.length);
    lexer->offset += token.span.length;
    lexer->in_line = true;
    return token;
}

glsl_token glsl_lex(glsl_lexer *lexer)
{
    return lex(lexer, true);
}

glsl_token glsl_lex_in_line(glsl_lexer *lexer)
{
    return lex(lexer, false);
}
