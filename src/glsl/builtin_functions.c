/* builtin_functions.c: finds the form of a built-in function that a call means. */
#include <string.h>

#include "glsl/builtin_table.h"
#include "glsl/checker.h"

enum { MOST_PARAMS = 5 };

/* One form of one row, and a place in a walk over all the forms of a name. */
typedef struct form {
    const glsl_builtin_function *row;
    const char *text;
} form;

enum { FIRST_PARAM = sizeof "g:" - 1 };

static const glsl_letter *form_param(form f, int index)
{
    return &glsl_letters[(int)f.text[FIRST_PARAM + index]];
}

static int form_param_count(form f)
{
    return (int)strcspn(f.text + FIRST_PARAM, " ");
}

static form first_form_from(const glsl_checker *ck, const glsl_builtin_function *row,
                            const char *name)
{
    for (; row && row->name && !strcmp(row->name, name); row++) {
        if (glsl_version_has(ck->language->version, row->needs))
            return (form){row, row->forms};
    }
    return (form){0};
}

static form next_form(const glsl_checker *ck, form f)
{
    const char *space = strchr(f.text, ' ');

    return space ? (form){f.row, space + 1} : first_form_from(ck, f.row + 1, f.row->name);
}

#define FOR_EACH_FORM(f, ck, name)                                                                 \
    for (form f = first_form_from(ck, (name)->builtin, (name)->text); (f).row;                     \
         (f) = next_form(ck, f))

/* What one call makes of a form's letters. */
typedef struct choice {
    int n, m;
    glsl_base sampled;
} choice;

static int chosen_size(int size, choice c)
{
    return size == GLSL_SIZE_N ? c.n : size == GLSL_SIZE_M ? c.m : size;
}

/* NULL if the letter has no such type. */
static const glsl_type *letter_type(const glsl_letter *letter, choice c)
{
    bool has_n = letter->rows == GLSL_SIZE_N || letter->columns == GLSL_SIZE_N;

    if (letter->base == GLSL_SAMPLER)
        return glsl_sampler_type(letter->shape, c.sampled, letter->shadow);
    if (has_n && c.n == 1 && !letter->is_generic)
        return NULL;
    return glsl_basic_type(letter->base == GLSL_VOID ? c.sampled : letter->base,
                           chosen_size(letter->rows, c), chosen_size(letter->columns, c));
}

static bool takes(form f, choice c, const glsl_type *const *types, int count)
{
    for (int i = 0; i < count; i++) {
        if (letter_type(form_param(f, i), c) != types[i])
            return false;
    }
    return true;
}

/* The result's type, or NULL if the form does not take those types. */
static const glsl_type *match_form(form f, const glsl_type *const *types, int count)
{
    if (count < 1 || count != form_param_count(f))
        return NULL;
    choice c = {.sampled = types[0]->base == GLSL_SAMPLER ? types[0]->sampled : GLSL_FLOAT};
    for (c.m = 2; c.m <= 4; c.m++) {
        for (c.n = 1; c.n <= 4; c.n++) {
            if (takes(f, c, types, count))
                return letter_type(&glsl_letters[(int)f.text[0]], c);
        }
    }
    return NULL;
}

/* `types` holds the first MOST_PARAMS of `count`. */
static form find_form(const glsl_checker *ck, const glsl_name *name, const glsl_type *const *types,
                      int count)
{
    FOR_EACH_FORM(f, ck, name)
    {
        if (match_form(f, types, count))
            return f;
    }
    return (form){0};
}

void glsl_add_builtin_functions(glsl_checker *ck)
{
    for (const glsl_builtin_function *row = glsl_builtin_functions; row->name; row++) {
        glsl_name *name = glsl_intern_text(ck->names, row->name);

        if (!name->builtin && glsl_version_has(ck->language->version, row->needs))
            name->builtin = row;
    }
}

bool glsl_is_builtin_signature(const glsl_checker *ck, const glsl_name *name,
                               const glsl_function *function)
{
    const glsl_type *types[MOST_PARAMS] = {0};

    for (int i = 0; i < MIN(function->param_count, MOST_PARAMS); i++)
        types[i] = function->params[i]->type;
    form f = find_form(ck, name, types, function->param_count);
    return f.row && glsl_stage_has(ck->shader->stage, f.row->needs) &&
           !(f.row->needs.extension & ~ck->language->enabled);
}

