/* preprocessor.h: a stream of tokens with the directives obeyed and the macros expanded. */
#pragma once

#include "glsl/language.h"
#include "glsl/lexer.h"

typedef struct glsl_macro glsl_macro;
typedef struct glsl_replay glsl_replay;
typedef struct glsl_conditional glsl_conditional;

typedef struct glsl_preprocessor {
    glsl_lexer lexer;
    glsl_source *source;
    glsl_diags *diags;
    const glsl_options *options;
    arena *scratch;
    glsl_language language;
    int file_number; /* __FILE__ */
    bool seen_directive, seen_code;
    glsl_conditional *conditional; /* the innermost open #if */

    glsl_replay *replay; /* tokens to read before any more of the source */
    glsl_token put_back;
    bool has_put_back;
    int tokens_made;
} glsl_preprocessor;

/* preprocessor.c */

/* The caller has set every pointer up to `scratch`. */
void glsl_start_preprocessor(glsl_preprocessor *pp);

/* The next token of the source that is neither in a directive nor skipped by one. */
glsl_token glsl_source_token(glsl_preprocessor *pp);

/* Reports a token at the end of a directive that should have ended. */
bool glsl_expect_line_end(glsl_preprocessor *pp, glsl_token token);

/* macro.c */

glsl_token glsl_expanded_token(glsl_preprocessor *pp);
glsl_token glsl_unexpanded_token(glsl_preprocessor *pp);

/* Between these, the two functions above read the rest of the directive's line, then TOKEN_END. */
void glsl_begin_line(glsl_preprocessor *pp);
void glsl_end_line(glsl_preprocessor *pp);

void glsl_predefine_macros(glsl_preprocessor *pp);

/* These read what follows the macro's name in the directive. */
void glsl_define_macro(glsl_preprocessor *pp, glsl_token name);
void glsl_undefine_macro(glsl_preprocessor *pp, glsl_token name);

/* preprocessor_expr.c */

/* Evaluates the rest of the line as one integer expression or, if there is room for them, as
 * several. Returns how many; 0 after an error. */
int glsl_evaluate_line(glsl_preprocessor *pp, int32_t *values, int room);
