#include "sketch/shapes.h"

#include <stdlib.h>

#include "sketch/canvas.h"
#include "sketch/draw.h"
#include "sketch/mesh.h"
#include "sketch/tessellate.h"

enum { MAX_CACHED_SHAPES = 1024, MAX_CACHED_SIZE = 128 << 20 };
enum { DEFAULT_COLUMNS = 24, DEFAULT_ROWS = 16 };

typedef struct cached_shape {
    TAILQ_ENTRY(cached_shape) link;
    shape shape;
    sheen_mesh *mesh;
} cached_shape;

void shape_cache_init(shape_cache *cache)
{
    TAILQ_INIT(&cache->entries);
}

void shape_cache_free(shape_cache *cache)
{
    for (cached_shape *entry = TAILQ_FIRST(&cache->entries), *next; entry; entry = next) {
        next = TAILQ_NEXT(entry, link);
        free(entry);
    }
}

static bool same_shape(const shape *a, const shape *b)
{
    return a->kind == b->kind && a->columns == b->columns && a->rows == b->rows &&
           a->caps == b->caps && a->tube_radius == b->tube_radius;
}

static void make_room(shape_cache *cache)
{
    cached_shape *oldest = TAILQ_LAST(&cache->entries, cached_shapes);

    while (cache->count >= MAX_CACHED_SHAPES || cache->size > MAX_CACHED_SIZE) {
        cached_shape *next = TAILQ_PREV(oldest, cached_shapes, link);

        TAILQ_REMOVE(&cache->entries, oldest, link);
        cache->count--;
        cache->size -= oldest->mesh->size;
        sheen_mesh_destroy(oldest->mesh);
        free(oldest);
        oldest = next;
    }
}

static const sheen_mesh *add_shape(sheen_canvas *canvas, const shape *s, sheen_error *err)
{
    shape_cache *cache = &canvas->shapes;
    cached_shape *entry = malloc(sizeof *entry);

    if (!entry) {
        error_out_of_memory(err);
        return NULL;
    }
    make_room(cache);
    entry->shape = *s;
    entry->mesh = tessellate(canvas, s, err);
    if (!entry->mesh) {
        free(entry);
        return NULL;
    }
    TAILQ_INSERT_HEAD(&cache->entries, entry, link);
    cache->count++;
    cache->size += entry->mesh->size;
    return entry->mesh;
}

static const sheen_mesh *find_shape(shape_cache *cache, const shape *s)
{
    for (cached_shape *entry = TAILQ_FIRST(&cache->entries); entry;
         entry = TAILQ_NEXT(entry, link)) {
        if (same_shape(&entry->shape, s)) {
            TAILQ_REMOVE(&cache->entries, entry, link);
            TAILQ_INSERT_HEAD(&cache->entries, entry, link);
            return entry->mesh;
        }
    }
    return NULL;
}

static void draw_shape(sheen_canvas *canvas, shape s, sheen_vec3 size)
{
    if (MIN(s.columns, s.rows) < 1 || MAX(s.columns, s.rows) > SHEEN_MAX_DETAIL) {
        canvas_fail(canvas, "a shape cannot have a detail of %d by %d: each must be from 1 to %d",
                    s.columns, s.rows, SHEEN_MAX_DETAIL);
        return;
    }

    const sheen_mesh *mesh = find_shape(&canvas->shapes, &s);

    if (!mesh)
        mesh = add_shape(canvas, &s, canvas_error(canvas));
    if (mesh)
        draw_mesh(canvas, mesh, size);
    else
        canvas->failed = true;
}

static shape shape_of(shape_kind kind, int detail_x, int detail_y)
{
    int columns = kind == SHAPE_PLANE ? 1 : DEFAULT_COLUMNS;
    int rows = kind == SHAPE_SPHERE || kind == SHAPE_TORUS ? DEFAULT_ROWS : 1;

    return (shape){kind, detail_x ? detail_x : columns, .rows = detail_y ? detail_y : rows};
}

void sheen_plane(sheen_canvas *canvas, float width, float height, int detail_x, int detail_y)
{
    draw_shape(canvas, shape_of(SHAPE_PLANE, detail_x, detail_y), sheen_xyz(width, height, 1));
}

void sheen_box(sheen_canvas *canvas, float width, float height, float depth)
{
    draw_shape(canvas, shape_of(SHAPE_BOX, 1, 1), sheen_xyz(width, height, depth));
}

void sheen_sphere(sheen_canvas *canvas, float radius, int detail_x, int detail_y)
{
    sheen_ellipsoid(canvas, radius, radius, radius, detail_x, detail_y);
}

void sheen_ellipsoid(sheen_canvas *canvas, float radius_x, float radius_y, float radius_z,
                     int detail_x, int detail_y)
{
    draw_shape(canvas, shape_of(SHAPE_SPHERE, detail_x, detail_y),
               sheen_xyz(radius_x, radius_y, radius_z));
}

static void draw_tube(sheen_canvas *canvas, shape tube, float radius, float height, sheen_caps caps)
{
    tube.caps = caps;
    draw_shape(canvas, tube, sheen_xyz(radius, height, radius));
}

void sheen_cylinder(sheen_canvas *canvas, float radius, float height, int detail_x, int detail_y,
                    sheen_caps caps)
{
    draw_tube(canvas, shape_of(SHAPE_CYLINDER, detail_x, detail_y), radius, height, caps);
}

void sheen_cone(sheen_canvas *canvas, float radius, float height, int detail_x, int detail_y,
                sheen_caps caps)
{
    draw_tube(canvas, shape_of(SHAPE_CONE, detail_x, detail_y), radius, height, caps);
}

/* As p5 does, so that tori of nearly the same proportions share a mesh. */
static double round_to_four_digits(double value)
{
    double scale = 1;

    while (fabs(value) * scale < 1000)
        scale *= 10;
    while (fabs(value) * scale >= 10000)
        scale /= 10;
    return round(value * scale) / scale;
}

void sheen_torus(sheen_canvas *canvas, float radius, float tube_radius, int detail_x, int detail_y)
{
    shape torus = shape_of(SHAPE_TORUS, detail_x, detail_y);
    float ratio = tube_radius / radius;

    if (!isnormal(ratio)) /* as in p5, a radius of zero draws nothing */
        return;
    torus.tube_radius = round_to_four_digits(ratio);
    draw_shape(canvas, torus, sheen_xyz(radius, radius, radius));
}
