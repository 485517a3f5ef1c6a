/* check_calls.c: constructors, and calls of the shader's own functions. */
#include "glsl/checker.h"

static bool check_count(glsl_checker *ck, const char *callee, glsl_arguments args, int wanted)
{
    if (args.count != wanted)
        glsl_error(ck->diags, args.span, "'%s' takes %d argument%s, not %d", callee, wanted,
                   glsl_plural(wanted), args.count);
    return args.count == wanted;
}

static bool fits(const glsl_type *wanted, const glsl_expr *arg)
{
    return wanted->base == GLSL_ERROR || glsl_same_type(wanted, arg->type);
}

static bool check_argument(glsl_checker *ck, const char *callee, const glsl_expr *arg, int index,
                           const glsl_type *wanted)
{
    if (fits(wanted, arg))
        return true;
    glsl_diagnostic *d = glsl_error(ck->diags, arg->span, "argument %d of '%s' must be %s, not %s",
                                    index + 1, callee, wanted->name, arg->type->name);
    glsl_hint_conversion(ck, d, arg, wanted);
    return false;
}

/* A structure or an array takes one argument for each of its parts. */
static bool check_parts(glsl_checker *ck, const glsl_type *type, glsl_arguments args)
{
    bool sound = true;

    if (type->has_sampler) {
        glsl_error(ck->diags, args.span, "cannot construct %s that holds a sampler",
                   type->element ? "an array" : "a structure");
        return false;
    }
    if (!check_count(ck, type->name, args, type->element ? type->length : type->field_count))
        return false;
    for (int i = 0; i < args.count; i++)
        sound &= check_argument(ck, type->name, args.items[i], i,
                                type->element ? type->element : type->fields[i].type);
    return sound;
}

static bool check_components(glsl_checker *ck, const glsl_type *type, glsl_arguments args)
{
    int given = 0;

    for (int i = 0; i < args.count; i++) {
        const glsl_expr *arg = args.items[i];

        if (!glsl_is_basic(arg->type)) {
            glsl_error(ck->diags, arg->span, "cannot make %s from %s", type->name, arg->type->name);
            return false;
        }
        if (glsl_is_matrix(type) && glsl_is_matrix(arg->type)) {
            if (args.count > 1)
                glsl_error(ck->diags, arg->span, "a matrix made from a matrix takes nothing else");
            return args.count == 1;
        }
        if (given >= type->components) {
            glsl_error(ck->diags, arg->span, "%s has only %d component%s; this argument is unused",
                       type->name, type->components, glsl_plural(type->components));
            return false;
        }
        given += arg->type->components;
    }
    if (given != 1 && given < type->components)
        glsl_error(ck->diags, args.span, "%s needs %d component%s, but is given %d", type->name,
                   type->components, glsl_plural(type->components), given);
    return given == 1 || given >= type->components;
}

glsl_expr *glsl_check_constructor(glsl_checker *ck, const glsl_type *type, glsl_arguments args)
{
    bool sound = false;

    if (type->base == GLSL_ERROR || glsl_any_failed(args))
        return glsl_error_expr(ck, args.span);
    if (type->element && !type->length) {
        glsl_expr *size = glsl_literal(ck, args.span, GLSL_INT, (uint32_t)args.count);
        return glsl_check_constructor(ck, glsl_check_array(ck, type->element, size, args.span),
                                      args);
    }
    if (type->base == GLSL_STRUCT || type->base == GLSL_ARRAY)
        sound = check_parts(ck, type, args);
    else if (glsl_is_basic(type))
        sound = check_components(ck, type, args);
    else
        glsl_error(ck->diags, args.span, "cannot construct %s", type->name);
    return sound ? glsl_new_expr(ck, GLSL_EXPR_CONSTRUCT, type, args)
                 : glsl_error_expr(ck, args.span);
}

glsl_diagnostic *glsl_report_no_overload(glsl_checker *ck, glsl_token name, glsl_arguments args)
{
    enum { MOST_SHOWN = 8 };
    const char *list = "";

    for (int i = 0; i < MIN(args.count, MOST_SHOWN); i++)
        list = arena_printf(ck->scratch, "%s%s%s", list, i ? ", " : "", args.items[i]->type->name);
    return glsl_error(ck->diags, name.span, "'%s' does not take (%s%s)", name.name->text, list,
                      args.count > MOST_SHOWN ? ", ..." : "");
}

static glsl_function *choose_overload(const glsl_symbol *symbol, glsl_arguments args)
{
    for (int i = 0; i < symbol->overload_count; i++) {
        glsl_function *function = symbol->overloads[i].function;
        bool match = function->param_count == args.count;

        for (int j = 0; match && j < args.count; j++)
            match = fits(function->params[j]->type, args.items[j]);
        if (match)
            return function;
    }
    return NULL;
}

static void report_mismatch(glsl_checker *ck, glsl_token name, glsl_arguments args)
{
    const glsl_symbol *symbol = name.name->symbol;
    const glsl_function *only = symbol->overloads[0].function;

    if (symbol->overload_count > 1) {
        glsl_report_no_overload(ck, name, args);
        glsl_note(ck->diags, only->span, "the first of its %d forms is declared here",
                  symbol->overload_count);
    } else if (check_count(ck, only->name, args, only->param_count)) {
        for (int i = 0; i < args.count; i++)
            check_argument(ck, only->name, args.items[i], i, only->params[i]->type);
    } else {
        glsl_note(ck->diags, only->span, "it is declared here");
    }
}

static glsl_expr *call_function(glsl_checker *ck, glsl_function *function, glsl_arguments args)
{
    for (int i = 0; i < args.count; i++) {
        if (function->params[i]->storage != GLSL_STORAGE_PARAM_IN)
            glsl_check_writable(ck, args.items[i]);
    }
    glsl_expr *call = glsl_new_expr(ck, GLSL_EXPR_CALL, function->return_type, args);
    call->function = function;
    call->is_constant = false;
    return call;
}

static void report_not_function(glsl_checker *ck, glsl_token name)
{
    glsl_diagnostic *d =
        glsl_error(ck->diags, name.span, "'%s' is a %s, not a function", name.name->text,
                   name.name->symbol->variable ? "variable" : "uniform block");

    if (name.name->builtin)
        glsl_help(ck->diags, d, "it hides the built-in function; give the variable another name");
}

glsl_expr *glsl_check_call(glsl_checker *ck, glsl_token name, glsl_arguments args)
{
    const glsl_symbol *symbol = name.name->symbol;

    if (symbol && symbol->structure)
        return glsl_check_constructor(ck, symbol->structure, args);
    if (!symbol && !name.name->builtin) {
        glsl_report_unknown(ck, name, GLSL_ROLE_FUNCTION);
    } else if (symbol && !symbol->overload_count) {
        report_not_function(ck, name);
    } else if (!glsl_any_failed(args)) {
        glsl_function *function = symbol ? choose_overload(symbol, args) : NULL;

        if (function)
            return call_function(ck, function, args);
        if (name.name->builtin)
            return glsl_call_builtin(ck, name, args);
        if (!name.name->excused)
            report_mismatch(ck, name, args);
    }
    return glsl_error_expr(ck, args.span);
}
