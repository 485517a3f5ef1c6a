/* arrange.h: placing and colouring objects, the same way in every process. */
#pragma once

#include <cglm/struct.h>

/* A point in the box from -extent to extent, the next of a fixed sequence. */
vec3s random_point(vec3s extent);
vec3s random_color(void);

/* A point that circles the y axis. */
vec3s orbit(float angle, float radius, float height);

/* A model matrix that scales, turns about a slanted axis and moves. */
mat4s place(vec3s position, float scale, float angle);

/* The model matrix that lays the square flat, reaching `half_size` from the origin. */
mat4s place_floor(float half_size);
