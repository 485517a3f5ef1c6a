/* call_graph.c: one walk through every function, which follows calls as inlining will.
 *
 * It starts from main, so what it meets before it moves on to the other functions is active. */
#include "glsl/checker.h"

enum { UNVISITED = 0, VISITING = -1 };

typedef struct walker {
    glsl_checker *ck;
    int *heights; /* of each function's tree, through calls */
    bool from_main;
} walker;

/* Each is given its node's depth, and returns the greatest depth under it. */
static int walk_stmt(walker *w, const glsl_stmt *stmt, int depth);

static int check_depth(walker *w, glsl_span span, int depth)
{
    glsl_check_limit(w->ck->diags, span, depth, GLSL_MAX_DEPTH,
                     "calls, statements and operations nest too deeply");
    return depth;
}

static int walk_function(walker *w, const glsl_function *function, int depth)
{
    int *height = &w->heights[function->id];

    if (*height == UNVISITED) {
        *height = VISITING;
        *height = walk_stmt(w, function->body, depth) - depth + 1;
    }
    return depth + *height - 1;
}

static int walk_call(walker *w, const glsl_expr *call, int depth)
{
    glsl_shader *shader = w->ck->shader;

    if (w->heights[call->function->id] == VISITING) {
        glsl_diagnostic *d = glsl_error(w->ck->diags, call->span, "this call of '%s' is recursive",
                                        call->function->name);
        glsl_help(w->ck->diags, d, "GLSL ES has no recursion; use a loop");
        return depth;
    }
    if (!call->function->body && w->from_main && !shader->undefined_call)
        shader->undefined_call = call;
    return check_depth(w, call->span, walk_function(w, call->function, depth + 1));
}

static int walk_expr(walker *w, const glsl_expr *e, int depth)
{
    if (!e)
        return 0;
    int deepest = check_depth(w, e->span, depth);

    if (e->kind == GLSL_EXPR_VARIABLE)
        e->variable->active |= w->from_main;
    else if (e->kind == GLSL_EXPR_CALL)
        deepest = walk_call(w, e, depth);
    for (int i = 0; i < e->arg_count; i++) {
        int below = walk_expr(w, e->args[i], depth + 1);
        deepest = MAX(deepest, below);
    }
    return deepest;
}

static int walk_stmt(walker *w, const glsl_stmt *stmt, int depth)
{
    int deepest = depth;

    for (; stmt; stmt = stmt->next) {
        int below[4];

        check_depth(w, stmt->span, depth);
        below[0] = walk_expr(w, stmt->expr, depth + 1);
        below[1] = walk_expr(w, stmt->step, depth + 1);
        below[2] = stmt->body ? walk_stmt(w, stmt->body, depth + 1) : 0;
        below[3] = stmt->otherwise ? walk_stmt(w, stmt->otherwise, depth + 1) : 0;
        for (size_t i = 0; i < COUNT_OF(below); i++)
            deepest = MAX(deepest, below[i]);
    }
    return deepest;
}

void glsl_check_call_graph(glsl_checker *ck)
{
    const glsl_shader *shader = ck->shader;
    walker w = {ck, ARENA_ARRAY(ck->scratch, int, shader->function_count), .from_main = true};

    walk_stmt(&w, shader->globals, 1);
    if (shader->main)
        walk_function(&w, shader->main, 1);
    w.from_main = false;
    for (int i = 0; i < shader->function_count; i++)
        walk_function(&w, shader->functions[i], 1);
}
