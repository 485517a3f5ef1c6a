#include "gles/object.h"

#include <stdlib.h>

#include "gles/context.h"

static void destroy_object(shared *owned)
{
    gl_object *object = (gl_object *)owned;

    if (object->type->clean_up)
        object->type->clean_up(object);
    free(object->label);
    free(object);
}

void *object_create(const gl_class *type)
{
    gl_object *object = calloc(1, type->size);

    if (!object)
        return NULL;
    shared_init(&object->shared, destroy_object);
    object->type = type;
    if (type->init)
        type->init(object);
    return object;
}

void object_release(void *object)
{
    shared_release(object);
}

GLuint object_name(const void *object)
{
    return object ? ((const gl_object *)object)->name : 0;
}

void *names_find_existing(const gl_names *names, GLuint name)
{
    gl_object *object = names_find(names, name);
    return object && object->exists ? object : NULL;
}

/* Names are mostly consecutive, so their low bits are a perfect hash. */
static gl_object **bucket_of(const gl_names *names, GLuint name)
{
    return &names->buckets[name & (names->bucket_count - 1)];
}

static void link_object(gl_names *names, gl_object *object)
{
    gl_object **bucket = bucket_of(names, object->name);

    object->next = *bucket;
    *bucket = object;
}

static bool grow_table(gl_names *names)
{
    gl_names grown = *names;

    grown.bucket_count = MAX(64, 2 * names->bucket_count);
    grown.buckets = calloc(grown.bucket_count, sizeof(gl_object *));
    if (!grown.buckets)
        return false;
    for (GLuint i = 0; i < names->bucket_count; i++)
        for (gl_object *object = names->buckets[i], *next; object; object = next) {
            next = object->next;
            link_object(&grown, object);
        }
    free(names->buckets);
    *names = grown;
    return true;
}

static gl_object *add_object(gl_context *ctx, gl_names *names, const gl_class *type, GLuint name)
{
    bool has_room = names->count < names->bucket_count || grow_table(names);
    gl_object *object = has_room ? object_create(type) : NULL;

    if (!object) {
        report_out_of_memory(ctx, type->noun);
        return NULL;
    }
    object->name = name;
    link_object(names, object);
    names->count++;
    return object;
}

void *names_create(gl_context *ctx, gl_names *names, const gl_class *type)
{
    do
        names->last_generated++;
    while (names->last_generated == 0 || names_find(names, names->last_generated));
    return add_object(ctx, names, type, names->last_generated);
}

void *names_bind(gl_context *ctx, gl_names *names, const gl_class *type, GLuint name)
{
    gl_object *object = names_find(names, name);

    if (!object)
        object = add_object(ctx, names, type, name);
    if (object)
        object->exists = true;
    return object;
}

void *names_bind_generated(gl_context *ctx, gl_names *names, GLuint name)
{
    gl_object *object = names_find(names, name);

    if (CHECK_OPERATION(ctx, object, "the name %u was never generated, or was deleted", name))
        object->exists = true;
    return object;
}

void names_remove(gl_names *names, gl_object *object)
{
    gl_object **link = bucket_of(names, object->name);

    while (*link != object)
        link = &(*link)->next;
    *link = object->next;
    names->count--;
    object_release(object);
}

void names_generate(gl_context *ctx, gl_names *names, const gl_class *type, GLsizei count,
                    GLuint *generated)
{
    if (!check_not_negative(ctx, count, "the count"))
        return;
    for (GLsizei i = 0; generated && i < count; i++)
        generated[i] = object_name(names_create(ctx, names, type));
}

void names_delete(gl_context *ctx, gl_names *names, GLsizei count, const GLuint *deleted)
{
    if (!check_not_negative(ctx, count, "the count"))
        return;
    for (GLsizei i = 0; deleted && i < count; i++) {
        gl_object *object = names_find(names, deleted[i]);

        if (object) {
            if (object->type->unbind)
                object->type->unbind(ctx, object);
            names_remove(names, object);
        }
    }
}

void names_free(gl_names *names)
{
    for (GLuint i = 0; i < names->bucket_count; i++)
        for (gl_object *object = names->buckets[i], *next; object; object = next) {
            next = object->next;
            object_release(object);
        }
    free(names->buckets);
    *names = (gl_names){0};
}
