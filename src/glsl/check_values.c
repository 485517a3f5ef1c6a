/* check_values.c: literals, variables and their parts, and what may be done with a value. */
#include <inttypes.h>
#include <string.h>

#include "glsl/checker.h"

glsl_expr *glsl_new_expr(glsl_checker *ck, glsl_expr_kind kind, const glsl_type *type,
                         glsl_arguments args)
{
    glsl_expr *e = ARENA_NEW(ck->memory, glsl_expr);

    *e = (glsl_expr){
        .kind = kind,
        .type = type,
        .span = args.span,
        .is_constant = true,
        .depth = 1,
        .args = ARENA_ARRAY(ck->memory, glsl_expr *, args.count),
        .arg_count = args.count,
    };
    for (int i = 0; i < args.count; i++) {
        const glsl_expr *arg = e->args[i] = args.items[i];

        e->span = glsl_join_spans(e->span, arg->span);
        e->is_constant &= arg->is_constant;
        e->depth = MAX(e->depth, arg->depth + 1);
    }
    glsl_check_limit(ck->diags, args.span, e->depth, GLSL_MAX_DEPTH,
                     "the expression chains too many operations");
    return e;
}

static glsl_expr *new_leaf(glsl_checker *ck, glsl_expr_kind kind, const glsl_type *type,
                           glsl_span span, const uint32_t *value)
{
    glsl_expr *e = glsl_new_expr(ck, kind, type, (glsl_arguments){.span = span});

    e->value = value;
    e->is_constant = value != NULL;
    return e;
}

glsl_expr *glsl_error_expr(glsl_checker *ck, glsl_span span)
{
    return new_leaf(ck, GLSL_EXPR_LITERAL, &glsl_type_error, span, NULL);
}

bool glsl_any_failed(glsl_arguments args)
{
    for (int i = 0; i < args.count; i++) {
        if (glsl_failed(args.items[i]))
            return true;
    }
    return false;
}

static int64_t components_to_fold(const glsl_expr *e)
{
    int64_t count = e->type->components;

    for (int i = 0; !e->value && i < e->arg_count; i++)
        count += components_to_fold(e->args[i]);
    return count;
}

const uint32_t *glsl_fold(glsl_checker *ck, glsl_expr *e)
{
    if (!e->value) {
        uint32_t *value = ARENA_ARRAY(ck->memory, uint32_t, e->type->components);

        ck->folded_components += components_to_fold(e);
        glsl_check_limit(ck->diags, e->span, ck->folded_components, GLSL_MAX_TOTAL_COMPONENTS,
                         "the shader's constant expressions have too many components");

        if (!ck->options->fold(e, value))
            glsl_out_of_memory(ck->diags);
        e->value = value;
    }
    return e->value;
}

int64_t glsl_fold_integer(glsl_checker *ck, glsl_expr *e)
{
    uint32_t bits = *glsl_fold(ck, e);

    return e->type->base == GLSL_UINT ? (int64_t)bits : (int32_t)bits;
}

glsl_expr *glsl_literal(glsl_checker *ck, glsl_span span, glsl_base base, uint32_t bits)
{
    if (base == GLSL_ERROR)
        return glsl_error_expr(ck, span);
    uint32_t *value = ARENA_NEW(ck->memory, uint32_t);
    *value = bits;
    return new_leaf(ck, GLSL_EXPR_LITERAL, glsl_basic_type(base, 1, 1), span, value);
}

glsl_expr *glsl_use_variable(glsl_checker *ck, glsl_variable *variable, glsl_span span)
{
    if (variable->storage == GLSL_STORAGE_CONST && !variable->value)
        return glsl_error_expr(ck, span);
    glsl_expr *e = new_leaf(ck, GLSL_EXPR_VARIABLE, variable->type, span, variable->value);
    e->variable = variable;
    variable->used = true;
    return e;
}

