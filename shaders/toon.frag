// The toon material: light falls in flat bands, with hard highlights. Use it with p5.vert.

#extension GL_OES_standard_derivatives : enable

precision highp float;

#include "color_fragment.glsl"
#include "lights.glsl"

const float DIFFUSE_FACTOR = 0.73; // as in p5

uniform vec4 uMaterialColor;
uniform float uBands; // sheen starts it at 3
uniform bool uSpecular;
uniform float uShininess;

varying vec3 vPosition;
varying vec3 vNormal;

vec3 diffuse = vec3(0.0);
float specular = 0.0;

float brightness(vec3 color)
{
    return max(color.r, max(color.g, color.b));
}

void addLight(Light light)
{
    vec3 normal = normalize(vNormal), mirrored = reflect(normalize(vPosition), normal);

    diffuse += light.color * light.strength * max(dot(light.direction, normal), 0.0);
    if (uSpecular) {
        specular += brightness(light.color * light.specularColor) * light.strength *
                    pow(max(dot(light.direction, mirrored), 0.0), uShininess);
    }
}

// Rounds to a whole number, but blends across one pixel at each step so that its edge is smooth.
float stairs(float x)
{
    return floor(x) + clamp((fract(x) - 0.5) / max(fwidth(x), 1e-6) + 0.5, 0.0, 1.0);
}

void main()
{
    vec4 color = surfaceColor(uMaterialColor);
    vec3 ambient = visitLights(vPosition);
    float level = max(brightness(diffuse), 1e-6);
    vec3 banded = DIFFUSE_FACTOR * diffuse / level * stairs(level * uBands) / uBands;
    float highlight = 0.5 * stairs(min(2.0 * specular, 1.0));

    gl_FragColor = vec4(color.rgb * (ambient + banded) + highlight * color.a, color.a);
}
