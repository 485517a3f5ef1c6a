// The vertex shader of the blinn material. It finds the three directions that lighting depends on,
// in eye space, where the viewer is at the origin.

#include "color_vertex.glsl"

uniform mat4 modelMatrix, viewMatrix, projectionMatrix;
uniform vec4 lightPosition; // in world space

attribute vec4 vertexPosition;
attribute vec3 vertexNormal;

varying vec3 vNormal, vToLight, vToViewer;

void main()
{
    mat4 toEyeSpace = viewMatrix * modelMatrix;
    vec4 surface = toEyeSpace * vertexPosition;

    // The simple way to turn a normal. It is exact only if the shape is scaled alike on every axis.
    vNormal = normalize(mat3(toEyeSpace) * vertexNormal);
    vToLight = normalize((viewMatrix * lightPosition - surface).xyz);
    vToViewer = normalize(-surface.xyz);
    gl_Position = projectionMatrix * toEyeSpace * vertexPosition;
    passColor();
}
