#include "gles/query_object.h"

#include "gles/context.h"
#include "gles/storage.h"

struct gl_query {
    gl_object object;
    GLenum target;    /* 0 until it first begins */
    blob *any_passed; /* an atomic_bool, which queued draws set */
    uint64_t primitives;
};

static void clean_up_query(gl_object *object)
{
    shared_release((shared *)((gl_query *)object)->any_passed);
}

/* An active query outlives its name. */
static const gl_class query_class = {
    GL_QUERY_KHR, "a query", sizeof(gl_query), NULL, NULL, clean_up_query,
};

static atomic_bool *passed_flag(const gl_query *query)
{
    return (atomic_bool *)query->any_passed->bytes;
}

bool query_watch_draw(gl_context *ctx, raster_draw *draw)
{
    const gl_query *query = ctx->active_queries[QUERY_OCCLUSION];

    draw->any_passed = query ? passed_flag(query) : NULL;
    return !query || raster_hold(ctx->queue, &query->any_passed->shared);
}

void query_count_primitives(gl_context *ctx, uint64_t count)
{
    if (ctx->active_queries[QUERY_PRIMITIVES])
        ctx->active_queries[QUERY_PRIMITIVES]->primitives += count;
}

void glGenQueries(GLsizei n, GLuint *ids)
{
    ENTER(ctx);
    names_generate(ctx, &ctx->queries, &query_class, n, ids);
}

void glDeleteQueries(GLsizei n, const GLuint *ids)
{
    ENTER(ctx);
    names_delete(ctx, &ctx->queries, n, ids);
}

GLboolean glIsQuery(GLuint id)
{
    ENTER_OR(ctx, GL_FALSE);
    return names_find_existing(&ctx->queries, id) != NULL;
}

static query_kind kind_of(GLenum target)
{
    return target == GL_TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN ? QUERY_PRIMITIVES : QUERY_OCCLUSION;
}

/* Where a target's active query goes; or NULL, with an error. */
static gl_query **find_slot(gl_context *ctx, GLenum target)
{
    bool is_target = target == GL_ANY_SAMPLES_PASSED ||
                     target == GL_ANY_SAMPLES_PASSED_CONSERVATIVE ||
                     target == GL_TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN;

    return check_enum(ctx, is_target, target, "a query target")
               ? &ctx->active_queries[kind_of(target)]
               : NULL;
}

void glBeginQuery(GLenum target, GLuint id)
{
    ENTER(ctx);
    gl_query **slot = find_slot(ctx, target);

    if (!slot || !CHECK_OPERATION(ctx, !*slot, "a query of that kind is active already"))
        return;

    gl_query *query = names_bind_generated(ctx, &ctx->queries, id);

    if (!query || !CHECK_OPERATION(ctx, !query->target || query->target == target,
                                   "query %u was made for another target", id))
        return;

    /* A new flag, since draws from its last use may still be queued. */
    blob *any_passed = storage_create(ctx, sizeof(atomic_bool));

    if (!any_passed)
        return;
    clean_up_query(&query->object);
    query->any_passed = any_passed;
    query->primitives = 0;
    query->target = target;
    OBJECT_ASSIGN(*slot, query);
}

void glEndQuery(GLenum target)
{
    ENTER(ctx);
    gl_query **slot = find_slot(ctx, target);

    if (slot && CHECK_OPERATION(ctx, *slot && (*slot)->target == target, "no such query is active"))
        OBJECT_ASSIGN(*slot, NULL);
}

void glGetQueryiv(GLenum target, GLenum pname, GLint *params)
{
    ENTER(ctx);
    gl_query **slot = find_slot(ctx, target);

    if (slot && check_enum(ctx, pname == GL_CURRENT_QUERY, pname, "GL_CURRENT_QUERY") && params)
        *params = *slot && (*slot)->target == target ? (GLint)object_name(*slot) : 0;
}

static GLuint find_result(gl_context *ctx, const gl_query *query)
{
    if (kind_of(query->target) == QUERY_PRIMITIVES)
        return MIN(query->primitives, UINT32_MAX);
    if (!shared_has_one_owner(&query->any_passed->shared))
        context_finish(ctx);
    return atomic_load(passed_flag(query));
}

/* A result is always available, since waiting for it would not bring it any sooner. */
void glGetQueryObjectuiv(GLuint id, GLenum pname, GLuint *params)
{
    ENTER(ctx);
    const gl_query *query = names_find(&ctx->queries, id);

    if (check_enum(ctx, pname == GL_QUERY_RESULT || pname == GL_QUERY_RESULT_AVAILABLE, pname,
                   "GL_QUERY_RESULT or GL_QUERY_RESULT_AVAILABLE") &&
        CHECK_OPERATION(ctx, query && query->target, "no query named %u has begun", id) &&
        CHECK_OPERATION(ctx, query != ctx->active_queries[kind_of(query->target)],
                        "query %u has not ended", id) &&
        params)
        *params = pname == GL_QUERY_RESULT ? find_result(ctx, query) : GL_TRUE;
}
