/* token.h: the words and signs of the language. */
#pragma once

#include "glsl/names.h"
#include "glsl/source.h"

/* A sign of one character is that character. */
typedef enum glsl_token_kind {
    TOKEN_END = 0,
    TOKEN_NAME = 128,
    TOKEN_NUMBER, /* or anything else that starts as one does */
    TOKEN_INVALID,

    TOKEN_INCREMENT,
    TOKEN_DECREMENT,
    TOKEN_LESS_EQUAL,
    TOKEN_GREATER_EQUAL,
    TOKEN_EQUAL,
    TOKEN_NOT_EQUAL,
    TOKEN_AND,
    TOKEN_OR,
    TOKEN_XOR,
    TOKEN_SHIFT_LEFT,
    TOKEN_SHIFT_RIGHT,
    TOKEN_COMPOUND_ASSIGN, /* += and the like */

    /* Keywords are names until they leave the preprocessor. */
    TOKEN_TYPE,
    TOKEN_RESERVED,
    TOKEN_ATTRIBUTE,
    TOKEN_BREAK,
    TOKEN_CASE,
    TOKEN_CENTROID,
    TOKEN_CONST,
    TOKEN_CONTINUE,
    TOKEN_DEFAULT,
    TOKEN_DISCARD,
    TOKEN_DO,
    TOKEN_ELSE,
    TOKEN_FALSE,
    TOKEN_FLAT,
    TOKEN_FOR,
    TOKEN_HIGHP,
    TOKEN_IF,
    TOKEN_IN,
    TOKEN_INOUT,
    TOKEN_INVARIANT,
    TOKEN_LAYOUT,
    TOKEN_LOWP,
    TOKEN_MEDIUMP,
    TOKEN_OUT,
    TOKEN_PRECISION,
    TOKEN_RETURN,
    TOKEN_SMOOTH,
    TOKEN_STRUCT,
    TOKEN_SWITCH,
    TOKEN_TRUE,
    TOKEN_UNIFORM,
    TOKEN_VARYING,
    TOKEN_WHILE,
} glsl_token_kind;

typedef struct glsl_token {
    glsl_name *name; /* its spelling, whatever its kind */
    glsl_span span;
    int kind;
    bool starts_line;
    bool follows_space;
    bool from_macro;    /* out of a macro's body */
    bool never_expands; /* it named a macro inside that macro's own expansion */
} glsl_token;

typedef struct glsl_tokens {
    glsl_token *items;
    int count;
} glsl_tokens;

/* How tightly a binary operator binds, from 1 for ||; 0 for any other token. */
int glsl_precedence(int kind);