glsl_expr *glsl_use_name(glsl_checker *ck, glsl_token name)
{
    const glsl_symbol *symbol = name.name->symbol;
    const char *text = name.name->text;

    if (symbol && !glsl_check_needs(ck, name, symbol->needs))
        return glsl_error_expr(ck, name.span);
    if (symbol && symbol->variable) {
        glsl_check_fragment_outputs(ck, name);
        glsl_expr *e = glsl_use_variable(ck, symbol->variable, name.span);
        return symbol->is_member ? glsl_check_member(ck, e, name) : e;
    }
    if (symbol && symbol->structure)
        glsl_error(ck->diags, name.span, "'%s' is a type, not a value", text);
    else if (symbol && !symbol->overload_count)
        glsl_error(ck->diags, name.span, "'%s' names a uniform block, not an instance of it", text);
    else if ((symbol || name.name->builtin) && !name.name->excused)
        glsl_error(ck->diags, name.span, "'%s' is a function, and needs arguments in brackets",
                   text);
    else
        glsl_report_unknown(ck, name, GLSL_ROLE_VALUE);
    return glsl_error_expr(ck, name.span);
}

/* The type of base[i], and how many there are; NULL if it cannot be indexed. */
static const glsl_type *indexed_type(const glsl_type *type, int *count)
{
    if (glsl_is_matrix(type)) {
        *count = type->columns;
        return glsl_basic_type(type->base, type->rows, 1);
    }
    if (glsl_is_vector(type)) {
        *count = type->rows;
        return glsl_basic_type(type->base, 1, 1);
    }
    *count = type->length;
    return type->element;
}

/* What kind of array it is, if it is one that only constants may index; else NULL. */
static const char *needs_constant_index(const glsl_checker *ck, const glsl_expr *base)
{
    const glsl_type *element = base->type->element;

    if (!element || !glsl_is_300(ck))
        return NULL;
    if (element->is_block || element->base == GLSL_SAMPLER)
        return element->is_block ? "uniform blocks" : "samplers";
    bool is_output =
        base->kind == GLSL_EXPR_VARIABLE && base->variable->storage == GLSL_STORAGE_OUTPUT;
    return is_output && ck->shader->stage == GLSL_FRAGMENT ? "fragment outputs" : NULL;
}

static bool check_index_value(glsl_checker *ck, glsl_expr *index, const glsl_expr *base, int count)
{
    if (!glsl_check_integer(ck, index, "an index"))
        return false;
    if (!index->is_constant) {
        const char *kind = needs_constant_index(ck, base);

        if (kind)
            glsl_error(ck->diags, index->span, "only a constant can index an array of %s", kind);
        return !kind;
    }
    int64_t value = glsl_fold_integer(ck, index);
    if (value >= 0 && value < count)
        return true;
    glsl_diagnostic *d =
        glsl_error(ck->diags, index->span, "the index %" PRId64 " is out of range for %s", value,
                   base->type->name);
    glsl_help(ck->diags, d, "its indices go from 0 to %d", count - 1);
    return false;
}

glsl_expr *glsl_check_index(glsl_checker *ck, glsl_expr *base, glsl_expr *index, glsl_span close)
{
    glsl_arguments args = {(glsl_expr *[]){base, index}, 2, close};
    int count;
    const glsl_type *type = indexed_type(base->type, &count);

    if (glsl_any_failed(args))
        return glsl_error_expr(ck, base->span);
    if (!type)
        glsl_error(ck->diags, base->span, "cannot index %s", base->type->name);
    if (!type || !check_index_value(ck, index, base, count))
        return glsl_error_expr(ck, base->span);
    return glsl_new_expr(ck, GLSL_EXPR_INDEX, type, args);
}

static glsl_expr *check_field(glsl_checker *ck, glsl_expr *base, glsl_token member)
{
    const glsl_type *type = base->type;

    for (const glsl_field *field = type->fields; field < type->fields + type->field_count;
         field++) {
        if (glsl_name_is(member.name, field->name)) {
            glsl_expr *e = glsl_new_expr(ck, GLSL_EXPR_FIELD, field->type,
                                         (glsl_arguments){&base, 1, member.span});
            e->field = field;
            return e;
        }
    }
    glsl_diagnostic *d =
        glsl_error(ck->diags, member.span, "%s has no field '%s'", type->name, member.name->text);
    glsl_hint_field(ck, d, type, member.name);
    return glsl_error_expr(ck, base->span);
}

