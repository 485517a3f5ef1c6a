/* shader.h: shader objects, and the name space and lifetime that they share with programs. */
#pragma once

#include "gles/object.h"
#include "glsl/glsl.h"

/* The first member of a shader or a program. Deleting one waits until it is out of use. */
typedef struct gl_glsl_object {
    gl_object object;
    int uses; /* programs that it is attached to, or contexts that it is current in */
    bool is_deleted;
    char *log;
} gl_glsl_object;

typedef struct gl_shader {
    gl_glsl_object common;
    glsl_stage stage;
    char *source;
    glsl_shader *compiled; /* NULL unless the last compile succeeded */

    char *file_name; /* these two from glShaderOptionsSHEEN */
    unsigned flags;
} gl_shader;

/* A new shader or program. NULL, with a fault, when out of memory. */
void *glsl_object_create(gl_context *ctx, const gl_class *type);

/* The shader or program with a name; or NULL, with an error, if it is not of that class. */
void *glsl_object_find(gl_context *ctx, GLuint name, const gl_class *type);
bool glsl_object_exists(gl_context *ctx, GLuint name, const gl_class *type);

/* The body of glDeleteShader and glDeleteProgram. */
void glsl_object_delete(gl_context *ctx, GLuint name, const gl_class *type);

/* Ends one use, which may complete its deletion. */
void glsl_object_end_use(gl_context *ctx, gl_glsl_object *object);

/* Replaces its log with the compiler's, and tells KHR_debug of a failure. */
void glsl_object_set_log(gl_context *ctx, gl_glsl_object *object, const glsl_log *log,
                         const char *const file_names[GLSL_STAGE_COUNT]);

/* glsl_compile, with this implementation's limits. See glShaderOptionsSHEEN for what is lenient. */
glsl_shader *shader_compile(glsl_stage stage, const char *source, bool is_lenient);

extern const gl_class shader_class;
