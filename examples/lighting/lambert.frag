// Step 2: a matte surface is brightest where it faces the light.

#include "surface.glsl"

vec3 shade(vec3 N, vec3 L, vec3 V)
{
    float diffuse = max(dot(N, L), 0.0);

    return modelColor * (AMBIENT + lightColor * diffuse);
}
