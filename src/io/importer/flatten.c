/* flatten.c: turns a tree of nodes, meshes and materials into one list of triangles.
 * It walks the tree twice: to count and measure the triangles, then to copy them. */
#include "io/importer/steps.h"

#include <assimp/material.h>
#include <string.h>

#include "io/importer/process.h"
#include "io/model.h"

/* The size of a triangle in a binary STL, which is what each placed one counts as for limits. */
enum { BYTES_PER_TRIANGLE = 50 };

/* For the parts that have no colour, in a model where others do. */
static const struct aiColor4D PLAIN = {0.8F, 0.8F, 0.8F, 1};

typedef struct flattener {
    const struct aiScene *scene;
    io_model_format format;
    size_t triangle_count, non_finite_count;
    bool has_uvs, has_colors;
    bounds box;
    double scale; /* into the unit sphere */
    io_mesh corners;
} flattener;

/* A mesh as one node places it. */
typedef struct part {
    const struct aiMesh *mesh;
    affine transform, normal_transform;
    bool is_mirrored;
    bool has_color;
    struct aiColor4D color;
} part;

typedef void triangle_fn(flattener *f, const part *p, const unsigned indices[3],
                         const dvec3 points[3]);

static dvec3 from_assimp(struct aiVector3D v)
{
    return (dvec3){v.x, v.y, v.z};
}

static bool is_gltf(const flattener *f)
{
    return f->format == IO_GLTF || f->format == IO_GLB;
}

/* The material that assimp makes up for a file with none is named so, or is nameless and white.
 * The colour under a texture is often black, and says nothing of the look. */
static bool find_color(const struct aiMaterial *material, struct aiColor4D *color)
{
    struct aiString name = {0};

    aiGetMaterialString(material, AI_MATKEY_NAME, &name);
    if (strcmp(name.data, AI_DEFAULT_MATERIAL_NAME) == 0 ||
        aiGetMaterialTextureCount(material, aiTextureType_DIFFUSE) > 0 ||
        aiGetMaterialColor(material, AI_MATKEY_COLOR_DIFFUSE, color) != aiReturn_SUCCESS)
        return false;
    return name.length > 0 || color->r != 1 || color->g != 1 || color->b != 1;
}

static part place_mesh(const flattener *f, const struct aiMesh *mesh, const affine *t)
{
    part p = {.mesh = mesh, .transform = *t};
    double determinant = dvec3_dot(dvec3_cross(t->x, t->y), t->z);

    p.is_mirrored = determinant < 0;
    p.normal_transform = (affine){.x = dvec3_scale(dvec3_cross(t->y, t->z), 1 / determinant),
                                  .y = dvec3_scale(dvec3_cross(t->z, t->x), 1 / determinant),
                                  .z = dvec3_scale(dvec3_cross(t->x, t->y), 1 / determinant)};
    p.has_color = mesh->mMaterialIndex < f->scene->mNumMaterials &&
                  find_color(f->scene->mMaterials[mesh->mMaterialIndex], &p.color);
    return p;
}

static void walk_part(flattener *f, const part *p, triangle_fn *visit)
{
    for (unsigned i = 0; i < p->mesh->mNumFaces; i++) {
        const struct aiFace *face = &p->mesh->mFaces[i];
        unsigned indices[3];
        dvec3 points[3];

        if (face->mNumIndices != 3)
            continue;
        for (int c = 0; c < 3; c++) {
            indices[c] = face->mIndices[p->is_mirrored ? 2 - c : c];
            points[c] = affine_point(&p->transform, from_assimp(p->mesh->mVertices[indices[c]]));
        }
        double area = dvec3_length(triangle_normal(points[0], points[1], points[2]));
        if (!isfinite(area))
            f->non_finite_count++;
        else if (area > 0)
            visit(f, p, indices, points);
    }
}

static void walk_node(flattener *f, const struct aiNode *node, const affine *parent,
                      triangle_fn *visit)
{
    const struct aiMatrix4x4 *m = &node->mTransformation;
    affine transform = {affine_direction(parent, (dvec3){m->a1, m->b1, m->c1}),
                        affine_direction(parent, (dvec3){m->a2, m->b2, m->c2}),
                        affine_direction(parent, (dvec3){m->a3, m->b3, m->c3}),
                        affine_point(parent, (dvec3){m->a4, m->b4, m->c4})};

    for (unsigned i = 0; i < node->mNumMeshes; i++) {
        if (node->mMeshes[i] >= f->scene->mNumMeshes)
            import_fail("it is damaged: a node uses a mesh that is not there");
        part p = place_mesh(f, f->scene->mMeshes[node->mMeshes[i]], &transform);
        walk_part(f, &p, visit);
    }
    for (unsigned i = 0; i < node->mNumChildren; i++)
        walk_node(f, node->mChildren[i], &transform, visit);
}

