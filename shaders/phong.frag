// The phong material: Phong's model in its plainest form.
//
//     colour = fill * (ambient + uDiffuseFactor * diffuse + uSpecularFactor * specular)
//
// sheen defines NO_POINT_LIGHTS and NO_SPOT_LIGHTS where it can, so that there is less to compile.

precision highp float;

const int MAX_LIGHTS = 5;

// sheen starts both at 1. p5's own are 0.73 and 2.
uniform float uDiffuseFactor, uSpecularFactor;

uniform vec4 uMaterialColor;
uniform bool uSpecular; // whether there are highlights at all
uniform float uShininess;

uniform vec3 uAmbientColor[MAX_LIGHTS]; // black where there is no light

uniform int uDirectionalLightCount;
uniform vec3 uLightingDirection[MAX_LIGHTS];
uniform vec3 uDirectionalDiffuseColors[MAX_LIGHTS];
uniform vec3 uDirectionalSpecularColors[MAX_LIGHTS];

uniform int uPointLightCount;
uniform vec3 uPointLightLocation[MAX_LIGHTS];
uniform vec3 uPointLightDiffuseColors[MAX_LIGHTS];
uniform vec3 uPointLightSpecularColors[MAX_LIGHTS];

uniform int uSpotLightCount;
uniform vec3 uSpotLightLocation[MAX_LIGHTS];
uniform vec3 uSpotLightDirection[MAX_LIGHTS];
uniform vec3 uSpotLightDiffuseColors[MAX_LIGHTS];
uniform vec3 uSpotLightSpecularColors[MAX_LIGHTS];
uniform float uSpotLightAngle[MAX_LIGHTS]; // its cosine
uniform float uSpotLightConc[MAX_LIGHTS];

uniform float uConstantAttenuation, uLinearAttenuation, uQuadraticAttenuation;
uniform mat4 uViewMatrix; // brings lights from world space to eye space

varying vec3 vPosition;
varying vec3 vNormal;

vec3 normal = vec3(0.0);
vec3 mirrored = vec3(0.0); // the line of sight, after bouncing off the surface

// What the surface sends to the viewer, of light that travels along the unit vector `ray`.
vec3 reflected(vec3 ray, vec3 diffuseColor, vec3 specularColor)
{
    vec3 light = uDiffuseFactor * diffuseColor * max(-dot(ray, normal), 0.0);

    if (uSpecular)
        light += uSpecularFactor * specularColor * pow(max(-dot(ray, mirrored), 0.0), uShininess);
    return light;
}

// From a light to this point of the surface.
vec3 pathFrom(vec3 location)
{
    return vPosition - (uViewMatrix * vec4(location, 1.0)).xyz;
}

float falloff(vec3 path)
{
    float r = length(path);

    return 1.0 / (uConstantAttenuation + uLinearAttenuation * r + uQuadraticAttenuation * r * r);
}

void main()
{
    vec3 ambient = vec3(0.0), light = vec3(0.0);

    normal = normalize(vNormal);
    mirrored = reflect(normalize(vPosition), normal);

    // A loop needs a constant limit, so each light tests the count.
    for (int i = 0; i < MAX_LIGHTS; i++) {
        ambient += uAmbientColor[i];
        if (i < uDirectionalLightCount) {
            light += reflected(mat3(uViewMatrix) * uLightingDirection[i],
                               uDirectionalDiffuseColors[i], uDirectionalSpecularColors[i]);
        }
#ifndef NO_POINT_LIGHTS
        if (i < uPointLightCount) {
            vec3 path = pathFrom(uPointLightLocation[i]);

            light += falloff(path) * reflected(normalize(path), uPointLightDiffuseColors[i],
                                               uPointLightSpecularColors[i]);
        }
#endif
#ifndef NO_SPOT_LIGHTS
        if (i < uSpotLightCount) {
            vec3 path = pathFrom(uSpotLightLocation[i]), ray = normalize(path);
            float cosine = dot(ray, mat3(uViewMatrix) * uSpotLightDirection[i]);
            float focus = pow(max(cosine, 0.0), uSpotLightConc[i]);

            light += step(uSpotLightAngle[i], cosine) * focus * falloff(path) *
                     reflected(ray, uSpotLightDiffuseColors[i], uSpotLightSpecularColors[i]);
        }
#endif
    }
    gl_FragColor = vec4(uMaterialColor.rgb * (ambient + light), uMaterialColor.a);
}
