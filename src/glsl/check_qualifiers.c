/* check_qualifiers.c: which qualifiers go together, and which types each storage takes. */
#include "glsl/checker.h"

void glsl_forbid_qualifier(glsl_checker *ck, glsl_token qualifier, const char *what)
{
    if (glsl_is_present(qualifier))
        glsl_error(ck->diags, qualifier.span, "%s cannot %s '%s'", what,
                   qualifier.kind == TOKEN_LAYOUT || qualifier.kind == TOKEN_NAME ? "have" : "be",
                   qualifier.name->text);
}

void glsl_forbid_varying_qualifiers(glsl_checker *ck, const glsl_specifier *specifier,
                                    const char *what)
{
    glsl_forbid_qualifier(ck, specifier->invariant, what);
    glsl_forbid_qualifier(ck, specifier->interpolation, what);
    glsl_forbid_qualifier(ck, specifier->centroid, what);
}

void glsl_forbid_all_qualifiers(glsl_checker *ck, const glsl_specifier *specifier, const char *what)
{
    glsl_forbid_varying_qualifiers(ck, specifier, what);
    glsl_forbid_qualifier(ck, specifier->layout_word, what);
    glsl_forbid_qualifier(ck, specifier->storage, what);
    glsl_forbid_qualifier(ck, specifier->direction, what);
}

/* Layout */

static bool read_packing(const glsl_name *word, glsl_packing *packing)
{
    for (glsl_packing each = GLSL_SHARED; each <= GLSL_STD140; each++) {
        if (glsl_name_is(word, glsl_packing_name(each))) {
            *packing = each;
            return true;
        }
    }
    return false;
}

void glsl_add_layout_word(glsl_checker *ck, glsl_layout *layout, glsl_token word,
                          const glsl_expr *number)
{
    bool is_location = glsl_name_is(word.name, "location");
    bool row_major = glsl_name_is(word.name, "row_major");

    if (is_location) {
        layout->location_word = word;
        if (number && glsl_is_integer(number->type))
            layout->location = (int)MIN(*number->value, INT32_MAX);
        else if (!number || !glsl_failed(number))
            glsl_error(ck->diags, word.span, "a location needs an integer, as in 'location = 0'");
    } else if (row_major || glsl_name_is(word.name, "column_major")) {
        layout->order_word = word;
        layout->row_major = row_major;
    } else if (read_packing(word.name, &layout->packing)) {
        layout->packing_word = word;
    } else {
        glsl_diagnostic *d =
            glsl_error(ck->diags, word.span, "unknown layout qualifier '%s'", word.name->text);
        glsl_help(ck->diags, d,
                  "GLSL ES 3.00 has location, shared, packed, std140, row_major and column_major");
    }
    if (number && !is_location)
        glsl_error(ck->diags, word.span, "'%s' takes no value", word.name->text);
}

static void apply_layout(glsl_checker *ck, const glsl_layout *layout, glsl_variable *variable)
{
    bool vertex = ck->shader->stage == GLSL_VERTEX;

    glsl_forbid_qualifier(ck, layout->packing_word, "a variable");
    glsl_forbid_qualifier(ck, layout->order_word, "a variable");
    variable->has_location = glsl_is_present(layout->location_word);
    variable->location = layout->location;
    if (variable->has_location &&
        variable->storage != (vertex ? GLSL_STORAGE_INPUT : GLSL_STORAGE_OUTPUT))
        glsl_error(ck->diags, layout->location_word.span,
                   "only a vertex shader's input or a fragment shader's output has a location");
}

/* Storage */

/* In GLSL ES 1.00 these are errors, but are read as 3.00 would read them. */
static glsl_storage storage_from_direction(glsl_checker *ck, glsl_token direction)
{
    bool in = direction.kind == TOKEN_IN, vertex = ck->shader->stage == GLSL_VERTEX;
    bool on_global = !ck->function && direction.kind != TOKEN_INOUT;
    glsl_storage storage = in ? GLSL_STORAGE_INPUT : GLSL_STORAGE_OUTPUT;

    if (on_global && glsl_is_300(ck))
        return storage;
    glsl_diagnostic *d =
        glsl_error(ck->diags, direction.span, "only a parameter %scan be '%s'",
                   glsl_is_300(ck) && direction.kind != TOKEN_INOUT ? "or a global " : "",
                   direction.name->text);
    if (!on_global)
        return ck->function ? GLSL_STORAGE_LOCAL : GLSL_STORAGE_GLOBAL;
    if (!in && !vertex)
        glsl_help(ck->diags, d, GLSL_NEEDS_300 "in 1.00, assign to gl_FragColor");
    else
        glsl_help(ck->diags, d, GLSL_NEEDS_300 "in 1.00, write '%s'",
                  in && vertex ? "attribute" : "varying");
    return storage;
}

