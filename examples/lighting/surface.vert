// The vertex shader for every step of docs/lighting.md. It finds the three directions that lighting
// depends on, in eye space, where the viewer is at the origin.

uniform mat4 uViewMatrix, uModelViewMatrix, uProjectionMatrix;
uniform mat3 uNormalMatrix;
uniform vec4 lightPosition;

attribute vec3 aPosition, aNormal;

varying vec3 vNormal, vToLight, vToViewer;

void main()
{
    vec4 position = uModelViewMatrix * vec4(aPosition, 1.0);

    vNormal = uNormalMatrix * aNormal;
    vToLight = (uViewMatrix * lightPosition - position).xyz;
    vToViewer = -position.xyz;
    gl_Position = uProjectionMatrix * position;
}
