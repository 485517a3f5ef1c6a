#version 300 es
// Blinn-Phong reflection from one distant light.
precision highp float;
uniform vec3 eye;
in vec3 point, surface_normal;
flat in vec3 surface_color;
out vec4 result;

void main()
{
    const vec3 to_light = normalize(vec3(3.0, 5.0, 8.0));
    vec3 n = normalize(surface_normal), halfway = normalize(to_light + normalize(eye - point));
    float diffuse = max(dot(n, to_light), 0.0), specular = pow(max(dot(n, halfway), 0.0), 32.0);
    result = vec4(surface_color * (0.15 + diffuse) + 0.4 * specular, 1.0);
}