static glsl_storage choose_storage(glsl_checker *ck, const glsl_specifier *specifier)
{
    glsl_token qualifier = specifier->storage;
    bool vertex = ck->shader->stage == GLSL_VERTEX;

    if (glsl_is_present(specifier->direction)) {
        glsl_forbid_qualifier(ck, qualifier, "an input or output");
        return storage_from_direction(ck, specifier->direction);
    }
    if (qualifier.kind == TOKEN_CONST)
        return GLSL_STORAGE_CONST;
    if (ck->function) {
        if (glsl_is_present(qualifier))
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

static bool is_varying(const glsl_checker *ck, const glsl_variable *variable)
{
    return variable->storage ==
           (ck->shader->stage == GLSL_VERTEX ? GLSL_STORAGE_OUTPUT : GLSL_STORAGE_INPUT);
}

/* Types of inputs and outputs */

/* Whether it is made of numbers, and at most one level deep. */
static bool may_vary(const glsl_type *type)
{
    bool sound = type->base == GLSL_STRUCT || glsl_is_numeric(glsl_without_array(type));

    for (int i = 0; i < type->field_count; i++)
        sound &= glsl_is_numeric(type->fields[i].type);
    return sound;
}

static bool holds_integer(const glsl_type *type)
{
    bool found = glsl_is_integer(glsl_without_array(type));

    for (int i = 0; i < type->field_count; i++)
        found |= glsl_is_integer(type->fields[i].type);
    return found;
}

/* What an input or output must be, if its type is not that; else NULL. */
static const char *broken_rule(const glsl_checker *ck, const glsl_variable *variable)
{
    const glsl_type *type = variable->type, *element = glsl_without_array(type);
    bool varying = is_varying(ck, variable);

    if (varying && glsl_is_300(ck))
        return may_vary(type) ? NULL
                              : "a varying must be a number, vector or matrix, or an array or "
                                "structure of them";
    if (varying)
        return element->base == GLSL_FLOAT
                   ? NULL
                   : "a varying must be a float, vec or mat, or an array of them";
    if (variable->storage == GLSL_STORAGE_OUTPUT)
        return glsl_is_numeric(element) && !glsl_is_matrix(element)
                   ? NULL
                   : "an output must be a number or vector, or an array of them";
    if (glsl_is_300(ck))
        return glsl_is_numeric(type) ? NULL : "an attribute must be a number, vector or matrix";
    return type->base == GLSL_FLOAT ? NULL : "an attribute must be a float, vec or mat";
}

static void check_type(glsl_checker *ck, const glsl_specifier *specifier,
                       const glsl_variable *variable)
{
    const glsl_type *type = variable->type;
    bool crosses =
        variable->storage == GLSL_STORAGE_INPUT || variable->storage == GLSL_STORAGE_OUTPUT;
    const char *rule = crosses && type->base != GLSL_ERROR ? broken_rule(ck, variable) : NULL;

    if (type->has_sampler && specifier->storage.kind != TOKEN_UNIFORM) {
        glsl_error(ck->diags, specifier->span, "a sampler must be a uniform or a parameter");
    } else if (rule) {
        glsl_error(ck->diags, specifier->span, "%s, not %s", rule, type->name);
    } else if (is_varying(ck, variable) && holds_integer(type) && !variable->flat) {
        glsl_diagnostic *d =
            glsl_error(ck->diags, specifier->span, "integers cannot be interpolated");
        glsl_help(ck->diags, d, "declare '%s' flat, in both shaders", variable->name);
    }
}

/* Invariance and interpolation */

static bool may_be_invariant(const glsl_checker *ck, const glsl_variable *variable)
{
    return variable->storage == GLSL_STORAGE_OUTPUT ||
           (is_varying(ck, variable) && !glsl_is_300(ck) &&
            variable->builtin != GLSL_VAR_FRONT_FACING);
}

void glsl_apply_qualifiers(glsl_checker *ck, const glsl_specifier *specifier,
                           glsl_variable *variable)
{
    glsl_token interpolation =
        glsl_is_present(specifier->interpolation) ? specifier->interpolation : specifier->centroid;

    variable->storage = choose_storage(ck, specifier);
    variable->precision = specifier->precision;
    variable->invariant = glsl_is_present(specifier->invariant);
    variable->flat = specifier->interpolation.kind == TOKEN_FLAT;
    variable->centroid = glsl_is_present(specifier->centroid);
    if (variable->invariant && !may_be_invariant(ck, variable))
        glsl_error(ck->diags, specifier->invariant.span, "only %s can be invariant",
                   glsl_is_300(ck) ? "an output" : "a varying");
    if (glsl_is_present(interpolation) && !is_varying(ck, variable))
        glsl_error(ck->diags, interpolation.span,
                   "only a vertex shader's output or a fragment shader's input can be '%s'",
                   interpolation.name->text);
    apply_layout(ck, &specifier->layout, variable);
    check_type(ck, specifier, variable);
}

void glsl_declare_invariant(glsl_checker *ck, glsl_token name)
{
    glsl_variable *variable = name.name->symbol ? name.name->symbol->variable : NULL;

    if (!name.name->symbol)
        glsl_report_unknown(ck, name, GLSL_ROLE_VALUE);
    else if (ck->function)
        glsl_error(ck->diags, name.span, "'invariant' must be declared outside functions");
    else if (!variable || !may_be_invariant(ck, variable))
        glsl_error(ck->diags, name.span, "'%s' cannot be invariant", name.name->text);
    else if (variable->used)
        glsl_error(ck->diags, name.span, "'%s' must be made invariant before it is used",
                   variable->name);
    else
        variable->invariant = true;
}
