/* check_blocks.c: uniform blocks. */
#include "glsl/checker.h"

/* The layout, with the outer one's choices where it makes none. */
static glsl_layout inherit(glsl_layout layout, const glsl_layout *outer)
{
    if (!glsl_is_present(layout.packing_word))
        layout.packing = outer->packing;
    if (!glsl_is_present(layout.order_word))
        layout.row_major = outer->row_major;
    return layout;
}

static void check_qualifiers(glsl_checker *ck, const glsl_specifier *specifier, const char *what)
{
    glsl_forbid_varying_qualifiers(ck, specifier, what);
    glsl_forbid_qualifier(ck, specifier->layout.location_word, what);
    glsl_forbid_qualifier(ck, specifier->direction, what);
    if (specifier->storage.kind != TOKEN_UNIFORM)
        glsl_forbid_qualifier(ck, specifier->storage, what);
}

static void check_head(glsl_checker *ck, const glsl_specifier *specifier, glsl_span span)
{
    if (!glsl_is_300(ck)) {
        glsl_diagnostic *d = glsl_error(ck->diags, span, "GLSL ES 1.00 has no blocks");
        glsl_help(ck->diags, d, GLSL_NEEDS_300 "in 1.00, declare each member on its own");
    } else if (specifier->storage.kind != TOKEN_UNIFORM) {
        glsl_error(ck->diags, span, "only uniforms can be put in a block");
    } else if (ck->function) {
        glsl_error(ck->diags, span, "uniform blocks must be declared outside functions");
    } else if (specifier->precision) {
        glsl_error(ck->diags, span, "a uniform block cannot have a precision");
    } else {
        check_qualifiers(ck, specifier, "a uniform block");
    }
}

void glsl_set_block_defaults(glsl_checker *ck, const glsl_specifier *specifier)
{
    check_head(ck, specifier, specifier->layout_word.span);
    ck->block_defaults = inherit(specifier->layout, &ck->block_defaults);
}

const glsl_type *glsl_declare_block(glsl_checker *ck, const glsl_specifier *specifier,
                                    glsl_token name, glsl_declarators members)
{
    glsl_layout layout = inherit(specifier->layout, &ck->block_defaults);

    check_head(ck, specifier, name.span);
    glsl_declare_symbol(ck, name);
    for (int i = 0; i < members.count; i++) {
        glsl_specifier *member = &members.items[i].specifier;

        check_qualifiers(ck, member, "a block's member");
        glsl_forbid_qualifier(ck, member->layout.packing_word, "a block's member");
        if (member->type->has_sampler)
            glsl_error(ck->diags, member->span, "a uniform block cannot hold a sampler");
        member->layout = inherit(member->layout, &layout);
    }
    return glsl_check_fields(ck, name, members, true);
}

void glsl_declare_instance(glsl_checker *ck, const glsl_declarator *instance,
                           glsl_declarators members)
{
    const glsl_specifier *specifier = &instance->specifier;
    bool anonymous = !glsl_is_present(instance->name);
    glsl_variable *variable = glsl_new_variable(
        ck, (glsl_variable){
                .name = anonymous ? instance->type->name : instance->name.name->text,
                .type = glsl_require_size(ck, instance->type, instance->name.span),
                .span = specifier->span,
                .storage = GLSL_STORAGE_BLOCK,
                .packing = inherit(specifier->layout, &ck->block_defaults).packing,
                .anonymous = anonymous,
            });

    if (!anonymous)
        glsl_declare_symbol(ck, instance->name)->variable = variable;
    for (int i = 0; anonymous && i < members.count; i++) {
        glsl_symbol *symbol = glsl_declare_symbol(ck, members.items[i].name);

        symbol->variable = variable;
        symbol->is_member = true;
    }
}
