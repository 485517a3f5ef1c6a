/* staged_model.c: opaque parts are drawn as they are, on both sides. Translucent triangles follow,
 * sorted from far to near for each frame, and turned to the eye. */
#include "cli/staged_model.h"

#include <stdlib.h>
#include <string.h>

#include "cli/input_driver.h"

static const sheen_wrap WRAPS[IO_WRAPS] = {
    [IO_REPEAT] = SHEEN_REPEAT, [IO_CLAMP] = SHEEN_CLAMP, [IO_MIRROR] = SHEEN_MIRROR};

static bool lack_memory(sheen_error *err)
{
    return input_fail(err, "there is not enough memory for the model");
}

static sheen_mesh *create_mesh(sheen_canvas *canvas, const io_mesh *mesh, bool two_sided,
                               sheen_error *err)
{
    sheen_mesh_desc desc = {.vertex_count = mesh->vertex_count,
                            .positions = mesh->attributes[IO_POSITION],
                            .normals = mesh->attributes[IO_NORMAL],
                            .uvs = mesh->attributes[IO_UV],
                            .colors = mesh->attributes[IO_COLOR],
                            .index_count = mesh->index_count,
                            .indices = mesh->indices,
                            .two_sided = two_sided,
                            .colors_tint_texture = true};

    return sheen_mesh_create(canvas, &desc, err);
}

/* The pixels are needed no longer. */
static sheen_texture *move_texture(sheen_canvas *canvas, io_texture *texture, sheen_error *err)
{
    sheen_texture_desc desc = {.rgba = texture->image.rgba,
                               .width = texture->image.width,
                               .height = texture->image.height,
                               .wrap_x = WRAPS[texture->wrap_x],
                               .wrap_y = WRAPS[texture->wrap_y],
                               .filter = SHEEN_MIPMAP,
                               .flip_y = true};
    sheen_texture *moved = sheen_texture_create(canvas, &desc, err);

    free(texture->image.rgba);
    texture->image.rgba = NULL;
    return moved;
}

bool staged_model_upload(staged_model *model, sheen_canvas *canvas, sheen_error *err)
{
    model->textures = calloc(model->data.texture_count + 1, sizeof(sheen_texture *));
    if (!model->textures)
        return lack_memory(err);
    for (size_t i = 0; i < model->data.texture_count; i++) {
        model->textures[i] = move_texture(canvas, &model->data.textures[i], err);
        if (!model->textures[i])
            return false;
    }
    model->mesh = create_mesh(canvas, &model->data.mesh, true, err);
    return model->mesh;
}

void staged_model_free(staged_model *model)
{
    io_model_free(&model->data);
    free(model->textures);
}

static void use_texture(const staged_model *model, sheen_canvas *canvas, int32_t texture)
{
    sheen_use_texture(canvas, texture == IO_NO_TEXTURE ? model->skin : model->textures[texture]);
}

/* A translucent triangle. */
typedef struct pane {
    double distance;
    uint32_t number;
    int32_t texture;
    bool shows_back;
} pane;

static pane measure_pane(const io_mesh *mesh, size_t number, int32_t texture, dvec3 eye)
{
    const uint32_t *corners = &mesh->indices[3 * number];
    dvec3 a = io_mesh_vector(mesh, IO_POSITION, corners[0]);
    dvec3 b = io_mesh_vector(mesh, IO_POSITION, corners[1]);
    dvec3 c = io_mesh_vector(mesh, IO_POSITION, corners[2]);
    dvec3 to_eye = dvec3_sub(eye, dvec3_scale(dvec3_add(dvec3_add(a, b), c), 1.0 / 3));

    return (pane){dvec3_length(to_eye), (uint32_t)number, texture,
                  dvec3_dot(triangle_normal(a, b, c), to_eye) < 0};
}

static int far_to_near(const void *first, const void *second)
{
    const pane *a = first, *b = second;

    if (a->distance != b->distance)
        return a->distance > b->distance ? -1 : 1;
    return a->number < b->number ? -1 : 1;
}

static void sort_panes(const io_model *data, dvec3 eye, pane *panes)
{
    size_t first = 0, count = 0;

    for (const io_part *part = data->parts; part < data->parts + data->part_count; part++) {
        for (size_t i = 0; part->is_translucent && i < part->triangle_count; i++)
            panes[count++] = measure_pane(&data->mesh, first + i, part->texture, eye);
        first += part->triangle_count;
    }
    qsort(panes, count, sizeof *panes, far_to_near);
}

/* Gives `sorted` one attribute of the panes' corners. */
static bool gather(io_mesh *sorted, const io_mesh *mesh, io_attribute attribute, const pane *panes)
{
    size_t size = io_attribute_size(attribute);

    sorted->attributes[attribute] = reallocarray(NULL, sorted->vertex_count, size);
    for (size_t v = 0; sorted->attributes[attribute] && v < sorted->vertex_count; v++) {
        const pane *p = &panes[v / 3];
        float *value = io_mesh_at(sorted, attribute, v);

        memcpy(value, io_mesh_at(mesh, attribute, mesh->indices[3 * (size_t)p->number + v % 3]),
               size);
        if (attribute == IO_NORMAL && p->shows_back)
            dvec3_store(value, dvec3_scale(dvec3_load(value), -1));
    }
    return sorted->attributes[attribute];
}

static sheen_mesh *create_pane_mesh(sheen_canvas *canvas, const io_mesh *mesh, const pane *panes,
                                    size_t count, sheen_error *err)
{
    io_mesh sorted = {.vertex_count = 3 * count};
    bool gathered = true;

    for (io_attribute a = 0; a < IO_ATTRIBUTES; a++)
        if (mesh->attributes[a])
            gathered &= gather(&sorted, mesh, a, panes) || lack_memory(err);
    sheen_mesh *created = gathered ? create_mesh(canvas, &sorted, false, err) : NULL;
    for (io_attribute a = 0; a < IO_ATTRIBUTES; a++)
        free(sorted.attributes[a]);
    return created;
}

static bool draw_panes(const staged_model *model, sheen_canvas *canvas, dvec3 eye, size_t count,
                       sheen_error *err)
{
    pane *panes = reallocarray(NULL, count, sizeof *panes);

    if (!panes)
        return lack_memory(err);
    sort_panes(&model->data, eye, panes);

    sheen_mesh *mesh = create_pane_mesh(canvas, &model->data.mesh, panes, count, err);
    bool drawn = mesh;

    sheen_depth_write(canvas, false);
    for (size_t first = 0, end = 0; drawn && first < count; first = end) {
        while (end < count && panes[end].texture == panes[first].texture)
            end++;
        use_texture(model, canvas, panes[first].texture);
        sheen_draw_triangles(canvas, mesh, first, end - first);
    }
    sheen_depth_write(canvas, true);
    sheen_mesh_destroy(mesh);
    free(panes);
    return drawn;
}

bool staged_model_draw(const staged_model *model, sheen_canvas *canvas, dvec3 eye, sheen_error *err)
{
    const io_model *data = &model->data;
    size_t first = 0, pane_count = 0;

    for (const io_part *part = data->parts; part < data->parts + data->part_count; part++) {
        if (part->is_translucent) {
            pane_count += part->triangle_count;
        } else {
            use_texture(model, canvas, part->texture);
            sheen_draw_triangles(canvas, model->mesh, first, part->triangle_count);
        }
        first += part->triangle_count;
    }
    return pane_count == 0 || draw_panes(model, canvas, eye, pane_count, err);
}
