/* macro.c: defines macros and expands them, by C's rules less # and ##.
 *
 * An expansion is a list of tokens that is replayed before the source goes on. While its list is
 * on the stack a macro does not expand again. */
#include <stdio.h>

#include "glsl/preprocessor.h"

typedef enum macro_kind {
    MACRO_OBJECT,
    MACRO_FUNCTION,
    MACRO_CONSTANT, /* this and the rest are predefined */
    MACRO_LINE,
    MACRO_FILE,
    MACRO_VERSION,
} macro_kind;

struct glsl_macro {
    macro_kind kind;
    glsl_span span;
    glsl_tokens params, body;
    int *param_of; /* for each token of the body, the parameter that it names, or -1 */
    bool expanding;
};

struct glsl_replay {
    glsl_replay *outer;
    glsl_tokens tokens;
    int next, depth;
    glsl_macro *macro; /* if NULL, reading stops at the end of the list, with `end` */
    glsl_token end;
};

static void append(glsl_preprocessor *pp, glsl_tokens *list, glsl_token token)
{
    ARENA_PUSH(pp->scratch, list->items, list->count, token);
}

/* Defining */

void glsl_predefine_macros(glsl_preprocessor *pp)
{
    static const struct {
        const char *name;
        macro_kind kind;
    } rows[] = {
        {"GL_ES", MACRO_CONSTANT},      {"GL_FRAGMENT_PRECISION_HIGH", MACRO_CONSTANT},
        {"__LINE__", MACRO_LINE},       {"__FILE__", MACRO_FILE},
        {"__VERSION__", MACRO_VERSION},
    };
    glsl_macro *macros = ARENA_ARRAY(pp->scratch, glsl_macro, COUNT_OF(rows));

    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        macros[i].kind = rows[i].kind;
        glsl_intern_text(pp->lexer.names, rows[i].name)->macro = &macros[i];
    }
    for (const glsl_extension_row *row = glsl_extensions; row->name; row++)
        glsl_intern_text(pp->lexer.names, row->name)->macro =
            pp->language.offered & row->bit ? &macros[0] : NULL;
}

static bool may_change(glsl_preprocessor *pp, glsl_token token)
{
    const glsl_name *name = token.name;

    if (name->macro && name->macro->kind >= MACRO_CONSTANT)
        glsl_error(pp->diags, token.span, "cannot change the predefined macro '%s'", name->text);
    else if (glsl_name_starts_with(name, "GL_") || glsl_name_is(name, "defined"))
        glsl_error(pp->diags, token.span, "the macro name '%s' is reserved", name->text);
    else
        return true;
    return false;
}

static int find_param(const glsl_macro *macro, const glsl_name *name)
{
    for (int i = 0; i < macro->params.count; i++) {
        if (macro->params.items[i].name == name)
            return i;
    }
    return -1;
}

static bool read_params(glsl_preprocessor *pp, glsl_macro *macro)
{
    glsl_token token = glsl_lex_in_line(&pp->lexer);

    if (token.kind == ')')
        return true;
    for (;; token = glsl_lex_in_line(&pp->lexer)) {
        if (token.kind != TOKEN_NAME || find_param(macro, token.name) >= 0) {
            glsl_error(pp->diags, token.span, "expected the name of a new parameter");
            return false;
        }
        append(pp, &macro->params, token);
        glsl_check_limit(pp->diags, token.span, macro->params.count, GLSL_MAX_LIST,
                         "too many parameters");
        token = glsl_lex_in_line(&pp->lexer);
        if (token.kind == ')')
            return true;
        if (token.kind != ',') {
            glsl_error(pp->diags, token.span, "expected ',' or ')' after a macro's parameter");
            return false;
        }
    }
}

static bool same_tokens(glsl_tokens a, glsl_tokens b, bool same_spaces)
{
    if (a.count != b.count)
        return false;
    for (int i = 0; i < a.count; i++) {
        if (a.items[i].name != b.items[i].name ||
            (same_spaces && i && a.items[i].follows_space != b.items[i].follows_space))
            return false;
    }
    return true;
}

static bool same_macro(const glsl_macro *a, const glsl_macro *b)
{
    return a->kind == b->kind && same_tokens(a->params, b->params, false) &&
           same_tokens(a->body, b->body, true);
}

