/* check_functions.c: functions' declarations and definitions, and the jumps inside them. */
#include "glsl/checker.h"

static glsl_storage param_storage(const glsl_specifier *specifier)
{
    switch (specifier->direction.kind) {
    case TOKEN_OUT:
        return GLSL_STORAGE_PARAM_OUT;
    case TOKEN_INOUT:
        return GLSL_STORAGE_PARAM_INOUT;
    default:
        return GLSL_STORAGE_PARAM_IN;
    }
}

static glsl_variable *check_param(glsl_checker *ck, const glsl_declarator *param)
{
    const glsl_specifier *specifier = &param->specifier;
    bool named = param->name.kind == TOKEN_NAME;
    glsl_variable fields = {
        .name = named ? param->name.name->text : "",
        .type = glsl_require_size(ck, param->type, specifier->span),
        .span = named ? param->name.span : specifier->span,
        .storage = param_storage(specifier),
        .precision = specifier->precision,
        .read_only = specifier->storage.kind == TOKEN_CONST,
    };
    bool written = fields.storage != GLSL_STORAGE_PARAM_IN;

    glsl_forbid_varying_qualifiers(ck, specifier, "a parameter");
    glsl_forbid_qualifier(ck, specifier->layout_word, "a parameter");
    if (!fields.read_only)
        glsl_forbid_qualifier(ck, specifier->storage, "a parameter");
    if (written && (fields.read_only || fields.type->has_sampler))
        glsl_forbid_qualifier(ck, specifier->direction,
                              fields.read_only ? "a const parameter" : "a sampler");
    if (fields.type->base == GLSL_VOID) {
        glsl_error(ck->diags, specifier->span, "a parameter cannot be void");
        fields.type = &glsl_type_error;
    }
    return glsl_new_variable(ck, fields);
}

static glsl_function check_head(glsl_checker *ck, const glsl_declarator *head,
                                glsl_declarators params)
{
    const glsl_specifier *specifier = &head->specifier;
    glsl_function function = {
        .name = head->name.name->text,
        .span = head->name.span,
        .return_type = glsl_require_size(ck, head->type, specifier->span),
        .return_precision = specifier->precision,
        .params = ARENA_ARRAY(ck->memory, glsl_variable *, params.count),
        .param_count = params.count,
    };

    glsl_forbid_all_qualifiers(ck, specifier, "a function");
    if (!glsl_check_whole_value(ck, head->type, specifier->span, "return"))
        function.return_type = &glsl_type_error;
    for (int i = 0; i < params.count; i++)
        function.params[i] = check_param(ck, &params.items[i]);
    if (glsl_name_is(head->name.name, "main") && (head->type->base > GLSL_VOID || params.count))
        glsl_error(ck->diags, function.span, "main must be 'void main()'");
    if (glsl_is_300(ck) ? head->name.name->builtin != NULL
                        : glsl_is_builtin_signature(ck, head->name.name, &function)) {
        glsl_diagnostic *d =
            glsl_error(ck->diags, function.span, "'%s' is a built-in function", function.name);
        glsl_help(ck->diags, d, "give yours another name");
    }
    return function;
}

static glsl_overload *find_overload(const glsl_symbol *symbol, const glsl_function *function)
{
    for (int i = 0; i < symbol->overload_count; i++) {
        const glsl_function *other = symbol->overloads[i].function;
        bool same = other->param_count == function->param_count;

        for (int j = 0; same && j < other->param_count; j++) {
            const glsl_type *type = other->params[j]->type;
            same = type->base != GLSL_ERROR && glsl_same_type(type, function->params[j]->type);
        }
        if (same)
            return &symbol->overloads[i];
    }
    return NULL;
}

static glsl_overload *add_overload(glsl_checker *ck, glsl_symbol *symbol, glsl_function fields)
{
    glsl_shader *shader = ck->shader;
    glsl_function *function = ARENA_NEW(ck->memory, glsl_function);

    *function = fields;
    function->id = shader->function_count;
    ARENA_PUSH(ck->memory, shader->functions, shader->function_count, function);
    ARENA_PUSH(ck->scratch, symbol->overloads, symbol->overload_count,
               (glsl_overload){.function = function});
    glsl_check_limit(ck->diags, fields.span, symbol->overload_count, GLSL_MAX_LIST,
                     "too many functions have this name");
    return &symbol->overloads[symbol->overload_count - 1];
}

