/* scene.c: the camera stays where p5 has it and the subject turns, so that positions given to a
 * shader mean what they do in a sketch. */
#include "cli/scene.h"

#include <sleef.h>
#include <stdio.h>

/* The subject's unit sphere is drawn with this radius, this far from the eye. */
static const double RADIUS = 200, DISTANCE = 800;

/* The picture's size over the subject's, in the direction where that is least. */
static const double MARGIN = 1.14;

/* Degrees to the right, and above. */
static const double YAW = 37, PITCH = 23;

/* A strong light from the upper left, which is the one that single-light shaders get, a cool one
 * from the right, and one from behind that draws the outline. */
static void set_lights_and_surface(sheen_canvas *canvas)
{
    sheen_background(canvas, sheen_rgb(228, 231, 236));
    sheen_ambient_light(canvas, sheen_gray(58));
    sheen_specular_color(canvas, sheen_gray(235));
    sheen_directional_light(canvas, sheen_rgb(205, 202, 196), sheen_xyz(0.26F, 0.5F, -0.83F));
    sheen_specular_color(canvas, sheen_gray(40));
    sheen_directional_light(canvas, sheen_rgb(56, 64, 84), sheen_xyz(-0.85F, -0.15F, -0.5F));
    sheen_directional_light(canvas, sheen_gray(70), sheen_xyz(-0.55F, 0.5F, 0.67F));
    sheen_fill(canvas, sheen_rgb(228, 146, 92));
    sheen_specular_material(canvas, sheen_gray(90));
    sheen_shininess(canvas, 40);
}

/* From the subject's space to the world's. `down` is 1 if its y points down, and -1 if up. */
static affine three_quarter_pose(double down, const input_camera *camera)
{
    __auto_type yaw = Sleef_cinz_sincospid1_u05purec((YAW + camera->yaw) / 180);
    __auto_type pitch = Sleef_cinz_sincospid1_u05purec((PITCH + camera->pitch) / 180);
    dvec3 x = {yaw.y, yaw.x * pitch.x, yaw.x * pitch.y};
    dvec3 y = {0, pitch.y, -pitch.x};
    dvec3 z = {-yaw.x, yaw.y * pitch.x, yaw.y * pitch.y};

    return (affine){.x = dvec3_scale(x, RADIUS),
                    .y = dvec3_scale(y, RADIUS * down),
                    .z = dvec3_scale(z, RADIUS)};
}

static void apply_pose(sheen_canvas *canvas, const affine *pose)
{
    float matrix[16] = {[15] = 1};

    dvec3_store(&matrix[0], pose->x);
    dvec3_store(&matrix[4], pose->y);
    dvec3_store(&matrix[8], pose->z);
    dvec3_store(&matrix[12], pose->origin);
    sheen_apply_matrix(canvas, matrix);
}

/* Zooms to show what lies within these slopes of the line of sight. */
static void zoom_to(sheen_canvas *canvas, double aspect, double slope_x, double slope_y)
{
    double z_near = DISTANCE - 2 * RADIUS, z_far = DISTANCE + 2 * RADIUS;
    float half_height = (float)(MAX(slope_y, slope_x / aspect) * MARGIN * z_near);
    float half_width = (float)(half_height * aspect);

    sheen_frustum(canvas, -half_width, half_width, -half_height, half_height, (float)z_near,
                  (float)z_far);
}

void scene_draw_shape(sheen_canvas *canvas, double aspect, const input_frame *frame,
                      const shape *subject)
{
    affine pose = three_quarter_pose(1, &frame->camera);
    double slope = RADIUS / sqrt(DISTANCE * DISTANCE - RADIUS * RADIUS);

    set_lights_and_surface(canvas);
    zoom_to(canvas, aspect, slope, slope);
    apply_pose(canvas, &pose);
    subject->draw(canvas);
}

/* The bounds of the slopes at which the eye sees the mesh's vertices. */
static bounds outline_of(const io_mesh *mesh, const affine *pose)
{
    bounds outline = BOUNDS_EMPTY;

    for (size_t v = 0; v < mesh->vertex_count; v++) {
        dvec3 p = affine_point(pose, io_mesh_vector(mesh, IO_POSITION, v));
        bounds_include(&outline, dvec3_scale((dvec3){p.x, p.y, 0}, 1 / (DISTANCE - p.z)));
    }
    return outline;
}

/* Moves the mesh to the middle of the picture, and zooms until it fills it. */
static affine frame_mesh(sheen_canvas *canvas, double aspect, const input_frame *frame,
                         const io_mesh *mesh)
{
    affine pose = three_quarter_pose(-1, &frame->camera);
    bounds outline = outline_of(mesh, &pose);

    pose.origin = dvec3_scale(bounds_centre(&outline), -DISTANCE);
    outline = outline_of(mesh, &pose);
    zoom_to(canvas, aspect, MAX(-outline.low.x, outline.high.x),
            MAX(-outline.low.y, outline.high.y));
    return pose;
}

/* A pose only turns and scales, so its transpose undoes it but for the scale. */
static dvec3 eye_seen_from(const affine *pose)
{
    dvec3 eye = dvec3_sub((dvec3){0, 0, DISTANCE}, pose->origin);
    dvec3 turned = {dvec3_dot(eye, pose->x), dvec3_dot(eye, pose->y), dvec3_dot(eye, pose->z)};

    return dvec3_scale(turned, 1 / (RADIUS * RADIUS));
}

bool scene_draw_model(sheen_canvas *canvas, double aspect, const input_frame *frame, io_mesh *mesh,
                      sheen_error *err)
{
    affine pose = frame_mesh(canvas, aspect, frame, mesh);

    if (!io_mesh_face_eye(mesh, eye_seen_from(&pose))) {
        snprintf(err->message, sizeof err->message, "there is not enough memory for the model");
        return false;
    }
    sheen_mesh_desc desc = {.vertex_count = mesh->vertex_count,
                            .positions = mesh->attributes[IO_POSITION],
                            .normals = mesh->attributes[IO_NORMAL],
                            .uvs = mesh->attributes[IO_UV],
                            .colors = mesh->attributes[IO_COLOR],
                            .index_count = mesh->index_count,
                            .indices = mesh->indices};
    sheen_mesh *copy = sheen_mesh_create(canvas, &desc, err);
    if (!copy)
        return false;
    set_lights_and_surface(canvas);
    apply_pose(canvas, &pose);
    sheen_draw_mesh(canvas, copy);
    sheen_mesh_destroy(copy);
    return true;
}
