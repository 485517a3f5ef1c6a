/* parser.c: the parser's tokens, its syntax errors and its way back from them. */
#include "glsl/parser.h"

#include <string.h>

bool glsl_is_lost(const glsl_parser *p)
{
    return p->diags->muted;
}

void glsl_get_lost(glsl_parser *p)
{
    p->diags->muted = true;
    p->syntax_errors++;
}

static glsl_token classify(glsl_token token)
{
    if (token.name->keyword)
        token.kind = token.name->keyword;
    return token;
}

glsl_token glsl_look_ahead(glsl_parser *p, int index)
{
    if (glsl_is_lost(p))
        return (glsl_token){.kind = TOKEN_END, .name = p->previous.name, .span = p->previous.span};
    while (p->ahead_count <= index)
        p->ahead[p->ahead_count++] = classify(glsl_expanded_token(p->pp));
    return p->ahead[index];
}

glsl_token glsl_peek(glsl_parser *p)
{
    return glsl_look_ahead(p, 0);
}

glsl_token glsl_peek_second(glsl_parser *p)
{
    return glsl_look_ahead(p, 1);
}

glsl_token glsl_take(glsl_parser *p)
{
    glsl_token token = glsl_peek(p);

    if (token.kind != TOKEN_END) {
        p->previous = token;
        memmove(p->ahead, p->ahead + 1, (size_t)--p->ahead_count * sizeof token);
        p->open.round += (token.kind == '(') - (token.kind == ')');
        p->open.curly += (token.kind == '{') - (token.kind == '}');
    }
    return token;
}

bool glsl_accept(glsl_parser *p, int kind)
{
    return glsl_peek(p).kind == kind && glsl_take(p).kind == kind;
}

static glsl_span after_previous(const glsl_parser *p)
{
    return (glsl_span){p->previous.span.offset + p->previous.span.length, 0};
}

/* Word processors and web pages put these in place of ASCII, which they look like. */
static bool report_lookalike(glsl_parser *p, glsl_token token)
{
    static const struct {
        const char *text, *name, *fix;
    } lookalikes[] = {
        {u8"\u00A0", "a no-break space", "replace it with an ordinary space"},
        {u8"\u200B", "a zero-width space", "delete it"},
        {u8"\u2013", "an en dash", "replace it with '-'"},
        {u8"\u2014", "an em dash", "replace it with '-'"},
        {u8"\u2212", "a typeset minus sign", "replace it with '-'"},
        {u8"\u00D7", "a multiplication sign", "replace it with '*'"},
    };

    for (size_t i = 0; i < COUNT_OF(lookalikes); i++) {
        if (glsl_name_is(token.name, lookalikes[i].text)) {
            glsl_diagnostic *d = glsl_error(
                p->diags, token.span, "this is %s, which GLSL has no use for", lookalikes[i].name);
            glsl_help(p->diags, d, "%s", lookalikes[i].fix);
            return true;
        }
    }
    return false;
}

static void report_invalid(glsl_parser *p, glsl_token token)
{
    unsigned char byte = (unsigned char)token.name->text[0];
    glsl_diagnostic *d;

    if (report_lookalike(p, token))
        return;
    if (byte > ' ' && byte <= '~')
        d = glsl_error(p->diags, token.span, "GLSL has no use for the character %c", byte);
    else
        d = glsl_error(p->diags, token.span, "GLSL has no use for the byte 0x%02X", byte);
    if (byte == '"' || byte == '\'' || byte == '`')
        glsl_help(p->diags, d, "it has no strings");
    else if (byte > '~')
        glsl_help(p->diags, d, "only comments can hold more than ASCII; retype this character");
}

static void report_reserved(glsl_parser *p, glsl_token token)
{
    if (token.name->excused)
        return;
    token.name->excused = true;
    glsl_diagnostic *d =
        glsl_error(p->diags, token.span, "'%s' is a reserved word", token.name->text);
    if (p->previous.kind == TOKEN_TYPE || !glsl_hint_foreign(p->ck, d, token.name))
        glsl_help(p->diags, d, "choose another name");
}

void glsl_syntax_error(glsl_parser *p, const char *expected)
{
    glsl_token token = glsl_peek(p);

    if (token.kind == TOKEN_INVALID) {
        report_invalid(p, token);
    } else if (token.kind == TOKEN_RESERVED) {
        report_reserved(p, token);
    } else if (token.kind != TOKEN_END) {
        glsl_diagnostic *d =
            glsl_error(p->diags, token.span, "expected %s, not '%s'", expected, token.name->text);
        if (token.kind == '#')
            glsl_help(p->diags, d, "a directive starts its own line, and macros have no # or ##");
        else if (token.kind == '{' && p->previous.kind == '=')
            glsl_help(p->diags, d, "GLSL ES has no lists in braces; use a constructor");
        else if (token.from_macro)
            glsl_help(p->diags, d, "that comes from this macro's definition");
    } else if (!p->syntax_errors) { /* else, recovery may have skipped what is missing */
        glsl_error(p->diags, after_previous(p), "expected %s before the end of the shader",
                   expected);
    }
    glsl_get_lost(p);
}

