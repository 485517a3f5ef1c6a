/* program.h: shader programs from bench/shaders, and the uniforms that they have in common. */
#pragma once

#include "mesh.h"

typedef struct program {
    GLuint id;
    GLint model, color; /* set for every object, so looked up once */
} program;

/* Compiles, links and uses a program; or exits with the driver's log. */
program program_load(const char *vertex_file, const char *fragment_file);

/* The rest need the program to be in use. */
GLint program_uniform(const program *shader, const char *name);
void program_set_matrix(const program *shader, const char *name, mat4s value);
void program_set_vector(const program *shader, const char *name, vec3s value);
/* A perspective camera at `eye` that looks at the origin. */
void program_set_camera(const program *shader, vec3s eye, int width, int height);
/* Draws the bound mesh. */
void program_draw(const program *shader, const mesh *shape, mat4s model, vec3s color);
