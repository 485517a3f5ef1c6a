#version 300 es
// Blinn-Phong reflection of point lights, from the surface that the first pass left at this pixel.
precision highp float;
const int LIGHT_COUNT = 16;
struct Light {
    vec3 position, color;
};
layout(std140) uniform Lights {
    Light lights[LIGHT_COUNT];
};
uniform highp sampler2D points, normals, colors;
uniform vec3 eye;
out vec4 result;

void main()
{
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 point = texelFetch(points, pixel, 0).xyz, n = texelFetch(normals, pixel, 0).xyz;
    vec3 color = texelFetch(colors, pixel, 0).rgb, to_eye = normalize(eye - point);
    vec3 sum = 0.05 * color;
    for (int i = 0; i < LIGHT_COUNT; i++) {
        vec3 offset = lights[i].position - point, l = normalize(offset);
        float diffuse = max(dot(n, l), 0.0);
        float specular = pow(max(dot(n, normalize(l + to_eye)), 0.0), 32.0);
        sum += lights[i].color * (color * diffuse + specular) / (0.5 + 0.2 * dot(offset, offset));
    }
    result = vec4(sum / (1.0 + sum), 1.0);
}
