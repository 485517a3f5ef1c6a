/* scope.c: which declaration a name means, and which precisions are the default. */
#include <string.h>

#include "glsl/checker.h"

/* The types that have a default precision: these two, and then each kind of sampler. */
enum {
    DEFAULT_INT,
    DEFAULT_FLOAT,
    DEFAULT_SAMPLER,
    SAMPLERS_PER_SHAPE = 4,
    DEFAULT_COUNT = DEFAULT_SAMPLER + (GLSL_SAMPLER_2D_ARRAY + 1) * SAMPLERS_PER_SHAPE
};

static int sampler_default(glsl_sampler_shape shape, glsl_base sampled, bool shadow)
{
    int kind = shadow ? SAMPLERS_PER_SHAPE - 1 : (int)sampled - GLSL_INT;

    return DEFAULT_SAMPLER + (int)shape * SAMPLERS_PER_SHAPE + kind;
}

struct glsl_scope {
    glsl_scope *outer;
    glsl_symbol *symbols;
    glsl_precision defaults[DEFAULT_COUNT];
};

static void set_first_defaults(glsl_scope *scope, glsl_stage stage)
{
    scope->defaults[DEFAULT_INT] = stage == GLSL_VERTEX ? GLSL_HIGHP : GLSL_MEDIUMP;
    scope->defaults[DEFAULT_FLOAT] = stage == GLSL_VERTEX ? GLSL_HIGHP : GLSL_NO_PRECISION;
    scope->defaults[sampler_default(GLSL_SAMPLER_2D, GLSL_FLOAT, false)] = GLSL_LOWP;
    scope->defaults[sampler_default(GLSL_SAMPLER_CUBE, GLSL_FLOAT, false)] = GLSL_LOWP;
}

void glsl_push_scope(glsl_checker *ck)
{
    glsl_scope *scope = ARENA_NEW(ck->scratch, glsl_scope);

    scope->outer = ck->scope;
    if (scope->outer)
        memcpy(scope->defaults, scope->outer->defaults, sizeof scope->defaults);
    else
        set_first_defaults(scope, ck->shader->stage);
    ck->scope = scope;
}

void glsl_pop_scope(glsl_checker *ck)
{
    for (glsl_symbol *symbol = ck->scope->symbols; symbol; symbol = symbol->next_in_scope) {
        symbol->name->symbol = symbol->hidden;
        symbol->name->out_of_scope = true;
    }
    ck->scope = ck->scope->outer;
}

glsl_symbol *glsl_add_symbol(glsl_checker *ck, glsl_name *name)
{
    glsl_symbol *symbol = ARENA_NEW(ck->scratch, glsl_symbol);

    *symbol = (glsl_symbol){
        .name = name,
        .scope = ck->scope,
        .hidden = name->symbol,
        .next_in_scope = ck->scope->symbols,
    };
    name->symbol = ck->scope->symbols = symbol;
    return symbol;
}

void glsl_check_name(glsl_checker *ck, glsl_token name)
{
    if (glsl_name_starts_with(name.name, "gl_"))
        glsl_error(ck->diags, name.span, "names that start with 'gl_' are reserved");
    else if (strstr(name.name->text, "__"))
        glsl_warning(ck->diags, name.span,
                     "names with '__' are reserved, and browsers refuse them");
}

glsl_symbol *glsl_declare_symbol(glsl_checker *ck, glsl_token name)
{
    const glsl_symbol *earlier = name.name->symbol;

    glsl_check_name(ck, name);
    if (earlier && earlier->scope == ck->scope) {
        glsl_error(ck->diags, name.span, "'%s' is already declared", name.name->text);
        glsl_note(ck->diags, earlier->span, "it was declared here");
    }
    glsl_symbol *symbol = glsl_add_symbol(ck, name.name);
    symbol->span = name.span;
    return symbol;
}