void glsl_define_macro(glsl_preprocessor *pp, glsl_token name)
{
    if (!may_change(pp, name))
        return;
    glsl_macro *macro = ARENA_NEW(pp->scratch, glsl_macro);
    glsl_token token = glsl_lex_in_line(&pp->lexer);

    macro->span = name.span;
    if (token.kind == '(' && !token.follows_space) {
        macro->kind = MACRO_FUNCTION;
        if (!read_params(pp, macro)) {
            name.name->excused = true;
            return;
        }
        token = glsl_lex_in_line(&pp->lexer);
    }
    for (; token.kind != TOKEN_END; token = glsl_lex_in_line(&pp->lexer))
        append(pp, &macro->body, token);
    macro->param_of = ARENA_ARRAY(pp->scratch, int, macro->body.count);
    for (int i = 0; i < macro->body.count; i++)
        macro->param_of[i] = find_param(macro, macro->body.items[i].name);

    const glsl_macro *earlier = name.name->macro;
    if (earlier && !same_macro(earlier, macro)) {
        glsl_error(pp->diags, name.span, "the macro '%s' already has another definition",
                   name.name->text);
        glsl_note(pp->diags, earlier->span, "it was defined here");
    }
    name.name->macro = macro;
}

void glsl_undefine_macro(glsl_preprocessor *pp, glsl_token name)
{
    if (may_change(pp, name) && glsl_expect_line_end(pp, glsl_lex_in_line(&pp->lexer)))
        name.name->macro = NULL;
}

/* Replaying */

static void push_replay(glsl_preprocessor *pp, glsl_tokens tokens, glsl_macro *macro, glsl_span at)
{
    glsl_replay *replay = ARENA_NEW(pp->scratch, glsl_replay);

    *replay = (glsl_replay){
        .outer = pp->replay,
        .tokens = tokens,
        .depth = pp->replay ? pp->replay->depth + 1 : 1,
        .macro = macro,
        .end = {.name = glsl_intern_text(pp->lexer.names, ""), .span = at},
    };
    glsl_check_limit(pp->diags, at, replay->depth, GLSL_MAX_NESTING, "macros nest too deeply");
    if (macro)
        macro->expanding = true;
    pp->replay = replay;
}

static void pop_replay(glsl_preprocessor *pp)
{
    if (pp->replay->macro)
        pp->replay->macro->expanding = false;
    pp->replay = pp->replay->outer;
}

void glsl_begin_line(glsl_preprocessor *pp)
{
    glsl_tokens line = {0};
    glsl_token token;

    while ((token = glsl_lex_in_line(&pp->lexer)).kind != TOKEN_END)
        append(pp, &line, token);
    push_replay(pp, line, NULL, token.span);
}

/* Directives are read only when nothing else is being replayed. */
void glsl_end_line(glsl_preprocessor *pp)
{
    while (pp->replay)
        pop_replay(pp);
    pp->has_put_back = false;
}

static glsl_token next_token(glsl_preprocessor *pp)
{
    if (pp->has_put_back) {
        pp->has_put_back = false;
        return pp->put_back;
    }
    for (; pp->replay; pop_replay(pp)) {
        glsl_replay *replay = pp->replay;

        if (replay->next < replay->tokens.count)
            return replay->tokens.items[replay->next++];
        if (!replay->macro)
            return replay->end;
    }
    return glsl_source_token(pp);
}

glsl_token glsl_unexpanded_token(glsl_preprocessor *pp)
{
    glsl_token token = next_token(pp);

    if (token.name->macro && token.name->macro->expanding)
        token.never_expands = true;
    return token;
}

/* Expanding */

static void spend(glsl_preprocessor *pp, glsl_span span, int tokens)
{
    pp->tokens_made += tokens;
    glsl_check_limit(pp->diags, span, pp->tokens_made, GLSL_MAX_TOKENS,
                     "macros expand to too many tokens");
}

