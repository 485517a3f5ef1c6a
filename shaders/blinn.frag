// The blinn material: the Blinn-Phong model, with one light and no ambient term.

precision highp float;

#include "color_fragment.glsl"

uniform vec3 modelColor, lightColor;
uniform vec4 uMaterialColor; // for its alpha
uniform float specularExponent; // sheen starts it at 10

varying vec3 vNormal, vToLight, vToViewer;

void main()
{
    // Interpolation shortens unit vectors.
    vec3 normal = normalize(vNormal), toLight = normalize(vToLight);

    // A mirror that faced this way would show the light to the viewer.
    vec3 halfway = normalize(toLight + normalize(vToViewer));

    float diffuse = max(dot(normal, toLight), 0.0);
    float specular = pow(max(dot(normal, halfway), 0.0), specularExponent);
    vec4 color = surfaceColor(vec4(modelColor, uMaterialColor.a));

    gl_FragColor = vec4(color.rgb * lightColor * diffuse + lightColor * specular, color.a);
}
