/* builtin_variables.c: the variables and constants whose names start with gl_. */
#include "glsl/checker.h"

static const struct variable_row {
    const char *name;
    glsl_builtin_var tag;
    glsl_storage storage;
    glsl_precision precision;
    glsl_base base;
    int rows;
    glsl_needs needs;
} variables[] = {
    {"gl_Position",
     GLSL_VAR_POSITION,
     GLSL_STORAGE_OUTPUT,
     GLSL_HIGHP,
     GLSL_FLOAT,
     4,
     {ONLY_IN_VERTEX}},
    {"gl_PointSize",
     GLSL_VAR_POINT_SIZE,
     GLSL_STORAGE_OUTPUT,
     GLSL_MEDIUMP,
     GLSL_FLOAT,
     1,
     {ONLY_IN_VERTEX}},
    {"gl_FragCoord",
     GLSL_VAR_FRAG_COORD,
     GLSL_STORAGE_INPUT,
     GLSL_MEDIUMP,
     GLSL_FLOAT,
     4,
     {ONLY_IN_FRAGMENT}},
    {"gl_FrontFacing",
     GLSL_VAR_FRONT_FACING,
     GLSL_STORAGE_INPUT,
     GLSL_NO_PRECISION,
     GLSL_BOOL,
     1,
     {ONLY_IN_FRAGMENT}},
    {"gl_PointCoord",
     GLSL_VAR_POINT_COORD,
     GLSL_STORAGE_INPUT,
     GLSL_MEDIUMP,
     GLSL_FLOAT,
     2,
     {ONLY_IN_FRAGMENT}},
    {"gl_FragColor",
     GLSL_VAR_FRAG_COLOR,
     GLSL_STORAGE_OUTPUT,
     GLSL_MEDIUMP,
     GLSL_FLOAT,
     4,
     {ONLY_IN_100, ONLY_IN_FRAGMENT}},
    {"gl_FragData",
     GLSL_VAR_FRAG_DATA,
     GLSL_STORAGE_OUTPUT,
     GLSL_MEDIUMP,
     GLSL_FLOAT,
     4,
     {ONLY_IN_100, ONLY_IN_FRAGMENT}},
    {"gl_FragDepthEXT",
     GLSL_VAR_FRAG_DEPTH,
     GLSL_STORAGE_OUTPUT,
     GLSL_HIGHP,
     GLSL_FLOAT,
     1,
     {ONLY_IN_100, ONLY_IN_FRAGMENT, .extension = GLSL_EXT_FRAG_DEPTH}},
    {"gl_FragDepth",
     GLSL_VAR_FRAG_DEPTH,
     GLSL_STORAGE_OUTPUT,
     GLSL_HIGHP,
     GLSL_FLOAT,
     1,
     {FROM_300, ONLY_IN_FRAGMENT}},
    {"gl_VertexID",
     GLSL_VAR_VERTEX_ID,
     GLSL_STORAGE_INPUT,
     GLSL_HIGHP,
     GLSL_INT,
     1,
     {FROM_300, ONLY_IN_VERTEX}},
    {"gl_InstanceID",
     GLSL_VAR_INSTANCE_ID,
     GLSL_STORAGE_INPUT,
     GLSL_HIGHP,
     GLSL_INT,
     1,
     {FROM_300, ONLY_IN_VERTEX}},
};

static glsl_symbol *add_variable(glsl_checker *ck, glsl_variable fields)
{
    glsl_symbol *symbol = glsl_add_symbol(ck, glsl_intern_text(ck->names, fields.name));

    symbol->variable = glsl_new_variable(ck, fields);
    if (fields.builtin != GLSL_VAR_USER)
        ck->shader->builtins[fields.builtin] = symbol->variable;
    return symbol;
}

static void add_row(glsl_checker *ck, const struct variable_row *row)
{
    glsl_variable fields = {
        .name = row->name,
        .type = glsl_basic_type(row->base, row->rows, 1),
        .storage = row->storage,
        .builtin = row->tag,
        .precision = row->precision,
    };

    if (row->tag == GLSL_VAR_FRAG_DATA)
        fields.type =
            glsl_array_type(ck->memory, fields.type, ck->options->limits.max_draw_buffers);
    /* The other stage's names are known too, so that an error can say what they are. */
    glsl_symbol *symbol = glsl_stage_has(ck->shader->stage, row->needs)
                              ? add_variable(ck, fields)
                              : glsl_add_symbol(ck, glsl_intern_text(ck->names, row->name));
    symbol->needs = row->needs;
}

