// The vertex shader of the p5, lambert and toon materials.
//
// sheen defines UNLIT while lighting is off.

#include "color_vertex.glsl"

uniform mat4 uModelViewMatrix;
uniform mat4 uProjectionMatrix;
uniform mat3 uNormalMatrix;

attribute vec3 aPosition;
attribute vec3 aNormal;

#ifndef UNLIT
// Both in eye space, where the viewer is at the origin.
varying vec3 vPosition;
varying vec3 vNormal;
#endif

void main()
{
    vec4 position = uModelViewMatrix * vec4(aPosition, 1.0);

    gl_Position = uProjectionMatrix * position;
#ifndef UNLIT
    vPosition = position.xyz;
    vNormal = uNormalMatrix * aNormal;
#endif
    passColor();
}
