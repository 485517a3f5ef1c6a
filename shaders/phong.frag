// The phong material: Phong's model for each pixel, tinted by the surface's colour.

precision highp float;

#include "color_fragment.glsl"
#include "phong.glsl"

uniform vec4 uMaterialColor;

varying vec3 vPosition;
varying vec3 vNormal;

void main()
{
    gl_FragColor = surfaceColor(uMaterialColor) * vec4(phong(vPosition, vNormal), 1.0);
}
