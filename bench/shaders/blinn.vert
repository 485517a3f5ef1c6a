#version 100
// Lighting vectors in eye space, with the matrices multiplied here, as most programs do.
uniform mat4 projection, view, model;
uniform vec3 light;
attribute vec4 position;
attribute vec3 normal;
varying vec3 surface_normal, to_light, to_eye;

void main()
{
    mat4 model_view = view * model;
    vec4 point = model_view * position;
    surface_normal = normalize(mat3(model_view) * normal);
    to_light = normalize((view * vec4(light, 1.0) - point).xyz);
    to_eye = normalize(-point.xyz);
    gl_Position = projection * point;
}
