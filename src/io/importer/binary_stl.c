#include "io/importer/binary_stl.h"

#include <string.h>

#include "io/importer/process.h"

enum { TITLE_SIZE = 80, HEADER_SIZE = 84, COLOR_FLAG = 1 << 15 };

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "a facet is read as it lies");

typedef struct __attribute__((packed, may_alias)) facet {
    float normal[3], corners[9];
    uint16_t color;
} facet;

/* Binary files too may begin with "solid", but their count of triangles has a zero byte. */
bool is_binary_stl(const contents *file)
{
    bool is_utf16 = memmem(file->bytes, MIN(file->size, 16), "s\0o\0l\0i\0d", 9);

    return !is_utf16 && memchr(file->bytes, 0, MIN(file->size, HEADER_SIZE));
}

size_t binary_stl_size(const contents *file)
{
    return HEADER_SIZE + sizeof(facet) * little_endian_at(file, TITLE_SIZE);
}

static float channel(uint16_t color, int index)
{
    return (float)(color >> 5 * index & 31) / 31;
}

/* Materialise's programs give a default colour in the title, and flag the facets that take it.
 * Others flag the facets that have a colour of their own, and put its channels the other way. */
static struct aiColor4D color_of(uint16_t color, const uint8_t *title_color)
{
    bool is_flagged = color & COLOR_FLAG;

    if (title_color && is_flagged)
        return (struct aiColor4D){title_color[0] / 255.0F, title_color[1] / 255.0F,
                                  title_color[2] / 255.0F, 1};
    if (title_color)
        return (struct aiColor4D){channel(color, 0), channel(color, 1), channel(color, 2), 1};
    if (is_flagged)
        return (struct aiColor4D){channel(color, 2), channel(color, 1), channel(color, 0), 1};
    return (struct aiColor4D){0.8F, 0.8F, 0.8F, 1};
}

static void read_colors(const contents *file, const facet *facets, struct aiMesh *mesh)
{
    const char *mark = memmem(file->bytes, TITLE_SIZE - 3, "COLOR=", strlen("COLOR="));
    const uint8_t *title_color = mark ? (const uint8_t *)mark + strlen("COLOR=") : NULL;
    unsigned any_bits = 0;

    for (size_t i = 0; i < mesh->mNumFaces; i++)
        any_bits |= facets[i].color;
    /* Some programs write such a title and leave the facets zero; others fill them with text. */
    if (!(title_color ? any_bits : any_bits & COLOR_FLAG))
        return;
    mesh->mColors[0] = import_allocate(mesh->mNumVertices, sizeof(struct aiColor4D));
    for (unsigned v = 0; v < mesh->mNumVertices; v++)
        mesh->mColors[0][v] = color_of(facets[v / 3].color, title_color);
}

const struct aiScene *read_binary_stl(const contents *file)
{
    static struct aiMesh mesh, *meshes = &mesh;
    static unsigned mesh_number;
    static struct aiNode root = {.mTransformation = {.a1 = 1, .b2 = 1, .c3 = 1, .d4 = 1},
                                 .mNumMeshes = 1,
                                 .mMeshes = &mesh_number};
    static const struct aiScene scene = {.mRootNode = &root, .mNumMeshes = 1, .mMeshes = &meshes};
    const facet *facets = (const facet *)(file->bytes + HEADER_SIZE);

    mesh.mNumFaces = (unsigned)little_endian_at(file, TITLE_SIZE);
    mesh.mNumVertices = 3 * mesh.mNumFaces;
    mesh.mVertices = import_allocate(mesh.mNumVertices, sizeof *mesh.mVertices);
    for (size_t i = 0; i < mesh.mNumFaces; i++)
        memcpy(&mesh.mVertices[3 * i], facets[i].corners, sizeof facets[i].corners);
    read_colors(file, facets, &mesh);
    return &scene;
}
