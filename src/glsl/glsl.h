/* glsl.h: compiles GLSL ES source text to checked trees, and links them into programs.
 *
 * Shaders and programs never change once made, and any thread may read, retain or release them. */
#pragma once

#include <stdatomic.h>

#include "glsl/tree.h"

enum { GLSL_ES_100 = 100, GLSL_ES_300 = 300 };

/* Past these, a shader is refused with an error. */
enum {
    GLSL_MAX_SOURCE_BYTES = 2 << 20,
    GLSL_MAX_TOKENS = 1 << 20, /* that macros may take and make, in all */
    GLSL_MAX_TOKEN_LENGTH = 1024,
    GLSL_MAX_NESTING = 256, /* of brackets, statements, macros and #if */
    GLSL_MAX_DEPTH = 1024,  /* of the tree, through calls */
    GLSL_MAX_STRUCT_NESTING = 16,
    GLSL_MAX_COMPONENTS = 1 << 16,       /* in one array or structure */
    GLSL_MAX_TOTAL_COMPONENTS = 1 << 20, /* in all variables, and again in constant expressions */
    GLSL_MAX_LIST = 256,        /* parameters, arguments, fields, or functions of one name */
    GLSL_MAX_DIAGNOSTICS = 100, /* errors, and again warnings */
};

/* Diagnostics */

typedef enum glsl_severity {
    GLSL_SEVERITY_ERROR,
    GLSL_SEVERITY_WARNING,
    GLSL_SEVERITY_NOTE, /* another place that the entry before it is about */
} glsl_severity;

typedef struct glsl_diagnostic {
    glsl_severity severity;
    glsl_stage stage;       /* whose source it is about */
    glsl_location location; /* line is 0 where it is about no one place */
    const char *message;
    const char *help; /* or NULL */
    bool brief;       /* shown with no source line */
} glsl_diagnostic;

typedef struct glsl_log {
    glsl_diagnostic *entries;
    int count;
    int error_count, warning_count;
} glsl_log;

/* The log as text, "" if it is empty, for the caller to free; NULL when out of memory.
 * Where a stage's file name is NULL, it is "vertex shader" or "fragment shader". */
char *glsl_format_log(const glsl_log *log, const char *const file_names[GLSL_STAGE_COUNT]);

/* Compiling */

typedef enum glsl_extension {
    GLSL_OES_STANDARD_DERIVATIVES = 1 << 0,
    GLSL_EXT_SHADER_TEXTURE_LOD = 1 << 1,
    GLSL_EXT_FRAG_DEPTH = 1 << 2,
    GLSL_EXT_DRAW_BUFFERS = 1 << 3,
} glsl_extension;

/* The values of the gl_Max constants, which linking enforces. */
typedef struct glsl_limits {
    int max_vertex_attribs;
    int max_vertex_uniform_vectors;
    int max_varying_vectors;
    int max_vertex_texture_image_units;
    int max_combined_texture_image_units;
    int max_texture_image_units;
    int max_fragment_uniform_vectors;
    int max_draw_buffers;
    /* The rest matter only to GLSL ES 3.00. */
    int min_texel_offset, max_texel_offset;
    int max_stage_blocks, max_combined_blocks;
    int max_block_bytes;
    int max_interleaved_components; /* these three of transform feedback */
    int max_separate_components;
    int max_separate_captures;
} glsl_limits;

/* Writes the type->components values of a constant expression. It calls only built-in functions,
 * and each name in it has its `value`. Returns false when out of memory. */
typedef bool glsl_fold_fn(const glsl_expr *expr, uint32_t *components);

typedef struct glsl_options {
    glsl_fold_fn *fold;
    glsl_limits limits;
    bool offer_es_300;   /* whether `#version 300 es` is taken */
    unsigned extensions; /* the glsl_extension bits that are on offer */
    /* A float or a sampler with no precision, and no default, gets a warning, not an error. */
    bool assume_float_precision;
    /* So do two things that the language forbids and browsers allow: #extension after code, and a
     * global's initial value that reads uniforms or other globals. */
    bool allow_webgl_habits;
} glsl_options;

typedef struct glsl_shader {
    glsl_stage stage;
    bool compiled;    /* if not, only the source and the log mean anything */
    const char *text; /* as it was given, with a NUL added */
    glsl_source source;
    glsl_log log;
    int version; /* GLSL_ES_100 or GLSL_ES_300 */
    glsl_limits limits;
    bool all_invariant;     /* by #pragma STDGL invariant(all) */
    int frag_color_targets; /* the draw buffers that gl_FragColor goes to */

    glsl_variable **variables; /* all of them: built-ins, globals, parameters and locals */
    int variable_count;
    glsl_function **functions;
    int function_count;
    glsl_variable *builtins[GLSL_VAR_COUNT]; /* NULL for those that this stage lacks */
    glsl_stmt *globals;  /* a block that declares each GLSL_STORAGE_GLOBAL; it runs before main */
    glsl_function *main; /* never NULL in a linked program */
    const glsl_expr *undefined_call; /* one that main reaches, of a function with no body */

    atomic_int references;
    arena memory;
} glsl_shader;

/* Returns a shader with one reference, whether or not it compiled; NULL when out of memory.
 * Keeps no pointer to the text or the options. */
