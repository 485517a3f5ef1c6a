/* check_declarations.c: variables and their initial values. */
#include "glsl/checker.h"

glsl_variable *glsl_new_variable(glsl_checker *ck, glsl_variable fields)
{
    glsl_shader *shader = ck->shader;
    glsl_variable *variable = ARENA_NEW(ck->memory, glsl_variable);

    ck->variable_components += fields.type->components;
    glsl_check_limit(ck->diags, fields.span, ck->variable_components, GLSL_MAX_TOTAL_COMPONENTS,
                     "the shader's variables have too many components");
    *variable = fields;
    variable->id = shader->variable_count;
    ARENA_PUSH(ck->memory, shader->variables, shader->variable_count, variable);
    return variable;
}

static bool check_initial_type(glsl_checker *ck, const glsl_variable *variable,
                               const glsl_expr *initial)
{
    if (glsl_failed(initial) || variable->type->base == GLSL_ERROR ||
        !glsl_check_whole_value(ck, variable->type, variable->span, "initialize"))
        return false;
    if (glsl_same_type(variable->type, initial->type))
        return true;
    glsl_diagnostic *d = glsl_error(ck->diags, initial->span, "cannot initialize %s '%s' with %s",
                                    variable->type->name, variable->name, initial->type->name);
    glsl_hint_conversion(ck, d, initial, variable->type);
    return false;
}

static void check_initial_value(glsl_checker *ck, glsl_variable *variable, glsl_expr *initial)
{
    glsl_storage storage = variable->storage;
    glsl_diagnostic *d;

    if (storage != GLSL_STORAGE_LOCAL && storage != GLSL_STORAGE_GLOBAL &&
        storage != GLSL_STORAGE_CONST) {
        glsl_error(ck->diags, variable->span, "the %s '%s' cannot have an initial value",
                   glsl_describe_variable(ck->shader->stage, variable), variable->name);
        return;
    }
    if (!check_initial_type(ck, variable, initial))
        return;
    if (storage == GLSL_STORAGE_CONST && initial->is_constant) {
        variable->value = glsl_fold(ck, initial);
    } else if (storage == GLSL_STORAGE_CONST) {
        d = glsl_error(ck->diags, initial->span, "the value of '%s' is not a constant expression",
                       variable->name);
        glsl_help(ck->diags, d, "remove 'const' to compute it while the shader runs");
    } else if (storage == GLSL_STORAGE_GLOBAL && !initial->is_constant) {
        d = glsl_report(ck->diags, glsl_habit_severity(ck->options), initial->span,
                        "a global's initial value must be a constant expression");
        glsl_help(ck->diags, d, "assign to '%s' at the start of main", variable->name);
    }
}

/* An array with no size takes its initial value's. */
static const glsl_type *variable_type(glsl_checker *ck, const glsl_declarator *declarator,
                                      const glsl_expr *initial)
{
    const glsl_type *type = declarator->type;

    if (!initial || !type->element || type->length)
        return glsl_declared_type(ck, declarator);
    if (glsl_failed(initial))
        return initial->type;
    return initial->type->element == type->element ? initial->type : type;
}

glsl_variable *glsl_declare_variable(glsl_checker *ck, const glsl_declarator *declarator,
                                     glsl_expr *initial)
{
    glsl_variable fields = {
        .name = declarator->name.name->text,
        .type = variable_type(ck, declarator, initial),
        .span = declarator->name.span,
    };

    glsl_apply_qualifiers(ck, &declarator->specifier, &fields);
    glsl_variable *variable = glsl_new_variable(ck, fields);
    glsl_declare_symbol(ck, declarator->name)->variable = variable;
    if (initial)
        check_initial_value(ck, variable, initial);
    else if (variable->storage == GLSL_STORAGE_CONST)
        glsl_error(ck->diags, variable->span, "the constant '%s' needs a value", variable->name);
    if (variable->type->element && !variable->type->length)
        variable->type = &glsl_type_error;
    return variable;
}