void glsl_expect(glsl_parser *p, char sign)
{
    if (!glsl_accept(p, sign))
        glsl_syntax_error(p, (const char[]){'\'', sign, '\'', '\0'});
}

/* At the end of a line, a missing one is simply taken as read. */
void glsl_expect_semicolon(glsl_parser *p)
{
    glsl_token next = glsl_peek(p);
    bool could_start = next.kind == TOKEN_NAME || next.kind >= TOKEN_TYPE;

    if (next.kind == '}' || (next.starts_line && could_start))
        glsl_error(p->diags, after_previous(p), "missing ';' at the end of the statement");
    else
        glsl_expect(p, ';');
}

glsl_token glsl_expect_name(glsl_parser *p)
{
    if (glsl_peek(p).kind != TOKEN_NAME)
        glsl_syntax_error(p, "a name");
    return glsl_take(p);
}

void glsl_skip_lone_void(glsl_parser *p)
{
    if (glsl_name_is(glsl_peek(p).name, "void") && glsl_peek_second(p).kind == ')')
        glsl_take(p);
}

/* What is skipped may have declared its names. */
static int skip_token(glsl_parser *p)
{
    glsl_token token = glsl_take(p);

    token.name->excused |= token.kind == TOKEN_NAME && !token.name->symbol;
    return token.kind;
}

void glsl_recover_statement(glsl_parser *p, glsl_brackets start)
{
    if (!glsl_is_lost(p))
        return;
    p->diags->muted = false;
    for (;;) {
        int next = glsl_peek(p).kind;

        if (next == TOKEN_END || (next == '}' && p->open.curly == start.curly && start.curly))
            break;
        int skipped = skip_token(p);
        if (p->previous.from_macro && p->open.round > start.round)
            continue; /* as after #define PI 3.14; */
        if (p->open.curly > start.curly || (skipped != ';' && skipped != '}'))
            continue;
        if (skipped == '}')
            glsl_accept(p, ';');
        if (glsl_peek(p).kind != TOKEN_ELSE)
            break;
    }
    p->open = start;
}

void glsl_recover_brackets(glsl_parser *p, glsl_brackets start)
{
    if (!glsl_is_lost(p))
        return;
    p->diags->muted = false;
    while (p->open.round > start.round) {
        int next = glsl_peek(p).kind;

        if (next == TOKEN_END || next == '{' || next == '}')
            break;
        skip_token(p);
    }
    /* With neither a closing bracket nor a block in sight, there is no body to go on with. */
    if (p->previous.kind != ')' && glsl_peek(p).kind != '{')
        glsl_get_lost(p);
    p->open.round = start.round;
}

void glsl_descend(glsl_parser *p)
{
    glsl_check_limit(p->diags, p->previous.span, ++p->nesting, GLSL_MAX_NESTING,
                     "brackets and statements nest too deeply");
}

void glsl_ascend(glsl_parser *p)
{
    p->nesting--;
}

static bool at_statement(glsl_parser *p)
{
    glsl_token token = glsl_peek(p);

    if (token.kind == TOKEN_NAME)
        return token.name->symbol && token.name->symbol->variable;
    return token.kind == TOKEN_IF || token.kind == TOKEN_FOR || token.kind == TOKEN_WHILE ||
           token.kind == TOKEN_SWITCH || token.kind == TOKEN_RETURN;
}

static void parse_global(glsl_parser *p, glsl_stmt_list *globals)
{
    glsl_token token = glsl_peek(p);

    if (glsl_accept(p, ';')) {
        glsl_warning(p->diags, token.span, "some compilers refuse this extra ';'");
    } else if (token.kind != '}' && !at_statement(p)) {
        glsl_parse_declaration(p, globals);
    } else {
        if (!p->syntax_errors) /* else, it is likely the rest of a function that ended early */
            glsl_error(p->diags, token.span, "%s",
                       token.kind == '}' ? "this '}' closes nothing"
                                         : "a statement must be inside a function");
        glsl_get_lost(p);
    }
}

/* shader: declaration* */
void glsl_parse(glsl_preprocessor *pp, glsl_checker *ck)
{
    /* The version is settled by the first token, and what is built in depends on it. */
    glsl_token first = glsl_expanded_token(pp);
    glsl_add_keywords(ck->names, ck->language->version);
    glsl_add_builtin_functions(ck);
    glsl_push_scope(ck);
    glsl_add_builtin_variables(ck);
    glsl_push_scope(ck);

    glsl_parser parser = {
        pp, ck, ck->diags, .ahead = {classify(first)}, .ahead_count = 1, .previous = first};
    glsl_parser *p = &parser;
    glsl_stmt_list globals = {0};

    while (glsl_peek(p).kind != TOKEN_END) {
        parse_global(p, &globals);
        glsl_recover_statement(p, (glsl_brackets){0});
    }
    ck->shader->globals = glsl_new_stmt(p, GLSL_STMT_BLOCK, first.span);
    ck->shader->globals->body = globals.first;
}