/* What is wrong with declaring the function again, or NULL. */
static const char *conflict(const glsl_overload *earlier, const glsl_function *later, bool defines)
{
    const glsl_function *function = earlier->function;

    if (!glsl_same_type(function->return_type, later->return_type) &&
        function->return_type->base != GLSL_ERROR && later->return_type->base != GLSL_ERROR)
        return "was declared with another return type";
    if (glsl_precisions_differ(function->return_precision, later->return_precision))
        return "was declared with another precision for its result";
    for (int i = 0; i < later->param_count; i++) {
        if (function->params[i]->storage != later->params[i]->storage ||
            function->params[i]->read_only != later->params[i]->read_only)
            return "was declared with other qualifiers on its parameters";
    }
    if (defines)
        return function->body ? "is already defined" : NULL;
    return earlier->has_prototype ? "already has a prototype" : NULL;
}

/* Leaves a new scope open, with the parameters in it. */
static glsl_function *declare(glsl_checker *ck, const glsl_declarator *head,
                              glsl_declarators params, bool defines)
{
    glsl_function fields = check_head(ck, head, params);
    glsl_symbol *symbol = head->name.name->symbol;

    if (!symbol || !symbol->overload_count)
        symbol = glsl_declare_symbol(ck, head->name);
    glsl_overload *overload = find_overload(symbol, &fields);
    const char *problem = overload ? conflict(overload, &fields, defines) : NULL;
    if (problem) {
        glsl_error(ck->diags, fields.span, "'%s' %s", fields.name, problem);
        glsl_note(ck->diags, overload->function->span, "the earlier one is here");
    }
    if (!overload) {
        overload = add_overload(ck, symbol, fields);
    } else if (defines) {
        fields.id = overload->function->id;
        *overload->function = fields;
    }
    overload->has_prototype |= !defines && !glsl_is_300(ck);

    glsl_push_scope(ck);
    for (int i = 0; i < params.count; i++) {
        if (params.items[i].name.kind == TOKEN_NAME)
            glsl_declare_symbol(ck, params.items[i].name)->variable = fields.params[i];
    }
    return overload->function;
}

void glsl_declare_prototype(glsl_checker *ck, const glsl_declarator *head, glsl_declarators params)
{
    declare(ck, head, params, false);
    glsl_pop_scope(ck);
}

void glsl_begin_function(glsl_checker *ck, const glsl_declarator *head, glsl_declarators params)
{
    ck->function = declare(ck, head, params, true);
    ck->has_return = false;
    if (glsl_name_is(head->name.name, "main"))
        ck->shader->main = ck->function;
}

void glsl_end_function(glsl_checker *ck, glsl_stmt *body, bool had_syntax_error)
{
    glsl_function *function = ck->function;

    if (function->return_type->base > GLSL_VOID && !ck->has_return && !had_syntax_error &&
        function != ck->shader->main)
        glsl_error(ck->diags, function->span, "'%s' must return %s, but has no 'return'",
                   function->name, function->return_type->name);
    function->body = body;
    ck->function = NULL;
    glsl_pop_scope(ck);
}

static void check_return(glsl_checker *ck, const glsl_stmt *jump)
{
    const char *name = ck->function->name;
    const glsl_type *wanted = ck->function->return_type;
    const glsl_expr *value = jump->expr;

    ck->has_return = true;
    if (wanted->base == GLSL_ERROR || (value && glsl_failed(value)))
        return;
    if (!value) {
        if (wanted->base != GLSL_VOID)
            glsl_error(ck->diags, jump->span, "'%s' must return %s", name, wanted->name);
    } else if (wanted->base == GLSL_VOID) {
        glsl_error(ck->diags, value->span, "'%s' is void, and cannot return a value", name);
    } else if (!glsl_same_type(wanted, value->type)) {
        glsl_diagnostic *d = glsl_error(ck->diags, value->span, "'%s' must return %s, not %s", name,
                                        wanted->name, value->type->name);
        glsl_hint_conversion(ck, d, value, wanted);
    }
}

void glsl_check_jump(glsl_checker *ck, const glsl_stmt *jump)
{
    if (jump->kind == GLSL_STMT_RETURN) {
        check_return(ck, jump);
    } else if (jump->kind == GLSL_STMT_DISCARD) {
        if (ck->shader->stage != GLSL_FRAGMENT)
            glsl_error(ck->diags, jump->span, "only a fragment shader can discard");
    } else if (jump->kind == GLSL_STMT_CONTINUE && !ck->loop_depth) {
        glsl_error(ck->diags, jump->span, "'continue' must be inside a loop");
    } else if (!ck->loop_depth && !ck->switch_depth) {
        glsl_error(ck->diags, jump->span, "'break' must be inside a loop%s",
                   glsl_is_300(ck) ? " or a switch" : "");
    }
}
