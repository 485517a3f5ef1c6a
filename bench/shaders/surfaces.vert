#version 300 es
// The first pass of deferred shading, in world space.
uniform mat4 projection, view, model;
in vec4 position;
in vec3 normal;
out vec3 point, surface_normal;

void main()
{
    vec4 world = model * position;
    point = world.xyz;
    surface_normal = mat3(model) * normal;
    gl_Position = projection * view * world;
}