static bool read_swizzle(glsl_checker *ck, const glsl_type *type, glsl_token member,
                         uint8_t swizzle[4])
{
    static const char letters[] = "xyzw"
                                  "rgba"
                                  "stpq";
    const char *text = member.name->text;
    glsl_diagnostic *d;

    if (member.name->length > 4 || text[strspn(text, letters)]) {
        d = glsl_error(ck->diags, member.span, "%s has no field '%s'", type->name, text);
        glsl_help(ck->diags, d, "a swizzle is up to four letters from xyzw, rgba or stpq");
        return false;
    }
    const char *set = letters + (strchr(letters, text[0]) - letters) / 4 * 4;
    for (int i = 0; text[i]; i++) {
        const char *found = memchr(set, text[i], 4);

        if (!found) {
            d = glsl_error(ck->diags, member.span, "the swizzle '%s' mixes sets of letters", text);
            glsl_help(ck->diags, d, "use only xyzw, only rgba or only stpq");
            return false;
        }
        if (found - set >= type->rows) {
            d = glsl_error(ck->diags, member.span, "%s has no component '%c'", type->name, text[i]);
            glsl_help(ck->diags, d, "its components are %.*s", type->rows, set);
            return false;
        }
        swizzle[i] = (uint8_t)(found - set);
    }
    return true;
}

static void report_no_members(glsl_checker *ck, const glsl_expr *base, glsl_token member)
{
    const glsl_type *type = base->type;
    const char *text = member.name->text;
    glsl_diagnostic *d =
        glsl_error(ck->diags, member.span, "%s has no field '%s'", type->name, text);

    if (type->base == GLSL_ARRAY && glsl_name_is(member.name, "length"))
        glsl_help(ck->diags, d, "%s",
                  glsl_is_300(ck) ? "it is a method; write length()"
                                  : GLSL_NEEDS_300 "in 1.00, keep the size in a 'const int'");
    else if (type->base == GLSL_ARRAY || glsl_is_matrix(type))
        glsl_help(ck->diags, d, "index it first, as in [0].%s", text);
    else if (glsl_is_scalar(type))
        glsl_help(ck->diags, d, "only vectors can be swizzled");
}

glsl_expr *glsl_check_member(glsl_checker *ck, glsl_expr *base, glsl_token member)
{
    const glsl_type *type = base->type;
    uint8_t swizzle[4] = {0};

    if (glsl_failed(base))
        return base;
    if (type->base == GLSL_STRUCT)
        return check_field(ck, base, member);
    if (!glsl_is_vector(type))
        report_no_members(ck, base, member);
    if (!glsl_is_vector(type) || !read_swizzle(ck, type, member, swizzle))
        return glsl_error_expr(ck, base->span);

    type = glsl_basic_type(type->base, (int)member.name->length, 1);
    glsl_expr *e =
        glsl_new_expr(ck, GLSL_EXPR_SWIZZLE, type, (glsl_arguments){&base, 1, member.span});
    memcpy(e->swizzle, swizzle, sizeof swizzle);
    return e;
}

static bool has_effects(const glsl_expr *e)
{
    bool found = e->kind == GLSL_EXPR_CALL || e->kind == GLSL_EXPR_ASSIGN ||
                 (e->kind == GLSL_EXPR_UNARY && e->op >= GLSL_OP_PRE_INCREMENT) ||
                 (e->kind == GLSL_EXPR_BUILTIN && e->builtin == GLSL_FN_MODF);

    for (int i = 0; !found && i < e->arg_count; i++)
        found = has_effects(e->args[i]);
    return found;
}