/* 3MF always has z up, and an FBX says which axis is. assimp turns COLLADA itself. */
static bool has_z_up(const flattener *f)
{
    enum { Z_AXIS = 2 };
    const struct aiMetadata *data = f->scene->mMetaData;

    for (unsigned i = 0; data && i < data->mNumProperties; i++)
        if (strcmp(data->mKeys[i].data, "UpAxis") == 0 && data->mValues[i].mType == AI_INT32)
            return *(const int32_t *)data->mValues[i].mData == Z_AXIS;
    return f->format == IO_3MF;
}

static void walk_scene(flattener *f, triangle_fn *visit)
{
    static const affine y_up = {.x = {1, 0, 0}, .y = {0, 1, 0}, .z = {0, 0, 1}};
    static const affine z_up = {.x = {1, 0, 0}, .y = {0, 0, -1}, .z = {0, 1, 0}};

    f->non_finite_count = 0;
    if (f->scene->mRootNode)
        walk_node(f, f->scene->mRootNode, has_z_up(f) ? &z_up : &y_up, visit);
}

static void measure_triangle(flattener *f, const part *p, const unsigned indices[3],
                             const dvec3 points[3])
{
    (void)indices;
    if (++f->triangle_count > IO_MAX_TRIANGLES)
        import_fail("it has more than %d triangles", IO_MAX_TRIANGLES);
    for (int c = 0; c < 3; c++)
        bounds_include(&f->box, points[c]);
    f->has_uvs |= p->mesh->mTextureCoords[0] != NULL;
    f->has_colors |= p->has_color || p->mesh->mColors[0];
}

/* glTF's colours are linear, and pictures are shaded on the values that a screen is sent. */
static float shown_channel(const flattener *f, float value)
{
    value = value > 0 ? MIN(value, 1) : 0;
    return is_gltf(f) ? powf(value, 1 / 2.2F) : value;
}

static void store_color(const flattener *f, const part *p, unsigned index, float *rgba)
{
    struct aiColor4D color = p->has_color ? p->color : PLAIN;

    if (p->mesh->mColors[0]) {
        struct aiColor4D own = p->mesh->mColors[0][index];
        bool is_tinted = is_gltf(f) && p->has_color;
        color = is_tinted ? (struct aiColor4D){own.r * color.r, own.g * color.g, own.b * color.b, 1}
                          : own;
    }
    rgba[0] = shown_channel(f, color.r);
    rgba[1] = shown_channel(f, color.g);
    rgba[2] = shown_channel(f, color.b);
    rgba[3] = 1;
}

static void copy_triangle(flattener *f, const part *p, const unsigned indices[3],
                          const dvec3 points[3])
{
    const struct aiMesh *mesh = p->mesh;
    io_mesh *out = &f->corners;

    for (int c = 0; c < 3; c++) {
        size_t corner = out->vertex_count++;
        dvec3 position = dvec3_scale(dvec3_sub(points[c], bounds_centre(&f->box)), f->scale);

        dvec3_store(io_mesh_at(out, IO_POSITION, corner), position);
        /* An STL has only the normal of each facet, which would make every curve look faceted. */
        if (mesh->mNormals && f->format != IO_STL) {
            dvec3 normal = from_assimp(mesh->mNormals[indices[c]]);
            dvec3_store(io_mesh_at(out, IO_NORMAL, corner),
                        dvec3_normalize(affine_direction(&p->normal_transform, normal)));
        }
        if (mesh->mTextureCoords[0])
            memcpy(io_mesh_at(out, IO_UV, corner), &mesh->mTextureCoords[0][indices[c]],
                   io_attribute_size(IO_UV));
        if (f->has_colors)
            store_color(f, p, indices[c], io_mesh_at(out, IO_COLOR, corner));
    }
}

io_mesh flatten_scene(const struct aiScene *scene, io_model_format format)
{
    flattener f = {.scene = scene, .format = format, .box = BOUNDS_EMPTY};

    walk_scene(&f, measure_triangle);
    if (f.triangle_count == 0 && f.non_finite_count > 0)
        import_fail("its triangles have coordinates that are not finite numbers");
    if (f.triangle_count == 0)
        import_fail("it has no triangles with any area (points and lines are not drawn)");
    if (f.non_finite_count > 0)
        import_warn("triangles with coordinates that are not finite numbers are left out (%zu)",
                    f.non_finite_count);

    import_allow(f.triangle_count * BYTES_PER_TRIANGLE);
    f.scale = 2 / dvec3_length(dvec3_sub(f.box.high, f.box.low));
    for (io_attribute a = 0; a < IO_ATTRIBUTES; a++)
        if ((a != IO_UV || f.has_uvs) && (a != IO_COLOR || f.has_colors))
            f.corners.attributes[a] = import_allocate(f.triangle_count * 3, io_attribute_size(a));
    walk_scene(&f, copy_triangle);
    return f.corners;
}
