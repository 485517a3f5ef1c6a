/* check_declarations.c: variables, arrays and structures. */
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

void glsl_forbid_qualifier(glsl_checker *ck, glsl_token qualifier, const char *what)
{
    if (qualifier.kind != TOKEN_END)
        glsl_error(ck->diags, qualifier.span, "%s cannot be '%s'", what, qualifier.name->text);
}

/* 0 after an error. */
static int32_t array_length(glsl_checker *ck, glsl_expr *size)
{
    const glsl_type *int_type = glsl_basic_type(GLSL_INT, 1, 1);
    glsl_diagnostic *d;

    if (glsl_failed(size))
        return 0;
    if (size->type != int_type) {
        d = glsl_error(ck->diags, size->span, "an array's size must be an int, not %s",
                       size->type->name);
        glsl_hint_conversion(ck, d, size, int_type);
        return 0;
    }
    if (!size->is_constant) {
        d = glsl_error(ck->diags, size->span, "an array's size must be a constant expression");
        glsl_help(ck->diags, d, "use a number, a #define or a 'const int'");
        return 0;
    }
    int32_t length = (int32_t)*glsl_fold(ck, size);
    if (length <= 0)
        glsl_error(ck->diags, size->span, "an array's size must be at least 1, not %d", length);
    return MAX(length, 0);
}

const glsl_type *glsl_check_array(glsl_checker *ck, const glsl_type *element, glsl_expr *size)
{
    int32_t length = array_length(ck, size);

    if (!length || element->base == GLSL_ERROR)
        return &glsl_type_error;
    if (element->base == GLSL_ARRAY || element->base == GLSL_VOID) {
        glsl_error(ck->diags, size->span, "GLSL ES has no arrays of %s",
                   element->base == GLSL_VOID ? "void" : "arrays");
        return &glsl_type_error;
    }
    glsl_check_limit(ck->diags, size->span, (int64_t)length * element->components,
                     GLSL_MAX_COMPONENTS, "the array has too many components");
    return glsl_array_type(ck->memory, element, length);
}

static const glsl_type *type_unless_void(glsl_checker *ck, const glsl_declarator *declarator)
{
    if (declarator->type->base != GLSL_VOID)
        return declarator->type;
    glsl_error(ck->diags, declarator->name.span, "'%s' cannot be void",
               declarator->name.name->text);
    return &glsl_type_error;
}

static void check_field(glsl_checker *ck, glsl_declarators fields, int index)
{
    const glsl_declarator *field = &fields.items[index];

    glsl_forbid_qualifier(ck, field->specifier.invariant, "a field");
    glsl_forbid_qualifier(ck, field->specifier.storage, "a field");
    glsl_forbid_qualifier(ck, field->specifier.direction, "a field");
    glsl_check_name(ck, field->name);
    for (int i = 0; i < index; i++) {
        if (fields.items[i].name.name == field->name.name) {
            glsl_error(ck->diags, field->name.span, "there is already a field named '%s'",
                       field->name.name->text);
        }
    }
}

const glsl_type *glsl_declare_struct(glsl_checker *ck, glsl_token name, glsl_declarators fields)
{
    glsl_field *laid_out = ARENA_ARRAY(ck->memory, glsl_field, fields.count);
    glsl_type *type = ARENA_NEW(ck->memory, glsl_type);
    bool named = name.kind == TOKEN_NAME, sound = fields.count > 0;

    *type = (glsl_type){
        .name = named ? name.name->text : "struct",
        .base = GLSL_STRUCT,
        .fields = laid_out,
        .field_count = fields.count,
    };
    if (!fields.count)
        glsl_error(ck->diags, name.span, "a structure needs at least one field");
    for (int i = 0; i < fields.count; i++) {
        const glsl_declarator *field = &fields.items[i];
        const glsl_type *part = type_unless_void(ck, field);

        check_field(ck, fields, i);
        laid_out[i] = (glsl_field){field->name.name->text, part, field->specifier.precision,
                                   type->components, false};
        type->components += part->components;
        type->nesting = MAX(type->nesting, part->nesting + 1);
        type->has_array |= part->has_array;
        type->has_sampler |= part->has_sampler;
        sound &= part->base != GLSL_ERROR;
    }
    glsl_check_limit(ck->diags, name.span, type->components, GLSL_MAX_COMPONENTS,
                     "the structure has too many components");
    glsl_check_limit(ck->diags, name.span, type->nesting, GLSL_MAX_STRUCT_NESTING,
                     "structures nest too deeply");
    const glsl_type *result = sound ? type : &glsl_type_error;
    if (named)
        glsl_declare_symbol(ck, name)->structure = result;
    return result;
}

