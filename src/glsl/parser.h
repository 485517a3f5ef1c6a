/* parser.h: recursive descent, which hands each piece to the checker as soon as it is read.
 *
 * After a syntax error the parser is lost: it sees only TOKEN_END and reports nothing, so every
 * rule returns at once, until a statement or declaration recovers by skipping to its own end. */
#pragma once

#include "glsl/checker.h"
#include "glsl/preprocessor.h"

enum { GLSL_MOST_AHEAD = 16 }; /* tokens that can be seen before they are taken */

/* How many brackets are open. */
typedef struct glsl_brackets {
    int round, curly;
} glsl_brackets;

typedef struct glsl_parser {
    glsl_preprocessor *pp;
    glsl_checker *ck;
    glsl_diags *diags;
    glsl_token ahead[GLSL_MOST_AHEAD];
    int ahead_count;
    glsl_token previous;
    glsl_brackets open;
    int nesting;
    int syntax_errors;
} glsl_parser;

typedef struct glsl_stmt_list {
    glsl_stmt *first, *last;
} glsl_stmt_list;

/* parser.c */

/* Reads the whole shader. */
void glsl_parse(glsl_preprocessor *pp, glsl_checker *ck);

glsl_token glsl_look_ahead(glsl_parser *p, int index);
glsl_token glsl_peek(glsl_parser *p);
glsl_token glsl_peek_second(glsl_parser *p);
glsl_token glsl_take(glsl_parser *p);
bool glsl_accept(glsl_parser *p, int kind);
void glsl_expect(glsl_parser *p, char sign);
void glsl_expect_semicolon(glsl_parser *p);
glsl_token glsl_expect_name(glsl_parser *p);
void glsl_skip_lone_void(glsl_parser *p); /* as in f(void) */

/* Reports the next token, where `expected` should be, and gets lost. */
void glsl_syntax_error(glsl_parser *p, const char *expected);
void glsl_get_lost(glsl_parser *p);
bool glsl_is_lost(const glsl_parser *p);

/* If lost, these skip to the end of the statement, or of the round brackets, that started when
 * `start` were open. */
void glsl_recover_statement(glsl_parser *p, glsl_brackets start);
void glsl_recover_brackets(glsl_parser *p, glsl_brackets start);

/* Every rule that can reach itself runs between these. */
void glsl_descend(glsl_parser *p);
void glsl_ascend(glsl_parser *p);

/* parse_expressions.c */

glsl_expr *glsl_parse_number(glsl_parser *p);
glsl_expr *glsl_parse_expression(glsl_parser *p);
glsl_expr *glsl_parse_assignment(glsl_parser *p);

/* parse_types.c */

bool glsl_at_qualifier(glsl_parser *p);
void glsl_parse_qualifiers(glsl_parser *p, glsl_specifier *specifier);
glsl_precision glsl_precision_of(int kind); /* none for any other token */

/* The type that a keyword or a structure's name means; NULL for any other token. */
const glsl_type *glsl_type_named(glsl_token token);
void glsl_parse_type(glsl_parser *p, glsl_specifier *specifier);
const glsl_type *glsl_parse_sizes(glsl_parser *p, const glsl_type *type);
glsl_specifier glsl_parse_specifier(glsl_parser *p);
glsl_declarator glsl_parse_declarator(glsl_parser *p, const glsl_specifier *specifier);
void glsl_append_declarator(glsl_parser *p, glsl_declarators *list, glsl_declarator declarator);

/* Of a structure or a uniform block, braces included. */
glsl_declarators glsl_parse_fields(glsl_parser *p);

/* parse_declarations.c */

bool glsl_at_declaration(glsl_parser *p);

/* Adds a statement to the list for each variable that needs one. */
void glsl_parse_declaration(glsl_parser *p, glsl_stmt_list *list);

/* A loop's condition that declares a variable. */
glsl_expr *glsl_parse_declaring_condition(glsl_parser *p, glsl_stmt_list *list);

/* parse_statements.c */

glsl_stmt *glsl_new_stmt(glsl_parser *p, glsl_stmt_kind kind, glsl_span span);
void glsl_append_stmt(glsl_stmt_list *list, glsl_stmt *stmt);
glsl_stmt *glsl_parse_function_body(glsl_parser *p);
