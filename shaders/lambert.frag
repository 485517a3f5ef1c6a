// The lambert material: a matte surface, which looks the same from every side. Use it with p5.vert.
//
//     colour = fill * (ambient + diffuse)

precision highp float;

#include "color_fragment.glsl"
#include "lights.glsl"

uniform vec4 uMaterialColor;

varying vec3 vPosition;
varying vec3 vNormal;

vec3 diffuse = vec3(0.0);

// Lambert's law: light that arrives at a slant is spread over more of the surface.
void addLight(Light light)
{
    diffuse += light.color * light.strength * max(dot(light.direction, normalize(vNormal)), 0.0);
}

void main()
{
    vec3 ambient = visitLights(vPosition);

    gl_FragColor = surfaceColor(uMaterialColor) * vec4(ambient + diffuse, 1.0);
}
