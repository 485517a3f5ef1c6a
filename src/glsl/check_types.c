/* check_types.c: the types that a shader makes: arrays and structures. */
#include "glsl/checker.h"

/* 0 after an error. */
static int64_t array_length(glsl_checker *ck, glsl_expr *size)
{
    if (!glsl_check_integer(ck, size, "an array's size"))
        return 0;
    if (!size->is_constant) {
        glsl_diagnostic *d =
            glsl_error(ck->diags, size->span, "an array's size must be a constant expression");
        glsl_help(ck->diags, d, "use a number, a #define or a 'const int'");
        return 0;
    }
    int64_t length = glsl_fold_integer(ck, size);
    if (length <= 0)
        glsl_error(ck->diags, size->span, "an array's size must be at least 1, not %d",
                   (int)length);
    return MAX(length, 0);
}

const glsl_type *glsl_check_array(glsl_checker *ck, const glsl_type *element, glsl_expr *size,
                                  glsl_span span)
{
    int64_t length = size ? array_length(ck, size) : 0;

    if ((size && !length) || element->base == GLSL_ERROR)
        return &glsl_type_error;
    if (element->base == GLSL_ARRAY || element->base == GLSL_VOID) {
        glsl_error(ck->diags, span, "GLSL ES has no arrays of %s",
                   element->base == GLSL_VOID ? "void" : "arrays");
        return &glsl_type_error;
    }
    glsl_check_limit(ck->diags, span, length * element->components, GLSL_MAX_COMPONENTS,
                     "the array has too many components");
    const glsl_type *array = glsl_array_type(ck->memory, element, (int)length);
    return glsl_is_300(ck) ? array : glsl_require_size(ck, array, span);
}

const glsl_type *glsl_require_size(glsl_checker *ck, const glsl_type *type, glsl_span span)
{
    if (!type->element || type->length)
        return type;
    glsl_error(ck->diags, span, "an array needs a size");
    return &glsl_type_error;
}

const glsl_type *glsl_declared_type(glsl_checker *ck, const glsl_declarator *declarator)
{
    if (declarator->type->base != GLSL_VOID)
        return glsl_require_size(ck, declarator->type, declarator->name.span);
    glsl_error(ck->diags, declarator->name.span, "'%s' cannot be void",
               declarator->name.name->text);
    return &glsl_type_error;
}

static void check_field_name(glsl_checker *ck, glsl_declarators fields, int index)
{
    const glsl_declarator *field = &fields.items[index];

    glsl_check_name(ck, field->name);
    for (int i = 0; i < index; i++) {
        if (fields.items[i].name.name == field->name.name) {
            glsl_error(ck->diags, field->name.span, "there is already a field named '%s'",
                       field->name.name->text);
        }
    }
}

const glsl_type *glsl_check_fields(glsl_checker *ck, glsl_token name, glsl_declarators fields,
                                   bool is_block)
{
    glsl_field *laid_out = ARENA_ARRAY(ck->memory, glsl_field, fields.count);
    glsl_type *type = ARENA_NEW(ck->memory, glsl_type);
    bool sound = fields.count > 0;

    *type = (glsl_type){
        .name = name.kind == TOKEN_NAME ? name.name->text : "struct",
        .base = GLSL_STRUCT,
        .fields = laid_out,
        .field_count = fields.count,
        .is_block = is_block,
    };
    if (!fields.count)
        glsl_error(ck->diags, name.span, "%s needs at least one field",
                   is_block ? "a uniform block" : "a structure");
    for (int i = 0; i < fields.count; i++) {
        const glsl_declarator *field = &fields.items[i];
        const glsl_type *part = glsl_declared_type(ck, field);

        check_field_name(ck, fields, i);
        laid_out[i] = (glsl_field){field->name.name->text, part, field->specifier.precision,
                                   type->components, field->specifier.layout.row_major};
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
    return sound ? type : &glsl_type_error;
}

const glsl_type *glsl_declare_struct(glsl_checker *ck, glsl_token name, glsl_declarators fields)
{
    for (int i = 0; i < fields.count; i++)
        glsl_forbid_all_qualifiers(ck, &fields.items[i].specifier, "a field");
    const glsl_type *type = glsl_check_fields(ck, name, fields, false);
    if (name.kind == TOKEN_NAME)
        glsl_declare_symbol(ck, name)->structure = type;
    return type;
}
