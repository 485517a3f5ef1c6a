#version 100
// One distant light, with shadow edges softened over four samples of its depth map.
precision highp float;
uniform highp sampler2D shadow_map;
uniform mat4 light_matrix;
uniform float texel_size;
uniform vec3 color, eye, to_light;
varying vec3 point, surface_normal;

float lit_at(vec3 in_map, float x, float y)
{
    return step(in_map.z, texture2D(shadow_map, in_map.xy + texel_size * vec2(x, y)).r);
}

void main()
{
    vec3 n = normalize(surface_normal);
    // Stepping off the surface keeps it from shadowing itself.
    vec3 in_map = 0.5 * (light_matrix * vec4(point + 0.05 * n, 1.0)).xyz + 0.5;
    float lit = 0.25 * (lit_at(in_map, -0.5, -0.5) + lit_at(in_map, 0.5, -0.5) +
                        lit_at(in_map, -0.5, 0.5) + lit_at(in_map, 0.5, 0.5));
    if (any(greaterThan(abs(in_map - 0.5), vec3(0.5))))
        lit = 1.0;

    vec3 halfway = normalize(to_light + normalize(eye - point));
    float diffuse = max(dot(n, to_light), 0.0);
    float specular = pow(max(dot(n, halfway), 0.0), 40.0);
    gl_FragColor = vec4(0.2 * color + lit * (0.8 * color * diffuse + 0.3 * specular), 1.0);
}