/* Reads from after the opening bracket through the closing one. Returns NULL after an error. */
static glsl_tokens *read_arguments(glsl_preprocessor *pp, const glsl_macro *macro, glsl_token name)
{
    int wanted = macro->params.count, commas = 0, brackets = 0;
    glsl_tokens *args = ARENA_ARRAY(pp->scratch, glsl_tokens, wanted + 1);
    glsl_token token;

    while ((token = glsl_unexpanded_token(pp)).kind != ')' || brackets) {
        if (token.kind == TOKEN_END) {
            glsl_error(pp->diags, name.span, "the arguments of '%s' have no closing ')'",
                       name.name->text);
            glsl_give_up(pp->diags);
        }
        spend(pp, name.span, 1);
        brackets += (token.kind == '(') - (token.kind == ')');
        if (token.kind == ',' && !brackets)
            commas++;
        else
            append(pp, &args[MIN(commas, wanted)], token);
    }
    int given = !wanted && !commas && !args[0].count ? 0 : commas + 1;
    if (given == wanted)
        return args;
    spend(pp, name.span, wanted);
    glsl_error(pp->diags, name.span, "the macro '%s' takes %d argument%s, not %d", name.name->text,
               wanted, glsl_plural(wanted), given);
    return NULL;
}

static glsl_tokens expand_argument(glsl_preprocessor *pp, glsl_tokens argument, glsl_span at)
{
    glsl_tokens expanded = {0};
    glsl_token token;

    push_replay(pp, argument, NULL, at);
    while ((token = glsl_expanded_token(pp)).kind != TOKEN_END)
        append(pp, &expanded, token);
    pop_replay(pp);
    return expanded;
}

static void replay_body(glsl_preprocessor *pp, glsl_macro *macro, const glsl_tokens *args,
                        glsl_token name)
{
    glsl_tokens result = {0};

    spend(pp, name.span, 1 + macro->body.count);
    for (int i = 0; i < macro->body.count; i++) {
        if (args && macro->param_of[i] >= 0) {
            glsl_tokens argument = args[macro->param_of[i]];

            spend(pp, name.span, argument.count);
            for (int j = 0; j < argument.count; j++)
                append(pp, &result, argument.items[j]);
        } else {
            glsl_token token = macro->body.items[i];

            token.span = name.span;
            token.starts_line = name.starts_line && i == 0;
            token.from_macro = true;
            append(pp, &result, token);
        }
    }
    push_replay(pp, result, macro, name.span);
}

/* False if the name is left as it is. */
static bool expand_call(glsl_preprocessor *pp, glsl_macro *macro, glsl_token name)
{
    glsl_token after = glsl_unexpanded_token(pp);

    if (after.kind != '(') {
        pp->put_back = after;
        pp->has_put_back = true;
        return false;
    }
    glsl_tokens *args = read_arguments(pp, macro, name);
    if (!args) {
        name.name->excused = true;
        return false;
    }
    for (int i = 0; i < macro->params.count; i++)
        args[i] = expand_argument(pp, args[i], name.span);
    replay_body(pp, macro, args, name);
    return true;
}

static int predefined_value(const glsl_preprocessor *pp, macro_kind kind, glsl_token name)
{
    switch (kind) {
    case MACRO_LINE: /* In a macro's body, it is the line on which the macro's use ends. */
        return glsl_line_number(pp->source, name.from_macro ? pp->lexer.offset : name.span.offset);
    case MACRO_FILE:
        return pp->file_number;
    case MACRO_VERSION:
        return pp->language.version;
    default:
        return 1;
    }
}

static glsl_token expand_predefined(glsl_preprocessor *pp, macro_kind kind, glsl_token token)
{
    char digits[16];

    snprintf(digits, sizeof digits, "%d", predefined_value(pp, kind, token));
    token.kind = TOKEN_NUMBER;
    token.name = glsl_intern_text(pp->lexer.names, digits);
    return token;
}

glsl_token glsl_expanded_token(glsl_preprocessor *pp)
{
    for (;;) {
        glsl_token token = glsl_unexpanded_token(pp);
        glsl_macro *macro = token.name->macro;

        if (!macro || token.never_expands)
            return token;
        if (macro->kind >= MACRO_CONSTANT)
            return expand_predefined(pp, macro->kind, token);
        if (macro->kind == MACRO_OBJECT)
            replay_body(pp, macro, NULL, token);
        else if (!expand_call(pp, macro, token))
            return token;
    }
}
