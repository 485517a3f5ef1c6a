/* normals.c: a corner's normal is the mean of the faces that meet at its position, leaving out
 * those beyond a crease. So a cube stays sharp, and a scan looks smooth.
 *
 * Where every face is within half the crease angle of the mean of them all, no two are beyond it,
 * and that mean is the answer. Only the other positions need their faces compared in pairs. */
#include "io/importer/steps.h"

#include <stdlib.h>
#include <string.h>

#include "io/importer/process.h"

/* Of 40 degrees: the sides of an octagonal prism stay flat, and those of a 10-sided one do not. */
static const double CREASE_COSINE = 0.766, HALF_CREASE_COSINE = 0.9397;

/* Where more faces meet, they are smoothed in groups, since the work grows with the square. */
enum { MAX_FAN = 256 };

typedef struct position {
    float normal[3];
    uint32_t last_corner; /* plus one, of the list of its corners; 0 unless it has a crease */
} position;

/* A vertex on one side of a crease. Their numbers follow those of the draft's vertices. */
typedef struct split_vertex {
    uint32_t vertex;
    float normal[3];
} split_vertex;

typedef struct smoother {
    const welder *vertices;
    uint32_t *indices;
    size_t corner_count;
    uint32_t *position_numbers; /* of each vertex; NULL if they are the vertices' own */
    position *positions;
    uint32_t position_count;
    welder splits;
} smoother;

typedef struct face {
    dvec3 normal; /* zero if it shrank to nothing when it was rounded to floats */
    double weights[3];
} face;

/* The first fields are always there. */
static dvec3 point_of(const smoother *s, uint32_t vertex)
{
    if (vertex >= s->vertices->count)
        vertex =
            ((const split_vertex *)welder_item(&s->splits, vertex - s->vertices->count))->vertex;
    return dvec3_load(welder_item(s->vertices, vertex));
}

static position *position_of(const smoother *s, uint32_t vertex)
{
    return &s->positions[s->position_numbers ? s->position_numbers[vertex] : vertex];
}

static bool lacks_normal(const welder *vertices, uint32_t vertex)
{
    if (vertices->item_size == offsetof(draft_vertex, normal))
        return true;

    const float *normal = (const float *)welder_item(vertices, vertex) + 3;
    return normal[0] == 0 && normal[1] == 0 && normal[2] == 0;
}

/* Weighing by area keeps a wide face flat beside a narrow bevel. Weighing by 1 - cos of the angle
 * too makes it matter little how a polygon was cut into triangles. */
ALWAYS_INLINE face measure_face(const smoother *s, const uint32_t corners[3])
{
    dvec3 a = point_of(s, corners[0]), b = point_of(s, corners[1]), c = point_of(s, corners[2]);
    dvec3 sides[3] = {dvec3_sub(b, a), dvec3_sub(c, b), dvec3_sub(a, c)};
    dvec3 normal = dvec3_cross(sides[0], sides[1]);
    double area = dvec3_length(normal);
    face f = {0};

    if (area == 0)
        return f;
    f.normal = dvec3_scale(normal, 1 / area);
    for (int i = 0; i < 3; i++) {
        dvec3 out = sides[i], in = sides[(i + 2) % 3];
        double cosine = -dvec3_dot(out, in) / sqrt(dvec3_dot(out, out) * dvec3_dot(in, in));

        f.weights[i] = area * MAX(1 - cosine, 1e-9);
    }
    return f;
}

static void number_positions(smoother *s)
{
    const size_t size = offsetof(draft_vertex, normal);

    s->position_count = s->vertices->count;
    if (s->vertices->item_size > size) {
        welder points = welder_create(size, s->vertices->count);

        s->position_numbers = import_allocate(s->vertices->count, sizeof(uint32_t));
        for (uint32_t v = 0; v < s->vertices->count; v += WELDER_BATCH)
            welder_add_batch(&points, welder_item(s->vertices, v), s->vertices->item_size,
                             MIN(WELDER_BATCH, s->vertices->count - v), &s->position_numbers[v]);
        s->position_count = points.count;
        welder_free(&points);
    }
    s->positions = import_allocate(s->position_count, sizeof *s->positions);
}

static void average_faces(smoother *s)
{
    for (const uint32_t *corners = s->indices; corners < s->indices + s->corner_count;
         corners += 3) {
        face f = measure_face(s, corners);

        for (int i = 0; i < 3; i++) {
            float *sum = position_of(s, corners[i])->normal;

            dvec3_store(sum, dvec3_add(dvec3_load(sum), dvec3_scale(f.normal, f.weights[i])));
        }
    }
    for (position *p = s->positions; p < s->positions + s->position_count; p++)
        dvec3_store(p->normal, dvec3_normalize(dvec3_load(p->normal)));
}

static const uint32_t END_OF_LIST = UINT32_MAX;

