#include "glsl/parser.h"

static void parse_statement(glsl_parser *p, glsl_stmt_list *list);

glsl_stmt *glsl_new_stmt(glsl_parser *p, glsl_stmt_kind kind, glsl_span span)
{
    glsl_stmt *stmt = ARENA_NEW(p->ck->memory, glsl_stmt);

    stmt->kind = kind;
    stmt->span = span;
    return stmt;
}

void glsl_append_stmt(glsl_stmt_list *list, glsl_stmt *stmt)
{
    if (list->last)
        list->last->next = stmt;
    else
        list->first = stmt;
    list->last = stmt;
}

static glsl_stmt *as_one_statement(glsl_parser *p, glsl_stmt_list list, glsl_span span)
{
    if (list.first && list.first == list.last && list.first->kind != GLSL_STMT_DECLARE)
        return list.first;
    glsl_stmt *block = glsl_new_stmt(p, GLSL_STMT_BLOCK, span);
    block->body = list.first;
    return block;
}

/* block: '{' statement* '}' */
static glsl_stmt *parse_block_in_scope(glsl_parser *p)
{
    glsl_stmt *block = glsl_new_stmt(p, GLSL_STMT_BLOCK, glsl_take(p).span);
    glsl_stmt_list list = {0};

    while (glsl_peek(p).kind != '}' && glsl_peek(p).kind != TOKEN_END) {
        glsl_brackets start = p->open;

        parse_statement(p, &list);
        glsl_recover_statement(p, start);
    }
    glsl_expect(p, '}');
    block->body = list.first;
    return block;
}

glsl_stmt *glsl_parse_block(glsl_parser *p)
{
    glsl_push_scope(p->ck);
    glsl_stmt *block = parse_block_in_scope(p);
    glsl_pop_scope(p->ck);
    return block;
}

static glsl_stmt *parse_body_in_scope(glsl_parser *p)
{
    glsl_token first = glsl_peek(p);
    glsl_stmt_list list = {0};

    if (first.kind != '{') {
        parse_statement(p, &list);
        return as_one_statement(p, list, first.span);
    }
    return parse_block_in_scope(p);
}

static glsl_stmt *parse_body(glsl_parser *p)
{
    glsl_push_scope(p->ck);
    glsl_stmt *body = parse_body_in_scope(p);
    glsl_pop_scope(p->ck);
    return body;
}

/* Ends the brackets after `if`, `while` or `for`, so that the body is checked whatever they held.
 */
static void close_header(glsl_parser *p, glsl_brackets start)
{
    glsl_expect(p, ')');
    glsl_recover_brackets(p, start);
}

/* test: '(' expression ')' */
static glsl_expr *parse_test(glsl_parser *p)
{
    glsl_brackets start = p->open;

    glsl_expect(p, '(');
    glsl_expr *test = glsl_parse_expression(p);
    glsl_check_condition(p->ck, test);
    close_header(p, start);
    return test;
}

/* if: 'if' test statement ['else' statement]. A chain of `else if` is read in a loop. */
static glsl_stmt *parse_if(glsl_parser *p)
{
    glsl_stmt *first = NULL;

    for (glsl_stmt **link = &first;; link = &(*link)->otherwise) {
        glsl_stmt *stmt = *link = glsl_new_stmt(p, GLSL_STMT_IF, glsl_take(p).span);

        stmt->expr = parse_test(p);
        if (glsl_peek(p).kind == ';' && glsl_peek_second(p).kind == '{')
            glsl_warning(p->diags, glsl_peek(p).span,
                         "this ';' ends the 'if', so the block always runs");
        stmt->body = parse_body(p);
        if (!glsl_accept(p, TOKEN_ELSE))
            return first;
        if (glsl_peek(p).kind != TOKEN_IF) {
            stmt->otherwise = parse_body(p);
            return first;
        }
    }
}

static glsl_expr *parse_loop_condition(glsl_parser *p, glsl_stmt_list *before_loop)
{
    glsl_expr *condition = glsl_at_declaration(p) ? glsl_parse_declaring_condition(p, before_loop)
                                                  : glsl_parse_expression(p);
    glsl_check_condition(p->ck, condition);
    return condition;
}

/* A comparison or a sum whose result nothing takes is a slip, such as '==' for '='. */
static bool has_no_effect(const glsl_expr *e)
{
    return !glsl_failed(e) && e->kind == GLSL_EXPR_BINARY && e->op <= GLSL_OP_NOT_EQUAL;
}