/* `in` and `out` on a global are GLSL ES 3.00's; it is read as that would read it. */
static glsl_storage storage_from_direction(glsl_checker *ck, glsl_token direction)
{
    bool in = direction.kind == TOKEN_IN, vertex = ck->shader->stage == GLSL_VERTEX;
    glsl_diagnostic *d =
        glsl_error(ck->diags, direction.span, "only a parameter can be '%s'", direction.name->text);

    if (ck->function || direction.kind == TOKEN_INOUT)
        return ck->function ? GLSL_STORAGE_LOCAL : GLSL_STORAGE_GLOBAL;
    if (!in && !vertex)
        glsl_help(ck->diags, d, "that is GLSL ES 3.00; in 1.00, assign to gl_FragColor");
    else
        glsl_help(ck->diags, d, "that is GLSL ES 3.00; in 1.00, write '%s'",
                  in && vertex ? "attribute" : "varying");
    return in ? GLSL_STORAGE_INPUT : GLSL_STORAGE_OUTPUT;
}

static glsl_storage choose_storage(glsl_checker *ck, const glsl_specifier *specifier)
{
    glsl_token qualifier = specifier->storage;
    bool vertex = ck->shader->stage == GLSL_VERTEX;

    if (specifier->direction.kind != TOKEN_END)
        return storage_from_direction(ck, specifier->direction);
    if (qualifier.kind == TOKEN_CONST)
        return GLSL_STORAGE_CONST;
    if (ck->function) {
        if (qualifier.kind != TOKEN_END)
            glsl_error(ck->diags, qualifier.span, "%ss must be declared outside functions",
                       qualifier.name->text);
        return GLSL_STORAGE_LOCAL;
    }
    switch (qualifier.kind) {
    case TOKEN_UNIFORM:
        return GLSL_STORAGE_UNIFORM;
    case TOKEN_VARYING:
        return vertex ? GLSL_STORAGE_OUTPUT : GLSL_STORAGE_INPUT;
    case TOKEN_ATTRIBUTE:
        if (!vertex) {
            glsl_diagnostic *d =
                glsl_error(ck->diags, qualifier.span, "a fragment shader cannot have attributes");
            glsl_help(ck->diags, d, "pass the value on from the vertex shader in a varying");
        }
        return GLSL_STORAGE_INPUT;
    default:
        return GLSL_STORAGE_GLOBAL;
    }
}

static void check_type_for_storage(glsl_checker *ck, const glsl_specifier *specifier,
                                   const glsl_type *type)
{
    int qualifier = specifier->storage.kind;
    const glsl_type *element = type->element ? type->element : type;

    if (type->base == GLSL_ERROR)
        return;
    if (type->has_sampler && qualifier != TOKEN_UNIFORM)
        glsl_error(ck->diags, specifier->span, "a sampler must be a uniform or a parameter");
    else if (qualifier == TOKEN_ATTRIBUTE && type->base != GLSL_FLOAT)
        glsl_error(ck->diags, specifier->span, "an attribute must be a float, vec or mat, not %s",
                   type->name);
    else if (qualifier == TOKEN_VARYING && element->base != GLSL_FLOAT)
        glsl_error(ck->diags, specifier->span,
                   "a varying must be a float, vec or mat, or an array of them, not %s",
                   type->name);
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

glsl_variable *glsl_declare_variable(glsl_checker *ck, const glsl_declarator *declarator,
                                     glsl_expr *initial)
{
    const glsl_specifier *specifier = &declarator->specifier;
    glsl_variable fields = {
        .name = declarator->name.name->text,
        .span = declarator->name.span,
        .precision = specifier->precision,
        .invariant = specifier->invariant.kind != TOKEN_END,
    };

    if (fields.invariant && specifier->storage.kind != TOKEN_VARYING)
        glsl_error(ck->diags, specifier->invariant.span, "only a varying can be invariant");
    fields.storage = choose_storage(ck, specifier);
    fields.type = type_unless_void(ck, declarator);
    check_type_for_storage(ck, specifier, fields.type);

    glsl_variable *variable = glsl_new_variable(ck, fields);
    glsl_declare_symbol(ck, declarator->name)->variable = variable;
    if (initial)
        check_initial_value(ck, variable, initial);
    else if (variable->storage == GLSL_STORAGE_CONST)
        glsl_error(ck->diags, variable->span, "the constant '%s' needs a value", variable->name);
    return variable;
}

static bool may_be_invariant(glsl_stage stage, const glsl_variable *variable)
{
    if (variable->storage == GLSL_STORAGE_INPUT)
        return stage == GLSL_FRAGMENT && variable->builtin != GLSL_VAR_FRONT_FACING;
    return variable->storage == GLSL_STORAGE_OUTPUT;
}

void glsl_declare_invariant(glsl_checker *ck, glsl_token name)
{
    glsl_variable *variable = name.name->symbol ? name.name->symbol->variable : NULL;

    if (!name.name->symbol)
        glsl_report_unknown(ck, name, GLSL_ROLE_VALUE);
    else if (ck->function)
        glsl_error(ck->diags, name.span, "'invariant' must be declared outside functions");
    else if (!variable || !may_be_invariant(ck->shader->stage, variable))
        glsl_error(ck->diags, name.span, "'%s' cannot be invariant", name.name->text);
    else if (variable->used)
        glsl_error(ck->diags, name.span, "'%s' must be made invariant before it is used",
                   variable->name);
    else
        variable->invariant = true;
}
