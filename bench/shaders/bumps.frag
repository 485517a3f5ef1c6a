#version 100
// A sliding floor with a colour map and a normal map.
precision highp float;
uniform highp sampler2D color_map, normal_map;
uniform vec3 light, eye;
uniform float seconds;
varying vec3 point, surface_normal;

void main()
{
    vec2 uv = 0.25 * point.xz + 0.05 * seconds;
    vec3 up = normalize(surface_normal), tangent = vec3(1.0, 0.0, 0.0);
    vec3 bump = 2.0 * texture2D(normal_map, uv).xyz - 1.0;
    vec3 n = normalize(mat3(tangent, cross(tangent, up), up) * bump);

    vec3 l = normalize(light - point), halfway = normalize(l + normalize(eye - point));
    float diffuse = max(dot(n, l), 0.0);
    float specular = pow(max(dot(n, halfway), 0.0), 24.0);
    gl_FragColor = vec4(texture2D(color_map, uv).rgb * (0.15 + diffuse) + 0.3 * specular, 1.0);
}
