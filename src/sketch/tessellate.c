/* Every shape is made of patches: grids of quads over u and v from 0 to 1. */
#include "sketch/tessellate.h"

#include <stdlib.h>

#include "base/arena.h"
#include "sketch/error.h"
#include "sketch/maths.h"

/* A grid line: u or v, and the angle that goes with it. */
typedef struct grid_line {
    double at, sin, cos;
} grid_line;

typedef struct vertex {
    vec3 position, normal;
    vec2 uv;
} vertex;

typedef struct patch patch;

struct patch {
    vertex (*vertex_at)(const patch *p, grid_line u, grid_line v);
    int columns, rows;
    int v_half_turns;    /* v's angle at 1; u's is a whole turn */
    bool split_at_first; /* a quad's diagonal starts at its first corner, not its second */
    int axis;            /* that a box's face looks along */
    float side;          /* of a face or a cap: -1 or 1 */
    float radius;        /* of a torus's tube, or of the top of a cylinder or a cone */
};

enum { MAX_PATCHES = 6 };

static vertex plane_vertex(const patch *p, grid_line u, grid_line v)
{
    (void)p;
    return (vertex){{u.at - 0.5, v.at - 0.5, 0}, {0, 0, 1}, {u.at, v.at}};
}

static vertex box_vertex(const patch *p, grid_line u, grid_line v)
{
    vertex result = {.uv = {u.at, v.at}};
    int next = (p->axis + 1) % 3, last = (p->axis + 2) % 3;

    result.normal[p->axis] = p->side;
    result.position[p->axis] = p->side / 2;
    result.position[p->side > 0 ? next : last] = u.at - 0.5;
    result.position[p->side > 0 ? last : next] = v.at - 0.5;
    return result;
}

static vertex sphere_vertex(const patch *p, grid_line u, grid_line v)
{
    float x = v.sin * u.sin, y = -v.cos, z = v.sin * u.cos;

    (void)p;
    return (vertex){{x, y, z}, {x, y, z}, {u.at, v.at}};
}

static vertex torus_vertex(const patch *p, grid_line u, grid_line v)
{
    double reach = 1 + p->radius * v.cos;

    return (vertex){{reach * u.cos, reach * u.sin, p->radius * v.sin},
                    {v.cos * u.cos, v.cos * u.sin, v.sin},
                    {u.at, v.at}};
}

static vertex wall_vertex(const patch *p, grid_line u, grid_line v)
{
    double taper = 1 - p->radius, radius = 1 - taper * v.at, slant = sqrt(1 + taper * taper);

    return (vertex){{radius * u.sin, v.at - 0.5, radius * u.cos},
                    {u.sin / slant, taper / slant, u.cos / slant},
                    {u.at, v.at}};
}

/* The bottom cap runs from its centre to its rim, and the top one back, to a single uv. */
static vertex cap_vertex(const patch *p, grid_line u, grid_line v)
{
    bool top = p->side > 0;
    double radius = top ? 1 - v.at : v.at;

    return (vertex){{radius * u.sin, p->side / 2, radius * u.cos},
                    {0, p->side, 0},
                    {top ? u.at * radius : u.at, top}};
}

static int plan_tube(const shape *s, patch *patches)
{
    /* p5 counts the seam twice, so the tube has one side fewer than its detail. */
    int sides = MAX(s->columns, 3) - 1, count = 0;
    bool is_cone = s->kind == SHAPE_CONE;

    if (!(s->caps & SHEEN_OPEN_BOTTOM))
        patches[count++] = (patch){cap_vertex, sides, 1, .split_at_first = true, .side = -1};
    patches[count++] =
        (patch){wall_vertex, sides, s->rows, .split_at_first = true, .radius = is_cone ? 0 : 1};
    if (!(s->caps & SHEEN_OPEN_TOP) && !is_cone)
        patches[count++] = (patch){cap_vertex, sides, 1, .split_at_first = true, .side = 1};
    return count;
}

