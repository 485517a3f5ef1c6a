/* framing.h: the view of a shape or a model.
 *
 * The eye stays on the z axis, where p5 has it, and the subject turns. So positions given to a
 * light or a shader mean what they do in a sketch, and lights keep their place beside the viewer.
 */
#pragma once

#include "cli/input.h"
#include "io/mesh.h"

/* What fits a subject into the picture. It depends on the first two, and is otherwise constant. */
typedef struct framing {
    double aspect;                          /* the picture's width over its height */
    bool turns;                             /* as in input_frame */
    double centre_x, centre_y, half_height; /* of the picture, in the world at z = 0 */
    double distance;                        /* of the eye */
    bool has_y_up;                          /* as a model has, unlike a shape */
} framing;

/* `mesh` fits in the unit sphere. NULL stands for a shape, which fills that sphere. */
framing framing_fit(const camera_options *options, const io_mesh *mesh, double aspect, bool turns);

/* Sets the canvas's camera and transform, and returns where the eye is in the subject's space. */
dvec3 framing_apply(const framing *f, const camera_options *options, const input_camera *move,
                    sheen_canvas *canvas);
