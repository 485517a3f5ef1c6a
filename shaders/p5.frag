// The p5 material: the picture that p5.js gives. It is Phong's model, with separate colours for
// ambient light, highlights and emission, and a rough imitation of metal.
//
// sheen defines UNLIT while lighting is off.

precision highp float;

#include "color_fragment.glsl"

uniform vec4 uMaterialColor;

#ifdef UNLIT

vec3 shade(vec3 base)
{
    return base;
}

#else

#include "lights.glsl"

const float DIFFUSE_FACTOR = 0.73;
const float SPECULAR_FACTOR = 2.0;

uniform bool uHasSetAmbient, uSpecular;
uniform vec4 uAmbientMatColor, uSpecularMatColor, uEmissiveMatColor;
uniform float uShininess, uMetallic;

varying vec3 vPosition;
varying vec3 vNormal;

vec3 normal = vec3(0.0);
vec3 mirrored = vec3(0.0); // the line of sight, after bouncing off the surface
vec3 diffuse = vec3(0.0);
vec3 specular = vec3(0.0);

// A highlight is brightest where the mirrored line of sight points at the light.
void addLight(Light light)
{
    diffuse += light.color * (max(dot(light.direction, normal), 0.0) * light.strength);
    if (uSpecular) {
        float s = pow(max(dot(light.direction, mirrored), 0.0), uShininess);
        // p5 applies the falloff twice to a point light's highlight.
        float strength = light.isPoint ? light.strength * light.strength : light.strength;

        specular += light.color * light.specularColor * (s * strength);
    }
}

vec3 shade(vec3 base)
{
    normal = normalize(vNormal);
    mirrored = reflect(normalize(vPosition), normal);

    vec3 ambient = visitLights(vPosition);
    vec3 diffuseColor = base * (DIFFUSE_FACTOR * mix(1.0, 0.1, uMetallic));
    vec3 specularColor = uSpecularMatColor.rgb * (SPECULAR_FACTOR * mix(1.0, 0.4, uMetallic));
    vec3 ambientColor = uHasSetAmbient ? uAmbientMatColor.rgb : base;

    return diffuse * diffuseColor + specular * specularColor +
           (ambient * ambientColor + uEmissiveMatColor.rgb);
}

#endif

void main()
{
    vec4 color = surfaceColor(uMaterialColor);

    gl_FragColor = vec4(shade(color.rgb), color.a);
}
