// The gouraud material: Phong's model for each vertex, blended across each triangle. It is cheap,
// but misses a highlight that falls between vertices.

#include "color_vertex.glsl"
#include "phong.glsl"

uniform mat4 uModelViewMatrix;
uniform mat4 uProjectionMatrix;
uniform mat3 uNormalMatrix;

attribute vec3 aPosition;
attribute vec3 aNormal;

varying vec3 vLight;

void main()
{
    vec4 position = uModelViewMatrix * vec4(aPosition, 1.0);

    vLight = phong(position.xyz, uNormalMatrix * aNormal);
    gl_Position = uProjectionMatrix * position;
    passColor();
}