static const char *describe_params(glsl_checker *ck, form f, unsigned *generic_bases)
{
    const char *list = "";

    for (int i = 0; i < form_param_count(f); i++) {
        const glsl_letter *letter = form_param(f, i);

        list = arena_printf(ck->scratch, "%s%s%s", list, i ? ", " : "", letter->name);
        *generic_bases |= (unsigned)letter->is_generic << letter->base;
    }
    return list;
}

/* Of the forms of a lookup, it shows only those for the call's kind of sampler, if any are. */
static bool hint_forms(glsl_checker *ck, glsl_diagnostic *d, const glsl_name *name,
                       const glsl_type *sampler)
{
    static const char *const meanings[] = {
        [GLSL_BOOL] = "B is bool or a bvec",
        [GLSL_INT] = "I is int or an ivec",
        [GLSL_UINT] = "U is uint or a uvec",
        [GLSL_FLOAT] = "T is float, vec2, vec3 or vec4",
    };
    const char *list = "", *joint = ", where ";
    unsigned generic_bases = 0;

    FOR_EACH_FORM(f, ck, name)
    {
        if (!sampler || letter_type(form_param(f, 0), (choice){2, 2, sampler->sampled}) == sampler)
            list = arena_printf(ck->scratch, "%s%s(%s)", list, *list ? " or " : "",
                                describe_params(ck, f, &generic_bases));
    }
    for (int base = GLSL_FLOAT; base >= GLSL_BOOL; base--) {
        if (generic_bases >> base & 1) {
            list = arena_printf(ck->scratch, "%s%s%s", list, joint, meanings[base]);
            joint = "; ";
        }
    }
    if (*list)
        glsl_help(ck->diags, d, "it takes %s", list);
    return *list;
}

/* The usual mistake is an int where a float should be. */
static void report_mismatch(glsl_checker *ck, glsl_token name, glsl_arguments args)
{
    glsl_diagnostic *d = glsl_report_no_overload(ck, name, args);
    const glsl_type *as_floats[MOST_PARAMS] = {0};
    int first_int = -1;

    for (int i = MIN(args.count, MOST_PARAMS) - 1; i >= 0; i--) {
        as_floats[i] = args.items[i]->type;
        if (as_floats[i]->base == GLSL_INT) {
            as_floats[i] = glsl_with_base(as_floats[i], GLSL_FLOAT);
            first_int = i;
        }
    }
    if (first_int >= 0 && find_form(ck, name.name, as_floats, args.count).row)
        glsl_hint_conversion(ck, d, args.items[first_int], as_floats[first_int]);
    else if (!as_floats[0] || as_floats[0]->base != GLSL_SAMPLER ||
             !hint_forms(ck, d, name.name, as_floats[0]))
        hint_forms(ck, d, name.name, NULL);
}

static void check_offset(glsl_checker *ck, glsl_expr *offset)
{
    const glsl_limits *limits = &ck->options->limits;

    if (!offset->is_constant) {
        glsl_error(ck->diags, offset->span, "a lookup's offset must be a constant expression");
        return;
    }
    for (int i = 0; i < offset->type->components; i++) {
        int32_t value = (int32_t)glsl_fold(ck, offset)[i];

        if (value < limits->min_texel_offset || value > limits->max_texel_offset)
            glsl_error(ck->diags, offset->span, "a lookup's offset must be from %d to %d, not %d",
                       limits->min_texel_offset, limits->max_texel_offset, value);
    }
}

glsl_expr *glsl_call_builtin(glsl_checker *ck, glsl_token name, glsl_arguments args)
{
    const glsl_type *types[MOST_PARAMS] = {0};

    for (int i = 0; i < MIN(args.count, MOST_PARAMS); i++)
        types[i] = args.items[i]->type;
    form f = find_form(ck, name.name, types, args.count);
    if (!f.row)
        report_mismatch(ck, name, args);
    if (!f.row || !glsl_check_needs(ck, name, f.row->needs))
        return glsl_error_expr(ck, args.span);
    for (int i = 0; i < args.count; i++) {
        if (form_param(f, i)->is_written)
            glsl_check_writable(ck, args.items[i]);
        else if (form_param(f, i)->is_offset)
            check_offset(ck, args.items[i]);
    }

    glsl_expr *call = glsl_new_expr(ck, GLSL_EXPR_BUILTIN, match_form(f, types, args.count), args);
    call->builtin = f.row->id;
    return call;
}
