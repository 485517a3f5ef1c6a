/* tile.c: takes a tile's runs and clears in drawing order. */
#include "raster/stages/tile.h"

static surface_tile tile_of(const tile *t, const raster_surface *surface)
{
    if (!surface)
        return (surface_tile){0};
    return surface_tile_at(surface, t->origin_x / TILE_SIZE, t->origin_y / TILE_SIZE);
}

static void forget_farthest(tile *t)
{
    memset(t->farthest, 0x7f, sizeof t->farthest); /* beyond any depth */
    t->blocks_since_measuring = 0;
}

static void open_tile(tile *t, worker *w, int tile_x, int tile_y)
{
    const raster_target *target = &w->pass->target;

    t->worker = w;
    t->origin_x = tile_x * TILE_SIZE;
    t->origin_y = tile_y * TILE_SIZE;
    t->samples = w->pass->samples;
    for (int i = 0; i < KERNEL_MAX_TARGETS; i++)
        t->colors[i] = tile_of(t, target->colors[i]);
    t->depth = tile_of(t, target->depth);
    t->stencil = tile_of(t, target->stencil);
    forget_farthest(t);
}

static void cover_gathered(tile *t)
{
    if (t->covered_count == t->triangle_count)
        return;
    cover_triangles(t, t->covered_count);
    if (t->draw->path == PATH_DEPTH_ONLY)
        t->triangle_count = t->covered_count;
    t->covered_count = t->triangle_count;
}

static void shade_everything(tile *t)
{
    cover_gathered(t);
    shade_batch(t);
    shade_visible(t);
    t->triangle_count = t->covered_count = 0;
    t->draw = NULL;
}

static void apply_clear(tile *t, const raster_clear *clear)
{
    raster_rect rect =
        rect_in_tile(clear->scissor, t->origin_x / TILE_SIZE, t->origin_y / TILE_SIZE);

    if (!rect.width)
        return;
    shade_everything(t);
    forget_farthest(t);
    for (int i = 0; i < KERNEL_MAX_TARGETS; i++)
        if (t->colors[i].state)
            surface_clear(&t->colors[i], rect, &clear->colors[i]);
    if (t->depth.state)
        surface_clear(&t->depth, rect, &clear->depth);
    if (t->stencil.state)
        surface_clear(&t->stencil, rect, &clear->stencil);
}

static void set_bounds(tile *t, raster_rect bounds)
{
    if (memcmp(&bounds, &t->bounds, sizeof bounds) == 0)
        return;
    t->bounds = bounds;
    for (int i = 0; i < BLOCKS_ACROSS; i++) {
        t->column_lanes[i] = lanes_in_columns(bounds, i);
        t->row_lanes[i] = lanes_in_rows(bounds, i);
    }
}

static void take_draw(tile *t, const queued_draw *draw)
{
    const raster_state *state = &draw->desc.state;

    cover_gathered(t);
    if (is_ordered(draw->path) || t->layer_count == TILE_LAYERS)
        shade_everything(t);
    else
        shade_batch(t);
    if (draw->path == PATH_VISIBILITY)
        t->layers[++t->layer_count] = (layer){.draw = draw};
    t->draw = t->batch.draw = draw;
    set_bounds(t, rect_in_tile(draw->bounds, t->origin_x / TILE_SIZE, t->origin_y / TILE_SIZE));

    if (state->depth_write && state->depth_compare & RASTER_GREATER)
        forget_farthest(t);
    if (draw->uses_depth)
        surface_split_tile(&t->depth);
    if (state->stencil_test)
        surface_split_tile(&t->stencil);
}

/* With many small draws, each run starts with a chain of cache misses. */
static void prefetch_run(const run *r)
{
    for (size_t offset = 0; offset < sizeof *r->draw; offset += CACHE_LINE)
        __builtin_prefetch((const char *)r->draw + offset);
    __builtin_prefetch(r->next);
    prefetch_corners(r->triangles, MIN(r->count, SIMD_LANES));
}

/* Triangles gather, across the runs of a draw, until they fill many vectors. */
static void take_run(tile *t, const run *r)
{
    enum { ENOUGH_TO_COVER = 128 };

    if (r->next)
        prefetch_run(r->next);
    if (t->triangle_count + r->count > TILE_TRIANGLES)
        shade_everything(t);
    if (t->draw != r->draw)
        take_draw(t, r->draw);
    memcpy(t->triangles + t->triangle_count, r->triangles, sizeof(triangle) * r->count);
    t->triangle_count += r->count;
    if (t->triangle_count - t->covered_count >= ENOUGH_TO_COVER)
        cover_gathered(t);
}

static void draw_tile(worker *w, int tile_x, int tile_y)
{
    pass *p = w->pass;
    tile *t = w->tile;
    run *queues[CPU_MAX_THREADS];
    int queue_count = 0;
    uint32_t clear = p->first_clear;

    for (int i = 0; i < p->worker_count; i++) {
        bin *bins = p->workers[i].bins, *b = bins ? &bins[tile_y * p->tiles_across + tile_x] : NULL;
        if (b && b->first) {
            queues[queue_count++] = b->first;
            *b = (bin){0};
        }
    }
    if (!queue_count && clear == p->end_clear)
        return;
    open_tile(t, w, tile_x, tile_y);
    while (queue_count && !p->failed) {
        int earliest = 0;
        for (int i = 1; i < queue_count; i++)
            if (queues[i]->piece < queues[earliest]->piece)
                earliest = i;
        for (; clear < p->end_clear && p->clears[clear].before_piece <= queues[earliest]->piece;
             clear++)
            apply_clear(t, &p->clears[clear].desc);
        take_run(t, queues[earliest]);
        queues[earliest] = queues[earliest]->next;
        if (!queues[earliest])
            queues[earliest] = queues[--queue_count];
    }
    shade_everything(t);
    for (; clear < p->end_clear; clear++)
        apply_clear(t, &p->clears[clear].desc);
}

const raster_stages all_stages = {shade_vertices, bin_piece, draw_tile, sizeof(tile)};
