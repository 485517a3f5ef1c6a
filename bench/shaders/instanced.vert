#version 300 es
// Each instance tumbles about its own centre, and starts at an angle that its number gives it.
uniform mat4 projection, view;
uniform float seconds;
in vec3 position, normal;
layout(location = 3) in vec3 center;
layout(location = 4) in vec3 color;
out vec3 point, surface_normal;
flat out vec3 surface_color;

vec3 turn(vec3 v, float angle)
{
    const vec3 axis = normalize(vec3(1.0, 2.0, 0.5));
    return mix(dot(axis, v) * axis, v, cos(angle)) + cross(axis, v) * sin(angle);
}

void main()
{
    float angle = seconds + 0.1 * float(gl_InstanceID & 63);
    point = center + turn(0.04 * position, angle);
    surface_normal = turn(normal, angle);
    surface_color = color;
    gl_Position = projection * view * vec4(point, 1.0);
}
