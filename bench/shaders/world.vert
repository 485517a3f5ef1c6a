#version 100
// Leaves the lighting to the fragment shader, in world space.
uniform mat4 projection, view, model;
attribute vec4 position;
attribute vec3 normal;
varying vec3 point, surface_normal;

void main()
{
    vec4 world = model * position;
    point = world.xyz;
    surface_normal = mat3(model) * normal;
    gl_Position = projection * view * world;
}
