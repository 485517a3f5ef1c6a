/* builtin_functions.c: the built-in functions' signatures. What they compute is in src/ir. */
#include <string.h>

#include "glsl/checker.h"

/* A form is its result, a colon and its parameters, each a letter of `letters` below. Spaces
 * separate forms. Rows of one name are adjacent. */
struct glsl_builtin_function {
    const char *name;
    glsl_builtin id;
    const char *forms;
    glsl_needs needs;
};

#define ANYWHERE                                                                                   \
    {                                                                                              \
        0                                                                                          \
    }
#define OLD                                                                                        \
    {                                                                                              \
        .last_version = GLSL_ES_100                                                                \
    }
#define OLD_VERTEX                                                                                 \
    {                                                                                              \
        .last_version = GLSL_ES_100, .vertex_only = true                                           \
    }
#define OLD_FRAGMENT                                                                               \
    {                                                                                              \
        .last_version = GLSL_ES_100, .fragment_only = true                                         \
    }
#define DERIVATIVES                                                                                \
    {                                                                                              \
        .fragment_only = true, .extension = GLSL_OES_STANDARD_DERIVATIVES                          \
    }
#define LOD                                                                                        \
    {                                                                                              \
        .fragment_only = true, .extension = GLSL_EXT_SHADER_TEXTURE_LOD                            \
    }
#define GRAD                                                                                       \
    {                                                                                              \
        .extension = GLSL_EXT_SHADER_TEXTURE_LOD                                                   \
    }

