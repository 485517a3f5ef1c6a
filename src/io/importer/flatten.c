/* flatten.c: turns a tree of nodes, meshes and materials into one list of triangles.
 * It walks the tree twice: to count and measure the triangles, then to copy them. */
#include "io/importer/steps.h"

#include <float.h>
#include <string.h>

#include "io/importer/looks.h"
#include "io/importer/process.h"

/* The size of a triangle in a binary STL, which is what each placed one counts as for limits. */
enum { BYTES_PER_TRIANGLE = 50 };

typedef struct flattener {
    const struct aiScene *scene;
    const import_job *job;
    look **looks; /* for each material, once a mesh has needed it */
    size_t triangle_count, non_finite_count, placed_count;
    bool has_normals;
    bounds box;
    dvec3 centre;
    double scale; /* into the unit sphere */
    draft model;
    draft_vertex waiting[WELDER_BATCH]; /* corners that are not yet welded */
    size_t waiting_count;
} flattener;

/* A mesh as one node places it. The arrays may be NULL. */
typedef struct placed_mesh {
    const struct aiMesh *mesh;
    const struct aiVector3D *normals, *uvs;
    const struct aiColor4D *colors;
    affine transform, normal_transform;
    look look;
    float color[4]; /* for want of the array */
} placed_mesh;

typedef void mesh_fn(flattener *f, const placed_mesh *p);

static dvec3 from_assimp(struct aiVector3D v)
{
    return (dvec3){v.x, v.y, v.z};
}

static look find_look(flattener *f, unsigned material)
{
    if (f->job->is_plain || material >= f->scene->mNumMaterials)
        return look_plain();
    if (!f->looks[material]) {
        f->looks[material] = import_allocate(1, sizeof(look));
        *f->looks[material] =
            look_of_material(&f->model.result, f->scene, f->job, f->scene->mMaterials[material]);
    }
    return *f->looks[material];
}

static placed_mesh place_mesh(flattener *f, const struct aiMesh *mesh, const affine *t)
{
    placed_mesh p = {.mesh = mesh, .transform = *t, .look = find_look(f, mesh->mMaterialIndex)};
    double determinant = dvec3_dot(dvec3_cross(t->x, t->y), t->z);

    p.normal_transform = (affine){.x = dvec3_scale(dvec3_cross(t->y, t->z), 1 / determinant),
                                  .y = dvec3_scale(dvec3_cross(t->z, t->x), 1 / determinant),
                                  .z = dvec3_scale(dvec3_cross(t->x, t->y), 1 / determinant)};
    /* An STL has only the normal of each facet, which would make every curve look faceted. */
    p.normals = f->job->format == IO_STL ? NULL : mesh->mNormals;
    p.colors = f->job->is_plain ? NULL : mesh->mColors[0];
    p.uvs = mesh->mTextureCoords[p.look.uv_channel];
    if (!p.uvs)
        p.uvs = mesh->mTextureCoords[0];
    if (!p.uvs)
        p.look.texture = look_plain().texture;
    look_color(&p.look, f->job, NULL, p.color);
    return p;
}

static void walk_node(flattener *f, const struct aiNode *node, const affine *parent, mesh_fn *visit)
{
    const struct aiMatrix4x4 *m = &node->mTransformation;
    affine transform = {affine_direction(parent, (dvec3){m->a1, m->b1, m->c1}),
                        affine_direction(parent, (dvec3){m->a2, m->b2, m->c2}),
                        affine_direction(parent, (dvec3){m->a3, m->b3, m->c3}),
                        affine_point(parent, (dvec3){m->a4, m->b4, m->c4})};

    for (unsigned i = 0; i < node->mNumMeshes; i++) {
        if (node->mMeshes[i] >= f->scene->mNumMeshes)
            import_fail("it is damaged: a node uses a mesh that is not there");
        placed_mesh p = place_mesh(f, f->scene->mMeshes[node->mMeshes[i]], &transform);
        visit(f, &p);
    }
    for (unsigned i = 0; i < node->mNumChildren; i++)
        walk_node(f, node->mChildren[i], &transform, visit);
}

