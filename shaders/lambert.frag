// The lambert material: a matte surface, which looks the same from every side. Use it with p5.vert.
//
//     colour = fill * (ambient + diffuse)
//
// sheen defines VERTEX_COLORS for a mesh that has colours.
// It defines NO_POINT_LIGHTS and NO_SPOT_LIGHTS where it can, so that there is less to compile.

precision highp float;

const int MAX_LIGHTS = 5;

uniform mat4 uViewMatrix; // brings lights from world space to eye space
uniform int uDirectionalLightCount, uPointLightCount, uSpotLightCount;
uniform vec3 uAmbientColor[MAX_LIGHTS]; // black where there is no light
uniform vec3 uLightingDirection[MAX_LIGHTS], uDirectionalDiffuseColors[MAX_LIGHTS];
uniform vec3 uPointLightLocation[MAX_LIGHTS], uPointLightDiffuseColors[MAX_LIGHTS];
uniform vec3 uSpotLightLocation[MAX_LIGHTS], uSpotLightDiffuseColors[MAX_LIGHTS];
uniform vec3 uSpotLightDirection[MAX_LIGHTS];
uniform float uSpotLightAngle[MAX_LIGHTS], uSpotLightConc[MAX_LIGHTS];
uniform float uConstantAttenuation, uLinearAttenuation, uQuadraticAttenuation;

varying vec3 vPosition;
varying vec3 vNormal;

#ifdef VERTEX_COLORS
varying vec4 vColor;
#define COLOR vColor
#else
uniform vec4 uMaterialColor;
#define COLOR uMaterialColor
#endif

// Lambert's law: light that arrives at a slant is spread over more of the surface.
float facing(vec3 ray)
{
    return max(-dot(ray, normalize(vNormal)), 0.0);
}

// The share of a light at `location` that the surface takes, and the unit vector that it travels.
float shareOf(vec3 location, out vec3 ray)
{
    vec3 path = vPosition - (uViewMatrix * vec4(location, 1.0)).xyz;
    float r = length(path);

    ray = path / r;
    return facing(ray) /
           (uConstantAttenuation + uLinearAttenuation * r + uQuadraticAttenuation * r * r);
}

void main()
{
    vec3 ambient = vec3(0.0), diffuse = vec3(0.0), ray;

    for (int i = 0; i < MAX_LIGHTS; i++) {
        ambient += uAmbientColor[i];
        if (i < uDirectionalLightCount) {
            ray = mat3(uViewMatrix) * uLightingDirection[i];
            diffuse += uDirectionalDiffuseColors[i] * facing(ray);
        }
#ifndef NO_POINT_LIGHTS
        if (i < uPointLightCount)
            diffuse += uPointLightDiffuseColors[i] * shareOf(uPointLightLocation[i], ray);
#endif
#ifndef NO_SPOT_LIGHTS
        if (i < uSpotLightCount) {
            float share = shareOf(uSpotLightLocation[i], ray);
            float cosine = dot(ray, mat3(uViewMatrix) * uSpotLightDirection[i]);

            share *= step(uSpotLightAngle[i], cosine) * pow(max(cosine, 0.0), uSpotLightConc[i]);
            diffuse += uSpotLightDiffuseColors[i] * share;
        }
#endif
    }
    // The canvas holds colours that are premultiplied by alpha.
    gl_FragColor = vec4(COLOR.rgb * COLOR.a * (ambient + diffuse), COLOR.a);
}
