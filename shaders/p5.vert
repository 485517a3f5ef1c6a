// The vertex shader of the p5 and lambert materials.
//
// sheen defines VERTEX_COLORS for a mesh that has colours, and UNLIT while lighting is off.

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

#ifdef VERTEX_COLORS
attribute vec4 aVertexColor;
varying vec4 vColor;
#endif

void main()
{
    vec4 position = uModelViewMatrix * vec4(aPosition, 1.0);

    gl_Position = uProjectionMatrix * position;
#ifndef UNLIT
    vPosition = position.xyz;
    vNormal = uNormalMatrix * aNormal;
#endif
#ifdef VERTEX_COLORS
    vColor = aVertexColor;
#endif
}