/* NULL for a type that has no precision. */
static glsl_precision *default_precision(const glsl_checker *ck, const glsl_type *type)
{
    switch (type->base) {
    case GLSL_INT:
    case GLSL_UINT:
        return &ck->scope->defaults[DEFAULT_INT];
    case GLSL_FLOAT:
        return &ck->scope->defaults[DEFAULT_FLOAT];
    case GLSL_SAMPLER:
        return &ck->scope->defaults[sampler_default(type->shape, type->sampled, type->shadow)];
    case GLSL_ARRAY:
        return default_precision(ck, type->element);
    default:
        return NULL;
    }
}

void glsl_set_default_precision(glsl_checker *ck, const glsl_specifier *specifier)
{
    const glsl_type *type = specifier->type;
    glsl_precision *slot = default_precision(ck, type);

    if (slot)
        *slot = specifier->precision;
    else if (type->base == GLSL_ERROR)
        ck->precision_reported = true; /* it may have been meant for float */
    if (type->base != GLSL_ERROR &&
        (!slot || type->components > 1 || type->has_array || type->base == GLSL_UINT))
        glsl_error(ck->diags, specifier->span,
                   "'precision' takes float, int or a sampler type, not %s", type->name);
}

static void report_no_float_precision(glsl_checker *ck, glsl_span span)
{
    if (ck->precision_reported || ck->diags->muted)
        return;
    ck->precision_reported = true;
    if (ck->options->assume_float_precision) {
        glsl_warning(ck->diags, span,
                     "a browser needs 'precision mediump float;' at the top of this shader")
            ->brief = true;
        return;
    }
    glsl_diagnostic *d =
        glsl_error(ck->diags, span, "a fragment shader has no default precision for float");
    glsl_help(ck->diags, d, "add 'precision mediump float;' at the top");
}

static void report_no_sampler_precision(glsl_checker *ck, const glsl_specifier *specifier)
{
    const char *name = glsl_without_array(specifier->type)->name;
    glsl_diagnostic *d = glsl_report(ck->diags,
                                     ck->options->assume_float_precision ? GLSL_SEVERITY_WARNING
                                                                         : GLSL_SEVERITY_ERROR,
                                     specifier->span, "%s has no default precision", name);

    glsl_help(ck->diags, d, "add 'precision highp %s;' at the top", name);
}

void glsl_resolve_precision(glsl_checker *ck, glsl_specifier *specifier)
{
    const glsl_precision *slot = default_precision(ck, specifier->type);

    if (slot && !specifier->precision) {
        specifier->precision = *slot;
        if (!*slot && specifier->type->has_sampler)
            report_no_sampler_precision(ck, specifier);
        else if (!*slot)
            report_no_float_precision(ck, specifier->span);
    } else if (!slot && specifier->precision && specifier->type->base != GLSL_ERROR) {
        glsl_error(ck->diags, specifier->span, "%s cannot have a precision", specifier->type->name);
    }
}

static void report_needs(glsl_checker *ck, glsl_token name, glsl_needs needs)
{
    const char *text = name.name->text, *extension = glsl_extension_name(needs.extension);
    glsl_stage stage = ck->shader->stage;

    if (!glsl_stage_has(stage, needs)) {
        glsl_error(ck->diags, name.span, "'%s' cannot be used %sin a %s", text,
                   name.name->builtin ? "this way " : "", glsl_stage_name(stage));
    } else if (ck->language->offered & needs.extension) {
        glsl_diagnostic *d = glsl_error(ck->diags, name.span, "'%s' needs an extension", text);
        glsl_help(ck->diags, d, "add '#extension %s : enable' at the top", extension);
    } else {
        glsl_error(ck->diags, name.span, "'%s' needs %s, which is not supported", text, extension);
    }
}

bool glsl_check_needs(glsl_checker *ck, glsl_token name, glsl_needs needs)
{
    if (!glsl_stage_has(ck->shader->stage, needs) || (needs.extension & ~ck->language->enabled)) {
        if (!name.name->excused)
            report_needs(ck, name, needs);
        name.name->excused = true;
        return false;
    }
    if (needs.extension & ck->language->warned)
        glsl_warning(ck->diags, name.span, "'%s' uses the extension %s", name.name->text,
                     glsl_extension_name(needs.extension));
    return true;
}