/* simple: declaration | [expression] ';' */
static void parse_simple_statement(glsl_parser *p, glsl_stmt_list *list)
{
    if (glsl_accept(p, ';'))
        return;
    if (glsl_at_declaration(p)) {
        glsl_parse_declaration(p, list);
        return;
    }
    glsl_stmt *stmt = glsl_new_stmt(p, GLSL_STMT_EXPR, glsl_peek(p).span);
    stmt->expr = glsl_parse_expression(p);
    glsl_expect_semicolon(p);
    if (has_no_effect(stmt->expr))
        glsl_warning(p->diags, stmt->span, "the result of this expression is not used");
    glsl_append_stmt(list, stmt);
}

/* loop: 'while' '(' condition ')' statement
 *     | 'for' '(' simple [condition] ';' [expression] ')' statement
 * The header and the body are one scope. */
static glsl_stmt *parse_loop(glsl_parser *p)
{
    glsl_token keyword = glsl_take(p);
    glsl_stmt *loop = glsl_new_stmt(p, GLSL_STMT_LOOP, keyword.span);
    glsl_stmt_list list = {0};
    glsl_brackets start = p->open;

    glsl_push_scope(p->ck);
    glsl_expect(p, '(');
    if (keyword.kind == TOKEN_WHILE) {
        loop->expr = parse_loop_condition(p, &list);
    } else {
        parse_simple_statement(p, &list);
        if (glsl_peek(p).kind != ';')
            loop->expr = parse_loop_condition(p, &list);
        glsl_expect(p, ';');
        if (glsl_peek(p).kind != ')')
            loop->step = glsl_parse_expression(p);
    }
    close_header(p, start);
    p->ck->loop_depth++;
    loop->body = parse_body_in_scope(p);
    p->ck->loop_depth--;
    glsl_pop_scope(p->ck);
    glsl_append_stmt(&list, loop);
    return as_one_statement(p, list, keyword.span);
}

/* do: 'do' statement 'while' test ';' */
static glsl_stmt *parse_do(glsl_parser *p)
{
    glsl_stmt *loop = glsl_new_stmt(p, GLSL_STMT_DO_WHILE, glsl_take(p).span);

    p->ck->loop_depth++;
    loop->body = parse_body(p);
    p->ck->loop_depth--;
    if (!glsl_accept(p, TOKEN_WHILE)) {
        glsl_syntax_error(p, "'while'");
        return loop;
    }
    loop->expr = parse_test(p);
    glsl_expect_semicolon(p);
    return loop;
}

/* jump: ('return' [expression] | 'break' | 'continue' | 'discard') ';' */
static glsl_stmt *parse_jump(glsl_parser *p, glsl_stmt_kind kind)
{
    glsl_stmt *jump = glsl_new_stmt(p, kind, glsl_take(p).span);
    int next = glsl_peek(p).kind;

    if (kind == GLSL_STMT_RETURN && next != ';' && next != '}')
        jump->expr = glsl_parse_expression(p);
    glsl_check_jump(p->ck, jump);
    glsl_expect_semicolon(p);
    return jump;
}

/* NULL if the next token starts no such statement. */
static glsl_stmt *parse_control_statement(glsl_parser *p)
{
    switch (glsl_peek(p).kind) {
    case '{':
        return glsl_parse_block(p);
    case TOKEN_IF:
        return parse_if(p);
    case TOKEN_FOR:
    case TOKEN_WHILE:
        return parse_loop(p);
    case TOKEN_DO:
        return parse_do(p);
    case TOKEN_RETURN:
        return parse_jump(p, GLSL_STMT_RETURN);
    case TOKEN_BREAK:
        return parse_jump(p, GLSL_STMT_BREAK);
    case TOKEN_CONTINUE:
        return parse_jump(p, GLSL_STMT_CONTINUE);
    case TOKEN_DISCARD:
        return parse_jump(p, GLSL_STMT_DISCARD);
    default:
        return NULL;
    }
}

/* statement: block | if | loop | do | jump | simple */
static void parse_statement(glsl_parser *p, glsl_stmt_list *list)
{
    glsl_descend(p);
    glsl_stmt *stmt = parse_control_statement(p);
    if (stmt)
        glsl_append_stmt(list, stmt);
    else
        parse_simple_statement(p, list);
    glsl_ascend(p);
}
