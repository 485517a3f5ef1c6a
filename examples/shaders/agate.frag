// Bands of stone, with the uniforms of The Book of Shaders and glslViewer.
//
//     sheen render examples/shaders/agate.frag -o agate.png

precision highp float;

#include "noise.glsl"

uniform vec2 u_resolution;
uniform float u_time;

void main()
{
    vec2 p = 2.0 * gl_FragCoord.xy / u_resolution.y;
    vec2 drift = vec2(clouds(p + 0.05 * u_time), clouds(p + 7.3));
    float depth = clouds(0.7 * p + 1.3 * drift);

    vec3 hue = 0.5 + 0.42 * cos(8.0 * depth + vec3(0.0, 0.9, 1.6));
    float band = 0.85 + 0.15 * sin(110.0 * depth);

    gl_FragColor = vec4(hue * band, 1.0);
}