static void add_limits(glsl_checker *ck, const glsl_limits *limits)
{
    const struct {
        const char *name;
        int value;
        glsl_needs needs;
    } rows[] = {
        {"gl_MaxVertexAttribs", limits->max_vertex_attribs, {IN_ANY_VERSION}},
        {"gl_MaxVertexUniformVectors", limits->max_vertex_uniform_vectors, {IN_ANY_VERSION}},
        {"gl_MaxVaryingVectors", limits->max_varying_vectors, {ONLY_IN_100}},
        {"gl_MaxVertexOutputVectors", limits->max_varying_vectors, {FROM_300}},
        {"gl_MaxFragmentInputVectors", limits->max_varying_vectors, {FROM_300}},
        {"gl_MinProgramTexelOffset", limits->min_texel_offset, {FROM_300}},
        {"gl_MaxProgramTexelOffset", limits->max_texel_offset, {FROM_300}},
        {"gl_MaxVertexTextureImageUnits", limits->max_vertex_texture_image_units, {IN_ANY_VERSION}},
        {"gl_MaxCombinedTextureImageUnits",
         limits->max_combined_texture_image_units,
         {IN_ANY_VERSION}},
        {"gl_MaxTextureImageUnits", limits->max_texture_image_units, {IN_ANY_VERSION}},
        {"gl_MaxFragmentUniformVectors", limits->max_fragment_uniform_vectors, {IN_ANY_VERSION}},
        {"gl_MaxDrawBuffers", limits->max_draw_buffers, {IN_ANY_VERSION}},
    };
    uint32_t *values = ARENA_ARRAY(ck->memory, uint32_t, COUNT_OF(rows));

    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (!glsl_version_has(ck->language->version, rows[i].needs))
            continue;
        values[i] = (uint32_t)rows[i].value;
        add_variable(ck, (glsl_variable){
                             .name = rows[i].name,
                             .type = glsl_basic_type(GLSL_INT, 1, 1),
                             .storage = GLSL_STORAGE_CONST,
                             .precision = GLSL_MEDIUMP,
                             .value = &values[i],
                         });
    }
}

static void add_depth_range(glsl_checker *ck)
{
    static const char *const names[] = {"near", "far", "diff"};
    enum { COUNT = COUNT_OF(names) };
    glsl_field *fields = ARENA_ARRAY(ck->memory, glsl_field, COUNT);
    glsl_type *type = ARENA_NEW(ck->memory, glsl_type);

    for (int i = 0; i < COUNT; i++)
        fields[i] = (glsl_field){names[i], glsl_basic_type(GLSL_FLOAT, 1, 1), GLSL_HIGHP, i, false};
    *type = (glsl_type){
        .name = "gl_DepthRangeParameters",
        .base = GLSL_STRUCT,
        .components = COUNT,
        .fields = fields,
        .field_count = COUNT,
        .nesting = 1,
    };
    glsl_add_symbol(ck, glsl_intern_text(ck->names, type->name))->structure = type;
    add_variable(ck, (glsl_variable){
                         .name = "gl_DepthRange",
                         .type = type,
                         .storage = GLSL_STORAGE_UNIFORM,
                         .builtin = GLSL_VAR_DEPTH_RANGE,
                     });
}

void glsl_add_builtin_variables(glsl_checker *ck)
{
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        if (glsl_version_has(ck->language->version, variables[i].needs))
            add_row(ck, &variables[i]);
    }
    add_limits(ck, &ck->options->limits);
    add_depth_range(ck);
}

void glsl_check_fragment_outputs(glsl_checker *ck, glsl_token use)
{
    const glsl_variable *variable = use.name->symbol->variable;
    const glsl_variable *color = ck->shader->builtins[GLSL_VAR_FRAG_COLOR];
    const glsl_variable *data = ck->shader->builtins[GLSL_VAR_FRAG_DATA];

    if (!variable->used && ((variable == color && data->used) || (variable == data && color->used)))
        glsl_error(ck->diags, use.span, "a shader cannot use both gl_FragColor and gl_FragData");
}