/* Returns the number of patches. */
static int plan(const shape *s, patch patches[MAX_PATCHES])
{
    switch (s->kind) {
    case SHAPE_PLANE:
        patches[0] = (patch){plane_vertex, s->columns, .rows = s->rows};
        return 1;
    case SHAPE_SPHERE:
        patches[0] = (patch){sphere_vertex, s->columns, s->rows, .v_half_turns = 1};
        return 1;
    case SHAPE_TORUS:
        patches[0] =
            (patch){torus_vertex, s->columns, s->rows, .v_half_turns = 2, .radius = s->tube_radius};
        return 1;
    case SHAPE_BOX:
        for (int face = 0; face < 6; face++)
            patches[face] = (patch){box_vertex, 1, 1, .axis = face / 2, .side = face % 2 ? 1 : -1};
        return 6;
    default:
        return plan_tube(s, patches);
    }
}

typedef struct builder {
    vec3 *positions, *normals;
    vec2 *uvs;
    uint32_t *indices;
    size_t vertex_count, index_count;
    grid_line *column_lines; /* scratch */
} builder;

static bool allocate(builder *b, arena *memory, const patch *patches, int count)
{
    size_t vertices = 0, quads = 0;

    for (const patch *p = patches; p < patches + count; p++) {
        vertices += (size_t)(p->columns + 1) * (p->rows + 1);
        quads += (size_t)p->columns * p->rows;
    }
    b->positions = ARENA_ARRAY(memory, vec3, vertices);
    b->normals = ARENA_ARRAY(memory, vec3, vertices);
    b->uvs = ARENA_ARRAY(memory, vec2, vertices);
    b->indices = ARENA_ARRAY(memory, uint32_t, 6 * quads);
    b->column_lines = ARENA_ARRAY(memory, grid_line, patches[0].columns + 1); /* same for all */
    return b->positions && b->normals && b->uvs && b->indices && b->column_lines;
}

static grid_line line_at(int index, int count, int half_turns)
{
    double at = (double)index / count;
    sine_cosine angle = maths_sincos_pi(at * half_turns);

    return (grid_line){at, angle.sin, angle.cos};
}

static void add_vertices(builder *b, const patch *p)
{
    for (int column = 0; column <= p->columns; column++)
        b->column_lines[column] = line_at(column, p->columns, 2);
    for (int row = 0; row <= p->rows; row++) {
        grid_line v = line_at(row, p->rows, p->v_half_turns);

        for (int column = 0; column <= p->columns; column++, b->vertex_count++) {
            vertex next = p->vertex_at(p, b->column_lines[column], v);

            glm_vec3_copy(next.position, b->positions[b->vertex_count]);
            glm_vec3_copy(next.normal, b->normals[b->vertex_count]);
            glm_vec2_copy(next.uv, b->uvs[b->vertex_count]);
        }
    }
}

/* Joins the vertices that are about to be added. */
static void add_triangles(builder *b, const patch *p)
{
    static const int splits[2][6] = {{0, 1, 2, 2, 1, 3}, {0, 1, 3, 0, 3, 2}};
    uint32_t stride = p->columns + 1;

    for (int row = 0; row < p->rows; row++) {
        for (int column = 0; column < p->columns; column++) {
            uint32_t first = b->vertex_count + row * stride + column;
            uint32_t corners[] = {first, first + 1, first + stride, first + stride + 1};

            for (int i = 0; i < 6; i++)
                b->indices[b->index_count++] = corners[splits[p->split_at_first][i]];
        }
    }
}

static sheen_mesh *create_mesh(sheen_canvas *canvas, const builder *b, sheen_error *err)
{
    sheen_mesh_desc desc = {
        .vertex_count = b->vertex_count,
        .positions = b->positions[0],
        .normals = b->normals[0],
        .uvs = b->uvs[0],
        .index_count = b->index_count,
        .indices = b->indices,
    };

    return sheen_mesh_create(canvas, &desc, err);
}

sheen_mesh *tessellate(sheen_canvas *canvas, const shape *s, sheen_error *err)
{
    patch patches[MAX_PATCHES];
    int count = plan(s, patches);
    arena memory = {0};
    builder b = {0};
    sheen_mesh *mesh = NULL;

    if (allocate(&b, &memory, patches, count)) {
        for (int i = 0; i < count; i++) {
            add_triangles(&b, &patches[i]);
            add_vertices(&b, &patches[i]);
        }
        mesh = create_mesh(canvas, &b, err);
    } else {
        error_out_of_memory(err);
    }
    arena_free(&memory);
    return mesh;
}
