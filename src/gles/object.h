/* object.h: what all of GL's named objects have in common, and the tables that name them. */
#pragma once

#include "base/shared.h"
#include "gles/api.h"
#include "gles/gles.h"

typedef struct gl_object gl_object;

typedef struct gl_class {
    GLenum identifier; /* as KHR_debug has it */
    const char *noun;
    size_t size;
    /* Any of these may be NULL. */
    void (*init)(gl_object *object);                    /* the state that is not zero */
    void (*unbind)(gl_context *ctx, gl_object *object); /* its name is being deleted */
    void (*clean_up)(gl_object *object);                /* its last owner has let go */
} gl_class;

/* The first member of every object. Its table owns it, and so does whatever it is bound to. */
struct gl_object {
    shared shared;
    const gl_class *type;
    GLuint name;
    bool exists; /* a generated name is no object until it is first bound */
    char *label;
    gl_object *next; /* in its table's bucket */
};

/* Zero-initialise one to start. */
typedef struct gl_names {
    gl_object **buckets;
    GLuint bucket_count; /* a power of two, or 0 */
    GLuint count;
    GLuint last_generated;
} gl_names;

/* An object in no table, with one owner. Returns NULL when out of memory. */
void *object_create(const gl_class *type);

/* These take a pointer to any kind of object, or NULL. */
void object_release(void *object);
GLuint object_name(const void *object);

static inline void *object_exchange(void *held, void *wanted)
{
    if (held != wanted) {
        if (wanted)
            shared_retain(wanted);
        shared_release(held);
    }
    return wanted;
}

/* Makes a pointer own another object, or none. */
#define OBJECT_ASSIGN(pointer, object) ((pointer) = object_exchange(pointer, object))

/* The object, even if its name was only generated; or NULL. */
static inline void *names_find(const gl_names *names, GLuint name)
{
    gl_object *object = names->buckets ? names->buckets[name & (names->bucket_count - 1)] : NULL;

    while (object && object->name != name)
        object = object->next;
    return object;
}

/* The object if it has been bound, or NULL. */
void *names_find_existing(const gl_names *names, GLuint name);

/* An object with an unused name. NULL, with a fault, when out of memory. */
void *names_create(gl_context *ctx, gl_names *names, const gl_class *type);

/* The object with a name other than 0, made if need be. NULL, with a fault, when out of memory. */
void *names_bind(gl_context *ctx, gl_names *names, const gl_class *type, GLuint name);

/* The same, for the kinds whose names must come from glGen. NULL, with an error, for any other. */
void *names_bind_generated(gl_context *ctx, gl_names *names, GLuint name);

/* Frees an object's name, and lets go of it. */
void names_remove(gl_names *names, gl_object *object);

/* The bodies of the glGen and glDelete functions. */
void names_generate(gl_context *ctx, gl_names *names, const gl_class *type, GLsizei count,
                    GLuint *generated);
void names_delete(gl_context *ctx, gl_names *names, GLsizei count, const GLuint *deleted);

/* Lets go of every object. */
void names_free(gl_names *names);
