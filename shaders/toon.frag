// The toon material: each light falls in flat bands, with a hard highlight. Use it with p5.vert.

#extension GL_OES_standard_derivatives : enable

precision highp float;

#include "color_fragment.glsl"
#include "lights.glsl"

uniform vec4 uMaterialColor;
uniform float uBands; // sheen starts it at 3
uniform bool uSpecular;
uniform float uShininess;

varying vec3 vPosition;
varying vec3 vNormal;

vec3 diffuse = vec3(0.0);
vec3 specular = vec3(0.0);

// Rounds to a whole number, but blends across one pixel at each step so that its edge is smooth.
float stairs(float x)
{
    float nearest = floor(x) + 0.5;

    return floor(x) + clamp((x - nearest) / max(fwidth(x), 1e-6) + 0.5, 0.0, 1.0);
}

void addLight(Light light)
{
    vec3 normal = normalize(vNormal), mirrored = reflect(normalize(vPosition), normal);
    float facing = max(dot(light.direction, normal), 0.0) * light.strength;

    diffuse += light.color * stairs(facing * uBands) / uBands;
    if (uSpecular) {
        float s = pow(max(dot(light.direction, mirrored), 0.0), uShininess) * light.strength;

        specular += light.color * light.specularColor * stairs(s);
    }
}

void main()
{
    vec4 color = surfaceColor(uMaterialColor);
    vec3 ambient = visitLights(vPosition);

    gl_FragColor = vec4(color.rgb * (ambient + diffuse) + 0.5 * specular * color.a, color.a);
}
