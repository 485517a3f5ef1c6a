// The p5 material: the picture that p5.js gives. It is Phong's model, with separate colours for
// ambient light, highlights and emission, and a rough imitation of metal.
//
// sheen defines VERTEX_COLORS for a mesh that has colours, and UNLIT while lighting is off.
// It defines NO_POINT_LIGHTS and NO_SPOT_LIGHTS where it can, so that there is less to compile.

precision highp float;

#ifdef VERTEX_COLORS
varying vec4 vColor;
#define COLOR vColor
#else
uniform vec4 uMaterialColor;
#define COLOR uMaterialColor
#endif

#ifdef UNLIT

vec3 shade(vec3 base)
{
    return base;
}

#else

const int MAX_LIGHTS = 5;
const float DIFFUSE_FACTOR = 0.73;
const float SPECULAR_FACTOR = 2.0;

uniform bool uHasSetAmbient, uSpecular;
uniform vec4 uAmbientMatColor, uSpecularMatColor, uEmissiveMatColor;
uniform float uShininess, uMetallic;

// Lights come in world space.
uniform mat4 uViewMatrix;
uniform int uDirectionalLightCount, uPointLightCount, uSpotLightCount;
uniform vec3 uAmbientColor[MAX_LIGHTS]; // black where there is no light
uniform vec3 uLightingDirection[MAX_LIGHTS];
uniform vec3 uDirectionalDiffuseColors[MAX_LIGHTS], uDirectionalSpecularColors[MAX_LIGHTS];
uniform vec3 uPointLightLocation[MAX_LIGHTS];
uniform vec3 uPointLightDiffuseColors[MAX_LIGHTS], uPointLightSpecularColors[MAX_LIGHTS];
uniform vec3 uSpotLightLocation[MAX_LIGHTS], uSpotLightDirection[MAX_LIGHTS];
uniform vec3 uSpotLightDiffuseColors[MAX_LIGHTS], uSpotLightSpecularColors[MAX_LIGHTS];
uniform float uSpotLightAngle[MAX_LIGHTS], uSpotLightConc[MAX_LIGHTS];
uniform float uConstantAttenuation, uLinearAttenuation, uQuadraticAttenuation;

varying vec3 vPosition;
varying vec3 vNormal;

vec3 normal = vec3(0.0);
vec3 mirrored = vec3(0.0); // the line of sight, after bouncing off the surface
vec3 diffuse = vec3(0.0);
vec3 specular = vec3(0.0);

// A highlight is brightest where the mirrored line of sight points at the light.
void addLight(vec3 toLight, vec3 color, float strength, vec3 highlight, float highlightStrength)
{
    diffuse += color * (max(dot(toLight, normal), 0.0) * strength);
    if (uSpecular) {
        float s = pow(max(dot(toLight, mirrored), 0.0), uShininess);
        specular += color * highlight * (s * highlightStrength);
    }
}

// Finds the unit vector to a light, and returns the share of the light that gets this far.
float reach(vec3 location, out vec3 toLight)
{
    vec3 offset = (uViewMatrix * vec4(location, 1.0)).xyz - vPosition;
    float r = length(offset);

    toLight = offset * (1.0 / r);
    return 1.0 / (uConstantAttenuation + r * (uLinearAttenuation + r * uQuadraticAttenuation));
}

vec3 against(vec3 direction)
{
    return -(mat3(uViewMatrix) * direction);
}

vec3 shade(vec3 base)
{
    vec3 ambient = vec3(0.0);

    normal = normalize(vNormal);
    mirrored = reflect(normalize(vPosition), normal);

    // A loop needs a constant limit, so each light tests the count.
    for (int i = 0; i < MAX_LIGHTS; i++) {
        vec3 toLight;

        ambient += uAmbientColor[i];
        if (i < uDirectionalLightCount) {
            addLight(against(uLightingDirection[i]), uDirectionalDiffuseColors[i], 1.0,
                     uDirectionalSpecularColors[i], 1.0);
        }
#ifndef NO_POINT_LIGHTS
        if (i < uPointLightCount) {
            float f = reach(uPointLightLocation[i], toLight);

            // p5 applies the falloff twice to a point light's highlight.
            addLight(toLight, uPointLightDiffuseColors[i], f, uPointLightSpecularColors[i], f * f);
        }
#endif
#ifndef NO_SPOT_LIGHTS
        if (i < uSpotLightCount) {
            float f = reach(uSpotLightLocation[i], toLight);
            float cosine = dot(toLight, against(uSpotLightDirection[i]));

            f *= step(uSpotLightAngle[i], cosine) * pow(max(cosine, 0.0), uSpotLightConc[i]);
            addLight(toLight, uSpotLightDiffuseColors[i], f, uSpotLightSpecularColors[i], f);
        }
#endif
    }

    vec3 diffuseColor = base * (DIFFUSE_FACTOR * mix(1.0, 0.1, uMetallic));
    vec3 specularColor = uSpecularMatColor.rgb * (SPECULAR_FACTOR * mix(1.0, 0.4, uMetallic));
    vec3 ambientColor = uHasSetAmbient ? uAmbientMatColor.rgb : base;

    return diffuse * diffuseColor + specular * specularColor +
           (ambient * ambientColor + uEmissiveMatColor.rgb);
}

#endif

void main()
{
    // The canvas holds colours that are premultiplied by alpha.
    gl_FragColor = vec4(shade(COLOR.rgb * COLOR.a), COLOR.a);
}