/* 3MF always has z up, and an FBX says which axis is. assimp turns COLLADA itself. */
static io_axis up_axis(const flattener *f)
{
    enum { FBX_Z = 2 };
    const struct aiMetadata *data = f->scene->mMetaData;

    if (f->job->up != IO_UNKNOWN_AXIS)
        return f->job->up;
    for (unsigned i = 0; data && i < data->mNumProperties; i++)
        if (strcmp(data->mKeys[i].data, "UpAxis") == 0 && data->mValues[i].mType == AI_INT32)
            return *(const int32_t *)data->mValues[i].mData == FBX_Z ? IO_Z : IO_Y;
    return f->job->format == IO_3MF ? IO_Z : IO_Y;
}

static void walk_scene(flattener *f, mesh_fn *visit)
{
    static const affine turns[IO_AXES] = {
        [IO_X] = {.x.y = 1, .y.x = -1, .z.z = 1}, [IO_MINUS_X] = {.x.y = -1, .y.x = 1, .z.z = 1},
        [IO_Y] = {.x.x = 1, .y.y = 1, .z.z = 1},  [IO_MINUS_Y] = {.x.x = 1, .y.y = -1, .z.z = -1},
        [IO_Z] = {.x.x = 1, .y.z = -1, .z.y = 1}, [IO_MINUS_Z] = {.x.x = 1, .y.z = 1, .z.y = -1},
    };

    if (f->scene->mRootNode)
        walk_node(f, f->scene->mRootNode, &turns[up_axis(f)], visit);
}

typedef struct triangle {
    unsigned indices[3];
    dvec3 points[3], normal;
    enum { SOUND, NO_AREA, NOT_FINITE } state;
} triangle;

ALWAYS_INLINE triangle place_face(const placed_mesh *p, unsigned number)
{
    const struct aiFace *face = p->mesh->mFaces ? &p->mesh->mFaces[number] : NULL;
    triangle t;

    if (face && face->mNumIndices != 3)
        return (triangle){.state = NO_AREA};
    for (int c = 0; c < 3; c++) {
        t.indices[c] = face ? face->mIndices[c] : 3 * number + c;
        t.points[c] = affine_point(&p->transform, from_assimp(p->mesh->mVertices[t.indices[c]]));
    }
    t.normal = triangle_normal(t.points[0], t.points[1], t.points[2]);

    double square = dvec3_dot(t.normal, t.normal);
    t.state = !isfinite(square) ? NOT_FINITE : square > 0 ? SOUND : NO_AREA;
    return t;
}

static void measure_mesh(flattener *f, const placed_mesh *p)
{
    bounds box = f->box;

    for (unsigned i = 0; i < p->mesh->mNumFaces; i++) {
        triangle t = place_face(p, i);

        f->non_finite_count += t.state == NOT_FINITE;
        f->triangle_count += t.state == SOUND;
        for (int c = 0; c < 3 && t.state == SOUND; c++)
            bounds_include(&box, t.points[c]);
    }
    if (f->triangle_count > IO_MAX_TRIANGLES)
        import_fail("it has more than %d triangles", IO_MAX_TRIANGLES);
    f->box = box;
    f->placed_count++;
    f->has_normals |= p->normals != NULL;
    f->model.has_uvs |= p->uvs != NULL;
    f->model.has_colors |= p->look.has_color || p->colors;
}

static void make_vertex(const flattener *f, const placed_mesh *p, unsigned index, dvec3 point,
                        draft_vertex *v)
{
    dvec3 normal = {0}, uv = {0};

    if (p->normals)
        normal =
            dvec3_normalize(affine_direction(&p->normal_transform, from_assimp(p->normals[index])));
    if (p->uvs)
        uv = affine_point(&p->look.uv_transform, from_assimp(p->uvs[index]));
    dvec3_store(v->position, dvec3_scale(dvec3_sub(point, f->centre), f->scale));
    dvec3_store(v->normal, normal);
    v->uv[0] = (float)uv.x;
    v->uv[1] = (float)uv.y;
    if (p->colors)
        look_color(&p->look, f->job, &p->colors[index], v->color);
    else
        memcpy(v->color, p->color, sizeof v->color);
}

