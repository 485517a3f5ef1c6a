// Step 1: light that comes from everywhere.

#include "surface.glsl"

vec3 shade(vec3 N, vec3 L, vec3 V)
{
    return modelColor * AMBIENT;
}