glsl_shader *glsl_compile(glsl_stage stage, const char *text, size_t length,
                          const glsl_options *options);
glsl_shader *glsl_shader_retain(glsl_shader *shader);
void glsl_shader_release(glsl_shader *shader); /* NULL is allowed */

/* Linking */

/* An active uniform as GL reports it: structures, and arrays of them, are taken apart. */
typedef struct glsl_uniform {
    const char *name;      /* "lights[1].color"; an array's name has no final "[0]" */
    const glsl_type *type; /* a scalar, vector, matrix or sampler: an array's element */
    int array_length;      /* 0 if it is not an array */
    int offset;            /* words into the default block; elements are type->components apart */
    bool builtin;          /* a part of gl_DepthRange, which has no location */
    bool active_in[GLSL_STAGE_COUNT];
} glsl_uniform;

/* A part of a uniform block as GL reports it, taken apart in the same way. Sizes are in bytes. */
typedef struct glsl_member {
    const char *name;
    const glsl_type *type;
    int array_length;
    int block; /* its index in the program's blocks: for an array of blocks, the first's */
    int offset, array_stride, matrix_stride; /* a stride is 0 where it means nothing */
    bool row_major;                          /* true only of matrices */
} glsl_member;

/* An active uniform block, or one element of an array of them. */
typedef struct glsl_block {
    const char *name; /* "Lights", or "Lights[1]" */
    int bytes;
    int first_member, member_count; /* in the program's members */
    bool active_in[GLSL_STAGE_COUNT];
} glsl_block;

typedef struct glsl_attribute {
    const char *name;
    const glsl_type *type;
    int location; /* of its first column; it takes type->columns of them */
} glsl_attribute;

typedef struct glsl_varying {
    const char *name;
    const glsl_type *type;
    int offset;          /* scalar components before it */
    bool flat, centroid; /* one that holds integers is always flat */
} glsl_varying;

/* A fragment output that the shader declares. */
typedef struct glsl_output {
    const char *name;
    const glsl_type *type; /* a scalar or vector, or an array of them */
    int location;          /* of its first element; each takes one */
} glsl_output;

/* What transform feedback writes of one vertex output: `components` words in a row. */
typedef struct glsl_capture {
    const char *name;      /* as it was asked for */
    const glsl_type *type; /* a scalar, vector or matrix: an array's element */
    int array_length;      /* 0 unless it is a whole array */
    int components;
    glsl_builtin_var builtin; /* GLSL_VAR_POSITION, GLSL_VAR_POINT_SIZE or GLSL_VAR_USER */
    int offset;               /* of a user's, among the varyings' components */
} glsl_capture;

typedef struct glsl_program {
    glsl_log log;
    glsl_shader *shaders[GLSL_STAGE_COUNT];
    int *slots[GLSL_STAGE_COUNT]; /* see glsl_program_slot */
    bool linked;                  /* if not, only the log means anything */
    bool separate_captures;       /* each goes to its own buffer; if not, all go to the first */

    /* Only what is active is listed. */
    glsl_uniform *uniforms; /* in order of offset */
    glsl_block *blocks;
    glsl_member *members;
    glsl_attribute *attributes;
    glsl_varying *varyings; /* those that the fragment shader reads */
    glsl_capture *captures; /* in the order that they were asked for */
    glsl_output *outputs;
    int uniform_count, block_count, member_count;
    int attribute_count, varying_count, capture_count, output_count;

    int uniform_words; /* the size of the default block, tightly packed, that both stages read */
    int depth_range_offset; /* of gl_DepthRange in it, or -1 */
    int varying_components;
    int vertex_output_components; /* those, and then the varyings that are only captured */

    atomic_int references;
    arena memory;
} glsl_program;

/* From glBindAttribLocation. */
typedef struct glsl_binding {
    const char *name;
    int location;
} glsl_binding;

typedef struct glsl_link_options {
    const glsl_binding *bindings; /* where a name is bound twice, the later wins */
    int binding_count;
    const char *const *captures; /* from glTransformFeedbackVaryings */
    int capture_count;
    bool separate_captures;
} glsl_link_options;

/* Links two shaders that compiled, and retains them. Keeps no pointer to the options.
 * Returns a program with one reference, whether or not it linked; NULL when out of memory. */
glsl_program *glsl_link(glsl_shader *vertex, glsl_shader *fragment,
                        const glsl_link_options *options);
glsl_program *glsl_program_retain(glsl_program *program);
void glsl_program_release(glsl_program *program); /* NULL is allowed */

/* Which element of an array a name such as "lights[2]" means, or -1 if it means something else.
 * The array's own name means element 0, as does that of anything else, whose length is 0. */
int glsl_find_element(const char *array, int length, const char *name);

/* Where a stage's variable lives: a uniform's or a varying's offset, an attribute's or a fragment
 * output's location, or a uniform block's index (an array's elements follow its first). It is -1
 * for any other, and for one that the program does not need: a vertex shader may write, and read
 * back, a varying that has no slot. */
static inline int glsl_program_slot(const glsl_program *program, glsl_stage stage,
                                    const glsl_variable *variable)
{
    return program->slots[stage][variable->id];
}
