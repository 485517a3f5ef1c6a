// The fragment shader of the gouraud material, whose lighting is done by gouraud.vert.

precision highp float;

#include "color_fragment.glsl"

uniform vec4 uMaterialColor;

varying vec3 vLight;

void main()
{
    gl_FragColor = surfaceColor(uMaterialColor) * vec4(vLight, 1.0);
}