/* Gives each position that may have a crease an empty list, and returns whether there is any. */
static bool mark_creases(smoother *s)
{
    bool found = false;

    for (const uint32_t *corners = s->indices; corners < s->indices + s->corner_count;
         corners += 3) {
        dvec3 normal = triangle_normal(point_of(s, corners[0]), point_of(s, corners[1]),
                                       point_of(s, corners[2]));
        double least = HALF_CREASE_COSINE * dvec3_length(normal);

        for (int i = 0; i < 3; i++) {
            position *p = position_of(s, corners[i]);

            if (dvec3_dot(normal, dvec3_load(p->normal)) <= least) {
                p->last_corner = END_OF_LIST;
                found = true;
            }
        }
    }
    return found;
}

/* One face at a position. */
typedef struct blade {
    uint32_t corner;
    dvec3 normal;
    double weight;
} blade;

static void split_fan(smoother *s, const blade *fan, int count)
{
    for (int i = 0; i < count; i++) {
        split_vertex split = {.vertex = s->indices[fan[i].corner]};
        dvec3 sum = {0};

        if (!lacks_normal(s->vertices, split.vertex))
            continue;
        for (int j = 0; j < count; j++)
            if (dvec3_dot(fan[i].normal, fan[j].normal) > CREASE_COSINE)
                sum = dvec3_add(sum, dvec3_scale(fan[j].normal, fan[j].weight));
        /* A face with no area is never seen. */
        dvec3_store(split.normal, fan[i].weight > 0 ? dvec3_normalize(sum) : (dvec3){0, 0, 1});
        s->indices[fan[i].corner] = s->vertices->count + welder_add(&s->splits, &split);
    }
}

static void split_at_creases(smoother *s)
{
    uint32_t *earlier = import_allocate(s->corner_count, sizeof *earlier);

    for (uint32_t corner = 0; corner < s->corner_count; corner++) {
        position *p = position_of(s, s->indices[corner]);

        if (p->last_corner) {
            earlier[corner] = p->last_corner;
            p->last_corner = corner + 1;
        }
    }
    for (const position *p = s->positions; p < s->positions + s->position_count; p++) {
        for (uint32_t link = p->last_corner; link && link != END_OF_LIST;) {
            blade fan[MAX_FAN];
            int size = 0;

            for (; link != END_OF_LIST && size < MAX_FAN; link = earlier[link - 1]) {
                uint32_t corner = link - 1;
                face f = measure_face(s, &s->indices[corner - corner % 3]);

                fan[size++] = (blade){corner, f.normal, f.weights[corner % 3]};
            }
            split_fan(s, fan, size);
        }
    }
    free(earlier);
}

static void compute_normals(smoother *s)
{
    uint32_t vertex = 0;

    while (vertex < s->vertices->count && !lacks_normal(s->vertices, vertex))
        vertex++;
    if (vertex == s->vertices->count)
        return;
    number_positions(s);
    average_faces(s);
    if (mark_creases(s))
        split_at_creases(s);
}

static void append_vertex(io_mesh *mesh, const smoother *s, uint32_t number)
{
    const split_vertex *split =
        number >= s->vertices->count ? welder_item(&s->splits, number - s->vertices->count) : NULL;
    draft_vertex v;
    const float *const fields[IO_ATTRIBUTES] = {v.position, v.normal, v.uv, v.color};

    memcpy(&v, welder_item(s->vertices, split ? split->vertex : number), s->vertices->item_size);
    if (split || lacks_normal(s->vertices, number))
        memcpy(v.normal, split ? split->normal : position_of(s, number)->normal, sizeof v.normal);
    for (io_attribute a = 0; a < IO_ATTRIBUTES; a++)
        if (mesh->attributes[a])
            memcpy(io_mesh_at(mesh, a, mesh->vertex_count), fields[a], io_attribute_size(a));
    mesh->vertex_count++;
}

/* Vertices come in the order of their first use, so a run of triangles uses a run of them. */
void finish_mesh(draft *model)
{
    io_mesh *mesh = &model->result.mesh;
    smoother s = {&model->vertices, mesh->indices, mesh->index_count,
                  .splits = welder_create(sizeof(split_vertex), 0)};

    compute_normals(&s);

    size_t most = (size_t)s.vertices->count + s.splits.count;
    uint32_t *appended = import_allocate(most, sizeof *appended); /* the new number plus one */

    for (io_attribute a = 0; a < IO_ATTRIBUTES; a++)
        if ((a != IO_UV || model->has_uvs) && (a != IO_COLOR || model->has_colors))
            mesh->attributes[a] = import_allocate(most, io_attribute_size(a));
    for (uint32_t *index = mesh->indices; index < mesh->indices + mesh->index_count; index++) {
        if (!appended[*index]) {
            append_vertex(mesh, &s, *index);
            appended[*index] = (uint32_t)mesh->vertex_count;
        }
        *index = appended[*index] - 1;
    }
    free(appended);
}
