#version 100
// Phong reflection from five point lights that fade with distance.
precision highp float;
const int LIGHT_COUNT = 5;
uniform vec3 lights[LIGHT_COUNT], light_colors[LIGHT_COUNT];
uniform vec3 color, eye;
varying vec3 point, surface_normal;

void main()
{
    vec3 n = normalize(surface_normal), to_eye = normalize(eye - point);
    vec3 sum = 0.08 * color;
    for (int i = 0; i < LIGHT_COUNT; i++) {
        vec3 offset = lights[i] - point;
        float reach = length(offset);
        vec3 l = offset / reach;
        float diffuse = max(dot(n, l), 0.0);
        float specular = pow(max(dot(reflect(-l, n), to_eye), 0.0), 32.0);
        sum += light_colors[i] * (color * diffuse + specular) / (1.0 + 0.002 * reach * reach);
    }
    gl_FragColor = vec4(sum, 1.0);
}
