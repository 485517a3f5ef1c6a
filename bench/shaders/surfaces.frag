#version 300 es
// Stores what the lighting needs to know of a surface.
precision highp float;
uniform vec3 color;
in vec3 point, surface_normal;
layout(location = 0) out vec4 stored_point;
layout(location = 1) out vec4 stored_normal;
layout(location = 2) out vec4 stored_color;

void main()
{
    stored_point = vec4(point, 1.0);
    stored_normal = vec4(normalize(surface_normal), 0.0);
    stored_color = vec4(color, 1.0);
}
