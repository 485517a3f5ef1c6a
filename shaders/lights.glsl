// The scene's lights, one at a time. A material that includes this defines addLight(), and calls
// visitLights() to have it called for each.
//
// sheen defines NO_POINT_LIGHTS and NO_SPOT_LIGHTS where it can, so that there is less to compile.

// What arrives from one light, at one point of the surface.
struct Light {
    vec3 direction; // the unit vector to it, in eye space
    vec3 color, specularColor;
    float strength; // the share that is left after the falloff and a spot light's cone
    bool isPoint;
};

void addLight(Light light);

const int MAX_LIGHTS = 5;

uniform vec3 uAmbientColor[MAX_LIGHTS]; // black where there is no light

uniform int uDirectionalLightCount;
uniform vec3 uLightingDirection[MAX_LIGHTS];
uniform vec3 uDirectionalDiffuseColors[MAX_LIGHTS], uDirectionalSpecularColors[MAX_LIGHTS];

uniform int uPointLightCount;
uniform vec3 uPointLightLocation[MAX_LIGHTS];
uniform vec3 uPointLightDiffuseColors[MAX_LIGHTS], uPointLightSpecularColors[MAX_LIGHTS];

uniform int uSpotLightCount;
uniform vec3 uSpotLightLocation[MAX_LIGHTS], uSpotLightDirection[MAX_LIGHTS];
uniform vec3 uSpotLightDiffuseColors[MAX_LIGHTS], uSpotLightSpecularColors[MAX_LIGHTS];
uniform float uSpotLightAngle[MAX_LIGHTS]; // its cosine
uniform float uSpotLightConc[MAX_LIGHTS];

uniform float uConstantAttenuation, uLinearAttenuation, uQuadraticAttenuation;
uniform mat4 uViewMatrix; // brings lights from world space to eye space

// Finds the unit vector to a light, and returns the share of the light that gets this far.
float reach(vec3 location, vec3 position, out vec3 toLight)
{
    vec3 offset = (uViewMatrix * vec4(location, 1.0)).xyz - position;
    float r = length(offset);

    toLight = offset * (1.0 / r);
    return 1.0 / (uConstantAttenuation + r * (uLinearAttenuation + r * uQuadraticAttenuation));
}

vec3 against(vec3 direction)
{
    return -(mat3(uViewMatrix) * direction);
}

// `position` is in eye space. Returns the sum of the ambient lights, which have no direction.
vec3 visitLights(vec3 position)
{
    vec3 ambient = vec3(0.0);

    // A loop needs a constant limit, so each light tests the count.
    for (int i = 0; i < MAX_LIGHTS; i++) {
        vec3 toLight;

        ambient += uAmbientColor[i];
        if (i < uDirectionalLightCount) {
            addLight(Light(against(uLightingDirection[i]), uDirectionalDiffuseColors[i],
                           uDirectionalSpecularColors[i], 1.0, false));
        }
#ifndef NO_POINT_LIGHTS
        if (i < uPointLightCount) {
            float f = reach(uPointLightLocation[i], position, toLight);

            addLight(Light(toLight, uPointLightDiffuseColors[i], uPointLightSpecularColors[i], f,
                           true));
        }
#endif
#ifndef NO_SPOT_LIGHTS
        if (i < uSpotLightCount) {
            float f = reach(uSpotLightLocation[i], position, toLight);
            float cosine = dot(toLight, against(uSpotLightDirection[i]));

            f *= step(uSpotLightAngle[i], cosine) * pow(max(cosine, 0.0), uSpotLightConc[i]);
            addLight(Light(toLight, uSpotLightDiffuseColors[i], uSpotLightSpecularColors[i], f,
                           false));
        }
#endif
    }
    return ambient;
}
