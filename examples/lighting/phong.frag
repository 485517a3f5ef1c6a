// Step 3: a glossy surface sends more light near the way that a mirror would.

#include "surface.glsl"

vec3 shade(vec3 N, vec3 L, vec3 V)
{
    float diffuse = max(dot(N, L), 0.0);
    float specular = pow(max(dot(reflect(-L, N), V), 0.0), uShininess);

    return modelColor * (AMBIENT + lightColor * diffuse) + lightColor * SPECULAR * specular;
}
