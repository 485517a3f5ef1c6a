// Phong's model in its plainest form. The phong material works it out for each pixel, and the
// gouraud material for each vertex.
//
//     light = ambient + uDiffuseFactor * diffuse + uSpecularFactor * specular

#include "lights.glsl"

// sheen starts both at 1. p5's own are 0.73 and 2.
uniform float uDiffuseFactor, uSpecularFactor;

uniform bool uSpecular; // whether there are highlights at all
uniform float uShininess;

vec3 normal = vec3(0.0);
vec3 mirrored = vec3(0.0); // the line of sight, after bouncing off the surface
vec3 reflected = vec3(0.0);

// A highlight is brightest where the mirrored line of sight points at the light.
void addLight(Light light)
{
    vec3 sent = uDiffuseFactor * light.color * max(dot(light.direction, normal), 0.0);

    if (uSpecular) {
        sent += uSpecularFactor * light.specularColor *
                pow(max(dot(light.direction, mirrored), 0.0), uShininess);
    }
    reflected += light.strength * sent;
}

// What a white surface sends to the viewer. Both vectors are in eye space.
vec3 phong(vec3 position, vec3 surfaceNormal)
{
    normal = normalize(surfaceNormal);
    mirrored = reflect(normalize(position), normal);

    vec3 ambient = visitLights(position);

    return ambient + reflected;
}