static const glsl_builtin_function rows[] = {
    {"radians", GLSL_FN_RADIANS, "g:g", ANYWHERE},
    {"degrees", GLSL_FN_DEGREES, "g:g", ANYWHERE},
    {"sin", GLSL_FN_SIN, "g:g", ANYWHERE},
    {"cos", GLSL_FN_COS, "g:g", ANYWHERE},
    {"tan", GLSL_FN_TAN, "g:g", ANYWHERE},
    {"asin", GLSL_FN_ASIN, "g:g", ANYWHERE},
    {"acos", GLSL_FN_ACOS, "g:g", ANYWHERE},
    {"atan", GLSL_FN_ATAN, "g:g", ANYWHERE},
    {"atan", GLSL_FN_ATAN2, "g:gg", ANYWHERE},
    {"pow", GLSL_FN_POW, "g:gg", ANYWHERE},
    {"exp", GLSL_FN_EXP, "g:g", ANYWHERE},
    {"log", GLSL_FN_LOG, "g:g", ANYWHERE},
    {"exp2", GLSL_FN_EXP2, "g:g", ANYWHERE},
    {"log2", GLSL_FN_LOG2, "g:g", ANYWHERE},
    {"sqrt", GLSL_FN_SQRT, "g:g", ANYWHERE},
    {"inversesqrt", GLSL_FN_INVERSESQRT, "g:g", ANYWHERE},
    {"abs", GLSL_FN_ABS, "g:g", ANYWHERE},
    {"sign", GLSL_FN_SIGN, "g:g", ANYWHERE},
    {"floor", GLSL_FN_FLOOR, "g:g", ANYWHERE},
    {"ceil", GLSL_FN_CEIL, "g:g", ANYWHERE},
    {"fract", GLSL_FN_FRACT, "g:g", ANYWHERE},
    {"mod", GLSL_FN_MOD, "g:gg g:gf", ANYWHERE},
    {"min", GLSL_FN_MIN, "g:gg g:gf", ANYWHERE},
    {"max", GLSL_FN_MAX, "g:gg g:gf", ANYWHERE},
    {"clamp", GLSL_FN_CLAMP, "g:ggg g:gff", ANYWHERE},
    {"mix", GLSL_FN_MIX, "g:ggg g:ggf", ANYWHERE},
    {"step", GLSL_FN_STEP, "g:gg g:fg", ANYWHERE},
    {"smoothstep", GLSL_FN_SMOOTHSTEP, "g:ggg g:ffg", ANYWHERE},
    {"length", GLSL_FN_LENGTH, "f:g", ANYWHERE},
    {"distance", GLSL_FN_DISTANCE, "f:gg", ANYWHERE},
    {"dot", GLSL_FN_DOT, "f:gg", ANYWHERE},
    {"cross", GLSL_FN_CROSS, "3:33", ANYWHERE},
    {"normalize", GLSL_FN_NORMALIZE, "g:g", ANYWHERE},
    {"faceforward", GLSL_FN_FACEFORWARD, "g:ggg", ANYWHERE},
    {"reflect", GLSL_FN_REFLECT, "g:gg", ANYWHERE},
    {"refract", GLSL_FN_REFRACT, "g:ggf", ANYWHERE},
    {"matrixCompMult", GLSL_FN_MATRIX_COMP_MULT, "m:mm", ANYWHERE},
    {"lessThan", GLSL_FN_LESS_THAN, "b:vv b:ii", ANYWHERE},
    {"lessThanEqual", GLSL_FN_LESS_THAN_EQUAL, "b:vv b:ii", ANYWHERE},
    {"greaterThan", GLSL_FN_GREATER_THAN, "b:vv b:ii", ANYWHERE},
    {"greaterThanEqual", GLSL_FN_GREATER_THAN_EQUAL, "b:vv b:ii", ANYWHERE},
    {"equal", GLSL_FN_EQUAL, "b:vv b:ii b:bb", ANYWHERE},
    {"notEqual", GLSL_FN_NOT_EQUAL, "b:vv b:ii b:bb", ANYWHERE},
    {"any", GLSL_FN_ANY, "B:b", ANYWHERE},
    {"all", GLSL_FN_ALL, "B:b", ANYWHERE},
    {"not", GLSL_FN_NOT, "b:b", ANYWHERE},
    {"dFdx", GLSL_FN_DFDX, "g:g", DERIVATIVES},
    {"dFdy", GLSL_FN_DFDY, "g:g", DERIVATIVES},
    {"fwidth", GLSL_FN_FWIDTH, "g:g", DERIVATIVES},
    {"texture2D", GLSL_FN_TEXTURE, "4:S2", OLD},
    {"texture2D", GLSL_FN_TEXTURE, "4:S2f", OLD_FRAGMENT},
    {"texture2DProj", GLSL_FN_TEXTURE_PROJ, "4:S3 4:S4", OLD},
    {"texture2DProj", GLSL_FN_TEXTURE_PROJ, "4:S3f 4:S4f", OLD_FRAGMENT},
    {"textureCube", GLSL_FN_TEXTURE, "4:C3", OLD},
    {"textureCube", GLSL_FN_TEXTURE, "4:C3f", OLD_FRAGMENT},
    {"texture2DLod", GLSL_FN_TEXTURE_LOD, "4:S2f", OLD_VERTEX},
    {"texture2DProjLod", GLSL_FN_TEXTURE_PROJ_LOD, "4:S3f 4:S4f", OLD_VERTEX},
    {"textureCubeLod", GLSL_FN_TEXTURE_LOD, "4:C3f", OLD_VERTEX},
    {"texture2DLodEXT", GLSL_FN_TEXTURE_LOD, "4:S2f", LOD},
    {"texture2DProjLodEXT", GLSL_FN_TEXTURE_PROJ_LOD, "4:S3f 4:S4f", LOD},
    {"textureCubeLodEXT", GLSL_FN_TEXTURE_LOD, "4:C3f", LOD},
    {"texture2DGradEXT", GLSL_FN_TEXTURE_GRAD, "4:S222", GRAD},
    {"texture2DProjGradEXT", GLSL_FN_TEXTURE_PROJ_GRAD, "4:S322 4:S422", GRAD},
    {"textureCubeGradEXT", GLSL_FN_TEXTURE_GRAD, "4:C333", GRAD},
};

enum { ANY_SIZE = -1, MOST_PARAMS = 4 };

