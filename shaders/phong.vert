// The vertex shader of the phong material.

#include "color_vertex.glsl"

uniform mat4 uModelViewMatrix;
uniform mat4 uProjectionMatrix;
uniform mat3 uNormalMatrix;

attribute vec3 aPosition;
attribute vec3 aNormal;

// Both in eye space, where the viewer is at the origin.
varying vec3 vPosition;
varying vec3 vNormal;

void main()
{
    vPosition = (uModelViewMatrix * vec4(aPosition, 1.0)).xyz;
    vNormal = normalize(uNormalMatrix * aNormal);
    gl_Position = uProjectionMatrix * vec4(vPosition, 1.0);
    passColor();
}
