#version 100
precision highp float;
uniform vec3 color;
varying vec3 surface_normal, to_light, to_eye;

void main()
{
    vec3 n = normalize(surface_normal), l = normalize(to_light);
    vec3 halfway = normalize(l + normalize(to_eye));
    float diffuse = max(dot(n, l), 0.0);
    float specular = pow(max(dot(n, halfway), 0.0), 40.0);
    gl_FragColor = vec4(color * (0.1 + diffuse) + 0.6 * specular, 1.0);
}
