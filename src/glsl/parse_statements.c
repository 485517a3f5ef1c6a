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

static bool at_block_end(glsl_parser *p)
{
    return glsl_peek(p).kind == '}' || glsl_peek(p).kind == TOKEN_END;
}

static void parse_and_recover(glsl_parser *p, glsl_stmt_list *list)
{
    glsl_brackets start = p->open;

    parse_statement(p, list);
    glsl_recover_statement(p, start);
}

/* block: '{' statement* '}' */
static glsl_stmt *parse_block_in_scope(glsl_parser *p)
{
    glsl_stmt *block = glsl_new_stmt(p, GLSL_STMT_BLOCK, glsl_take(p).span);
    glsl_stmt_list list = {0};

    while (!at_block_end(p))
        parse_and_recover(p, &list);
    glsl_expect(p, '}');
    block->body = list.first;
    return block;
}

static glsl_stmt *parse_block(glsl_parser *p)
{
    glsl_push_scope(p->ck);
    glsl_stmt *block = parse_block_in_scope(p);
    glsl_pop_scope(p->ck);
    return block;
}

/* From GLSL ES 3.00 on, it shares the parameters' scope. */
glsl_stmt *glsl_parse_function_body(glsl_parser *p)
{
    return glsl_is_300(p->ck) ? parse_block_in_scope(p) : parse_block(p);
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

/* Ends the brackets before a statement's body, so that it is checked whatever they held. */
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

static bool at_label(glsl_parser *p)
{
    return glsl_peek(p).kind == TOKEN_CASE || glsl_peek(p).kind == TOKEN_DEFAULT;
}

/* label: ('case' expression | 'default') ':' */
static glsl_stmt *parse_label(glsl_parser *p)
{
    glsl_brackets start = p->open;
    glsl_token keyword = glsl_take(p);
    glsl_stmt *label = glsl_new_stmt(p, GLSL_STMT_CASE, keyword.span);

    if (keyword.kind == TOKEN_CASE)
        label->expr = glsl_parse_expression(p);
    glsl_expect(p, ':');
    if (glsl_peek(p).kind == '}')
        glsl_error(p->diags, keyword.span, "the last label needs a statement, such as 'break;'");
    glsl_recover_statement(p, start);
    return label;
}

/* Later cases see a case's variables, so those are declared before the switch. */
static glsl_stmt *hoist_declarations(glsl_parser *p, glsl_stmt *first, glsl_stmt_list *before)
{
    for (glsl_stmt *stmt = first; stmt; stmt = stmt->next) {
        if (stmt->kind != GLSL_STMT_DECLARE)
            continue;
        glsl_append_stmt(before, glsl_new_stmt(p, GLSL_STMT_DECLARE, stmt->span));
        before->last->variable = stmt->variable;
        stmt->kind = stmt->expr ? GLSL_STMT_EXPR : GLSL_STMT_BLOCK;
        if (stmt->expr) {
            glsl_expr *sides[] = {glsl_use_variable(p->ck, stmt->variable, stmt->span), stmt->expr};

            stmt->expr = glsl_new_expr(p->ck, GLSL_EXPR_ASSIGN, sides[0]->type,
                                       (glsl_arguments){sides, 2, stmt->span});
            stmt->expr->op = GLSL_OP_ASSIGN;
        }
        stmt->variable = NULL;
    }
    return first;
}

static glsl_stmt *parse_case_body(glsl_parser *p, glsl_stmt_list *before_switch)
{
    glsl_stmt *block = glsl_new_stmt(p, GLSL_STMT_BLOCK, glsl_peek(p).span);
    glsl_stmt_list list = {0};

    while (!at_label(p) && !at_block_end(p))
        parse_and_recover(p, &list);
    block->body = hoist_declarations(p, list.first, before_switch);
    return block;
}

/* cases: '{' (label statement*)* '}' */
static glsl_stmt *parse_cases(glsl_parser *p, glsl_stmt_list *before_switch)
{
    glsl_stmt_list cases = {0};

    glsl_expect(p, '{');
    if (!at_label(p) && !at_block_end(p)) {
        glsl_error(p->diags, glsl_peek(p).span, "a switch must start with 'case' or 'default'");
        parse_case_body(p, before_switch);
    }
    while (at_label(p)) {
        glsl_append_stmt(&cases, parse_label(p));
        cases.last->body = parse_case_body(p, before_switch);
    }
    glsl_expect(p, '}');
    return cases.first;
}

/* switch: 'switch' '(' expression ')' cases */
static glsl_stmt *parse_switch(glsl_parser *p)
{
    glsl_stmt *stmt = glsl_new_stmt(p, GLSL_STMT_SWITCH, glsl_take(p).span);
    glsl_stmt_list list = {0};
    glsl_brackets start = p->open;

    glsl_expect(p, '(');
    stmt->expr = glsl_parse_expression(p);
    glsl_check_integer(p->ck, stmt->expr, "the value of a switch");
    close_header(p, start);
    glsl_push_scope(p->ck);
    p->ck->switch_depth++;
    stmt->body = parse_cases(p, &list);
    p->ck->switch_depth--;
    glsl_pop_scope(p->ck);
    glsl_check_cases(p->ck, stmt);
    if (!stmt->body)
        stmt->kind = GLSL_STMT_EXPR;
    glsl_append_stmt(&list, stmt);
    return as_one_statement(p, list, stmt->span);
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
        return parse_block(p);
    case TOKEN_IF:
        return parse_if(p);
    case TOKEN_FOR:
    case TOKEN_WHILE:
        return parse_loop(p);
    case TOKEN_DO:
        return parse_do(p);
    case TOKEN_SWITCH:
        return parse_switch(p);
    case TOKEN_CASE:
    case TOKEN_DEFAULT:
        glsl_error(p->diags, glsl_peek(p).span, "a label must be directly inside a switch");
        return parse_label(p);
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

/* statement: block | if | loop | do | switch | jump | simple */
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