static void weld_waiting(flattener *f)
{
    io_mesh *mesh = &f->model.result.mesh;

    welder_add_batch(&f->model.vertices, f->waiting, sizeof *f->waiting, f->waiting_count,
                     mesh->indices + mesh->index_count);
    mesh->index_count += f->waiting_count;
    f->waiting_count = 0;
}

/* Returns whether a vertex is translucent. The corners are put in the order that the normals ask
 * for, whatever the file and a mirroring node have made of it. */
static bool copy_triangle(flattener *f, const placed_mesh *p, const triangle *t)
{
    draft_vertex *corners = &f->waiting[f->waiting_count];
    double agreement = 0;
    bool is_translucent = false;

    for (int c = 0; c < 3; c++) {
        make_vertex(f, p, t->indices[c], t->points[c], &corners[c]);
        if (p->normals)
            agreement += dvec3_dot(t->normal, dvec3_load(corners[c].normal));
        is_translucent |= corners[c].color[3] < 1;
    }
    if (agreement < 0) {
        draft_vertex first = corners[0];

        corners[0] = corners[2];
        corners[2] = first;
    }
    f->waiting_count += 3;
    if (f->waiting_count + 3 > WELDER_BATCH)
        weld_waiting(f);
    return is_translucent;
}

static void add_part(io_model *model, io_part part)
{
    io_part *end = model->parts + model->part_count;

    if (model->part_count > 0 && end[-1].texture == part.texture &&
        end[-1].is_translucent == part.is_translucent) {
        end[-1].triangle_count += part.triangle_count;
    } else if (part.triangle_count > 0) {
        *end = part;
        model->part_count++;
    }
}

static void copy_mesh(flattener *f, const placed_mesh *p)
{
    io_part part = {0, p->look.texture.number, p->look.texture.is_translucent};

    for (unsigned i = 0; i < p->mesh->mNumFaces; i++) {
        triangle t = place_face(p, i);

        if (t.state != SOUND)
            continue;
        part.is_translucent |= copy_triangle(f, p, &t);
        part.triangle_count++;
    }
    add_part(&f->model.result, part);
}

static void check_counts(const flattener *f)
{
    if (f->triangle_count == 0 && f->non_finite_count > 0)
        import_fail("its triangles have coordinates that are not finite numbers");
    if (f->triangle_count == 0)
        import_fail("it has no triangles with any area (points and lines are not drawn)");
    if (f->non_finite_count > 0)
        import_warn("triangles with coordinates that are not finite numbers are left out (%zu)",
                    f->non_finite_count);
}

/* In the formats with nodes, a large offset is usually in a transform, which loses nothing. */
static void check_precision(const flattener *f)
{
    const double coarsest_step = 0.002; /* in the unit sphere */
    bool has_nodes = f->job->format != IO_PLY && f->job->format != IO_STL;

    if (!has_nodes && dvec3_length(f->centre) * FLT_EPSILON * f->scale > coarsest_step)
        import_warn("it lies so far from the origin that it may look lumpy; move it nearer");
}

static size_t used_vertex_size(const flattener *f)
{
    if (f->model.has_colors)
        return sizeof(draft_vertex);
    if (f->model.has_uvs)
        return offsetof(draft_vertex, color);
    return f->has_normals ? offsetof(draft_vertex, uv) : offsetof(draft_vertex, normal);
}

draft flatten_scene(const struct aiScene *scene, const import_job *job)
{
    flattener f = {.scene = scene, .job = job, .box = BOUNDS_EMPTY};

    f.looks = import_allocate(scene->mNumMaterials, sizeof(look *));
    walk_scene(&f, measure_mesh);
    check_counts(&f);

    import_allow(f.triangle_count * BYTES_PER_TRIANGLE);
    f.centre = bounds_centre(&f.box);
    f.scale = 2 / dvec3_length(dvec3_sub(f.box.high, f.box.low));
    check_precision(&f);
    /* A closed, smooth mesh has half as many vertices as triangles. */
    f.model.vertices = welder_create(used_vertex_size(&f), f.triangle_count * 3 / 5);
    f.model.result.mesh.indices = import_allocate(f.triangle_count * 3, sizeof(uint32_t));
    f.model.result.parts = import_allocate(f.placed_count, sizeof(io_part));
    walk_scene(&f, copy_mesh);
    weld_waiting(&f);
    return f.model;
}