/* In one call, the letters of ANY_SIZE all have the same size. */
static const struct letter {
    const char *name;
    glsl_base base;
    int rows;
    bool may_be_scalar, square;
    glsl_sampler_shape shape;
} letters[] = {
    ['g'] = {"T", GLSL_FLOAT, .rows = ANY_SIZE, .may_be_scalar = true},
    ['v'] = {"vecN", GLSL_FLOAT, .rows = ANY_SIZE},
    ['i'] = {"ivecN", GLSL_INT, .rows = ANY_SIZE},
    ['b'] = {"bvecN", GLSL_BOOL, .rows = ANY_SIZE},
    ['m'] = {"matN", GLSL_FLOAT, .rows = ANY_SIZE, .square = true},
    ['B'] = {"bool", GLSL_BOOL, .rows = 1},
    ['f'] = {"float", GLSL_FLOAT, .rows = 1},
    ['2'] = {"vec2", GLSL_FLOAT, .rows = 2},
    ['3'] = {"vec3", GLSL_FLOAT, .rows = 3},
    ['4'] = {"vec4", GLSL_FLOAT, .rows = 4},
    ['S'] = {"sampler2D", GLSL_SAMPLER, .shape = GLSL_SAMPLER_2D},
    ['C'] = {"samplerCube", GLSL_SAMPLER, .shape = GLSL_SAMPLER_CUBE},
};

/* One form of one row, and a place in a walk over all the forms of a name. */
typedef struct form {
    const glsl_builtin_function *row;
    const char *text;
} form;

static const char *form_params(form f)
{
    return f.text + 2;
}

static int form_param_count(form f)
{
    return (int)strcspn(form_params(f), " ");
}

static form first_form_from(const glsl_checker *ck, const glsl_builtin_function *row,
                            const char *name)
{
    for (; row && row < rows + COUNT_OF(rows) && !strcmp(row->name, name); row++) {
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

/* NULL if the letter has no type of that size. */
static const glsl_type *letter_type(char c, int size)
{
    const struct letter *letter = &letters[(int)c];

    if (letter->base == GLSL_SAMPLER)
        return glsl_sampler_type(letter->shape, GLSL_FLOAT, false);
    if (letter->rows != ANY_SIZE)
        return glsl_basic_type(letter->base, letter->rows, 1);
    if (size == 1 && !letter->may_be_scalar)
        return NULL;
    return glsl_basic_type(letter->base, size, letter->square ? size : 1);
}

/* The result's type, or NULL if the form does not take those types. */
static const glsl_type *match_form(form f, const glsl_type *const *types, int count)
{
    for (int size = 1; size <= 4 && count == form_param_count(f); size++) {
        int i = 0;

        while (i < count && letter_type(form_params(f)[i], size) == types[i])
            i++;
        if (i == count)
            return letter_type(f.text[0], size);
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
    for (const glsl_builtin_function *row = rows; row < rows + COUNT_OF(rows); row++) {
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

static void hint_forms(glsl_checker *ck, glsl_diagnostic *d, const glsl_name *name)
{
    const char *list = "";
    bool generic = false;

    FOR_EACH_FORM(f, ck, name)
    {
        list = arena_printf(ck->scratch, "%s%s(", list, *list ? ") or " : "");
        for (int i = 0; i < form_param_count(f); i++) {
            const struct letter *letter = &letters[(int)form_params(f)[i]];

            list = arena_printf(ck->scratch, "%s%s%s", list, i ? ", " : "", letter->name);
            generic |= letter->may_be_scalar;
        }
    }
    glsl_help(ck->diags, d, "it takes %s)%s", list,
              generic ? ", where T is float, vec2, vec3 or vec4" : "");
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
            as_floats[i] = glsl_basic_type(GLSL_FLOAT, as_floats[i]->rows, 1);
            first_int = i;
        }
    }
    if (first_int >= 0 && find_form(ck, name.name, as_floats, args.count).row)
        glsl_hint_conversion(ck, d, args.items[first_int], as_floats[first_int]);
    else
        hint_forms(ck, d, name.name);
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

    glsl_expr *call = glsl_new_expr(ck, GLSL_EXPR_BUILTIN, match_form(f, types, args.count), args);
    call->builtin = f.row->id;
    return call;
}
