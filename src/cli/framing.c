#include "cli/framing.h"

#include <sleef.h>

/* The subject's unit sphere has this radius in the world. */
static const double RADIUS = 200;

/* The picture's size over the subject's, in the direction where that is least. */
static const double MARGIN = 1.14;

/* Of an orthographic view: for its highlights, and for which side of a triangle it sees. */
static const double FLAT_DISTANCE = 800, FAR_AWAY = 1e9;

typedef struct turn {
    double sin, cos;
} turn;

/* The C library's sine differs between CPUs. */
static turn turn_of(double degrees)
{
    __auto_type result = Sleef_cinz_sincospid1_u05purec(degrees / 180);

    return (turn){result.x, result.y};
}

/* From the subject's space to the world's, where y points down. */
static affine pose_at(double yaw_degrees, double pitch_degrees, bool has_y_up)
{
    turn yaw = turn_of(yaw_degrees), pitch = turn_of(pitch_degrees);
    dvec3 x = {yaw.cos, yaw.sin * pitch.sin, yaw.sin * pitch.cos};
    dvec3 y = {0, pitch.cos, -pitch.sin};
    dvec3 z = {-yaw.sin, yaw.cos * pitch.sin, yaw.cos * pitch.cos};

    return (affine){.x = dvec3_scale(x, RADIUS),
                    .y = dvec3_scale(y, has_y_up ? -RADIUS : RADIUS),
                    .z = dvec3_scale(z, RADIUS)};
}

static dvec3 transposed_direction(const affine *pose, dvec3 v)
{
    return (dvec3){dvec3_dot(v, pose->x), dvec3_dot(v, pose->y), dvec3_dot(v, pose->z)};
}

/* The greatest dot product of a direction in the world with any point of the subject. */
static double reach(const io_mesh *mesh, const affine *pose, bool turns, dvec3 direction)
{
    dvec3 d = transposed_direction(pose, direction);
    double level = d.x * d.x + d.z * d.z, most = -INFINITY;

    if (!mesh)
        return dvec3_length(d);
    for (size_t v = 0; v < mesh->vertex_count; v++) {
        dvec3 p = io_mesh_vector(mesh, IO_POSITION, v);

        most =
            MAX(most, turns ? p.y * d.y + sqrt((p.x * p.x + p.z * p.z) * level) : dvec3_dot(p, d));
    }
    return most;
}

/* The tangent of half the field of view. */
static double slope_of(const camera_options *options)
{
    turn half = turn_of(options->fov / 2);

    return options->is_orthographic ? 0 : half.sin / half.cos;
}

/* Four planes, slanted as the view's sides but for the margin, close in until each touches. */
framing framing_fit(const camera_options *options, const io_mesh *mesh, double aspect, bool turns)
{
    affine pose = pose_at(options->yaw, options->pitch, mesh);
    double slope = slope_of(options), slant_y = slope / MARGIN, slant_x = slant_y * aspect;
    double left = reach(mesh, &pose, turns, (dvec3){-1, 0, slant_x});
    double right = reach(mesh, &pose, turns, (dvec3){1, 0, slant_x});
    double top = reach(mesh, &pose, turns, (dvec3){0, -1, slant_y});
    double bottom = reach(mesh, &pose, turns, (dvec3){0, 1, slant_y});
    double half_height = MAX((top + bottom) / 2, (left + right) / 2 / aspect) * MARGIN;

    half_height = MAX(half_height, RADIUS / 1000); /* a thin model may be seen end on */
    return (framing){.aspect = aspect,
                     .turns = turns,
                     .centre_x = (right - left) / 2,
                     .centre_y = (bottom - top) / 2,
                     .half_height = half_height,
                     .distance = slope > 0 ? half_height / slope : FLAT_DISTANCE,
                     .has_y_up = mesh};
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

/* The depths leave room for a vertex shader that moves the surface. */
static void project(const framing *f, bool is_orthographic, double half_height,
                    sheen_canvas *canvas)
{
    double z_near = MAX(f->distance - 2 * RADIUS, f->distance / 100);
    double z_far = f->distance + 2 * RADIUS;
    double y = is_orthographic ? half_height : half_height * z_near / f->distance;
    double x = y * f->aspect;

    sheen_camera(canvas, sheen_xyz(0, 0, (float)f->distance), (sheen_vec3){0}, (sheen_vec3){0});
    (is_orthographic ? sheen_ortho : sheen_frustum)(canvas, (float)-x, (float)x, (float)-y,
                                                    (float)y, (float)z_near, (float)z_far);
}

/* Zooming narrows the view and leaves the eye where it is, so that nothing is cut away. */
dvec3 framing_apply(const framing *f, const camera_options *options, const input_camera *move,
                    sheen_canvas *canvas)
{
    double half_height = f->half_height / options->zoom / Sleef_cinz_exp2d1_u10purec(move->zoom);
    affine pose = pose_at(options->yaw + move->yaw, options->pitch + move->pitch, f->has_y_up);
    dvec3 eye = {0, 0, options->is_orthographic ? FAR_AWAY : f->distance};

    pose.origin = (dvec3){2 * half_height * move->pan_x - f->centre_x,
                          2 * half_height * move->pan_y - f->centre_y, 0};
    project(f, options->is_orthographic, half_height, canvas);
    apply_pose(canvas, &pose);
    /* A pose only turns and scales, so its transpose undoes it but for the scale. */
    return dvec3_scale(transposed_direction(&pose, dvec3_sub(eye, pose.origin)),
                       1 / (RADIUS * RADIUS));
}
