// The vertex shader of the normal material.

uniform mat4 uModelViewMatrix, uProjectionMatrix;
uniform mat3 uNormalMatrix;

attribute vec3 aPosition, aNormal;

varying vec3 vNormal; // in eye space

void main()
{
    vNormal = normalize(uNormalMatrix * aNormal);
    gl_Position = uProjectionMatrix * (uModelViewMatrix * vec4(aPosition, 1.0));
}
