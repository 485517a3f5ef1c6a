/* lexer.h: cuts source text into tokens, and reads the values of numbers. */
#pragma once

#include "glsl/diag.h"
#include "glsl/token.h"

typedef struct glsl_lexer {
    const glsl_source *source;
    glsl_names *names;
    glsl_diags *diags;
    uint32_t offset;
    bool in_line; /* a token has been read since the last line ending */
} glsl_lexer;

glsl_token glsl_lex(glsl_lexer *lexer);

/* The same, but gives TOKEN_END at the end of the line. */
glsl_token glsl_lex_in_line(glsl_lexer *lexer);

typedef struct glsl_number {
    glsl_base base; /* GLSL_ERROR if it is malformed, which has been reported */
    uint32_t bits;
} glsl_number;

glsl_number glsl_read_number(glsl_diags *diags, glsl_token token, int version);
