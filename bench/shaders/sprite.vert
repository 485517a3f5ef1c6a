#version 100
uniform vec3 half_size;
uniform float seconds;
attribute vec3 position; // the sprite's centre, and the phase of its drift
attribute vec3 normal;   // its tint
attribute vec2 uv;
varying vec3 tint;
varying vec2 texel;

void main()
{
    float phase = position.z + seconds;
    vec2 center = position.xy + 0.02 * vec2(cos(phase), sin(phase));
    tint = normal;
    texel = uv;
    gl_Position = vec4(center + (2.0 * uv - 1.0) * half_size.xy, 0.0, 1.0);
}