/* The array itself is evaluated only for its effects. */
glsl_expr *glsl_check_length(glsl_checker *ck, glsl_expr *base, glsl_arguments args)
{
    glsl_span span = glsl_join_spans(base->span, args.span);
    glsl_expr *length = glsl_literal(ck, span, GLSL_INT, (uint32_t)base->type->length);

    if (args.count)
        glsl_error(ck->diags, args.items[0]->span, "length() takes no arguments");
    if (!has_effects(base))
        return length;
    glsl_expr *e = glsl_new_expr(ck, GLSL_EXPR_BINARY, length->type,
                                 (glsl_arguments){(glsl_expr *[]){base, length}, 2, span});
    e->op = GLSL_OP_COMMA;
    return e;
}

static bool repeats_component(const glsl_expr *swizzle)
{
    unsigned seen = 0;

    for (int i = 0; i < swizzle->type->rows; i++)
        seen |= 1U << swizzle->swizzle[i];
    return __builtin_popcount(seen) < swizzle->type->rows;
}

bool glsl_check_writable(glsl_checker *ck, const glsl_expr *e)
{
    for (; e->kind != GLSL_EXPR_VARIABLE; e = e->args[0]) {
        if (e->kind == GLSL_EXPR_SWIZZLE && repeats_component(e)) {
            glsl_error(ck->diags, e->span, "cannot change a swizzle that repeats a component");
            return false;
        }
        if (e->kind != GLSL_EXPR_SWIZZLE && e->kind != GLSL_EXPR_FIELD &&
            e->kind != GLSL_EXPR_INDEX) {
            glsl_error(ck->diags, e->span, "only a variable, or a part of one, can be changed");
            return false;
        }
    }
    const glsl_variable *variable = e->variable;
    bool from_outside = variable->storage == GLSL_STORAGE_UNIFORM ||
                        variable->storage == GLSL_STORAGE_BLOCK ||
                        variable->storage == GLSL_STORAGE_INPUT;
    if (!from_outside && !variable->read_only && variable->storage != GLSL_STORAGE_CONST)
        return true;
    glsl_diagnostic *d =
        glsl_error(ck->diags, e->span, "cannot change the %s '%s'",
                   glsl_describe_variable(ck->shader->stage, variable), variable->name);
    if (from_outside)
        glsl_help(ck->diags, d, "copy it to a variable of your own, and change that");
    return false;
}

bool glsl_check_condition(glsl_checker *ck, const glsl_expr *e)
{
    const glsl_type *bool_type = glsl_basic_type(GLSL_BOOL, 1, 1);

    if (e->type == bool_type || glsl_failed(e))
        return e->type == bool_type;
    glsl_diagnostic *d =
        glsl_error(ck->diags, e->span, "a condition must be a bool, not %s", e->type->name);
    if (e->kind == GLSL_EXPR_ASSIGN && e->op == GLSL_OP_ASSIGN)
        glsl_help(ck->diags, d, "'=' assigns; to compare, write '=='");
    else
        glsl_hint_conversion(ck, d, e, bool_type);
    return false;
}

bool glsl_check_integer(glsl_checker *ck, const glsl_expr *e, const char *what)
{
    bool sound = glsl_is_integer(e->type) && glsl_is_scalar(e->type);

    if (!sound && !glsl_failed(e)) {
        glsl_diagnostic *d = glsl_error(ck->diags, e->span, "%s must be an int%s, not %s", what,
                                        glsl_is_300(ck) ? " or a uint" : "", e->type->name);
        glsl_hint_conversion(ck, d, e, glsl_basic_type(GLSL_INT, 1, 1));
    }
    return sound;
}

bool glsl_check_whole_value(glsl_checker *ck, const glsl_type *type, glsl_span span,
                            const char *action)
{
    const char *holder = type->base == GLSL_STRUCT ? "a structure that holds " : "";

    if (glsl_without_array(type)->is_block) {
        glsl_error(ck->diags, span, "cannot %s a uniform block", action);
    } else if (type->has_sampler) {
        glsl_error(ck->diags, span, "cannot %s %sa sampler", action, holder);
    } else if (type->has_array && !glsl_is_300(ck)) {
        glsl_diagnostic *d = glsl_error(ck->diags, span, "cannot %s %san array", action, holder);
        glsl_help(ck->diags, d, "GLSL ES 1.00 works on arrays one element at a time");
    } else {
        return true;
    }
    return false;
}
