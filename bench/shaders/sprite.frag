#version 100
precision highp float;
uniform highp sampler2D image;
varying vec3 tint;
varying vec2 texel;

void main()
{
    vec4 color = texture2D(image, texel);
    gl_FragColor = vec4(color.rgb * tint, 1.0) * color.a;
}
