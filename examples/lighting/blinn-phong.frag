// Step 4: the highlight is where the normal lies halfway between the light and the viewer.

#include "surface.glsl"

vec3 shade(vec3 N, vec3 L, vec3 V)
{
    float diffuse = max(dot(N, L), 0.0);
    float specular = pow(max(dot(N, normalize(L + V)), 0.0), uShininess);

    return modelColor * (AMBIENT + lightColor * diffuse) + lightColor * SPECULAR * specular;
}
