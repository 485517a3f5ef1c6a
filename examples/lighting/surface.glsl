// What every step starts from. Each defines shade(), from three unit vectors to a colour.

precision highp float;

const float AMBIENT = 0.2;
const float SPECULAR = 0.6;

uniform vec3 modelColor, lightColor;
uniform float uShininess;

varying vec3 vNormal, vToLight, vToViewer;

vec3 shade(vec3 N, vec3 L, vec3 V);

void main()
{
    // Interpolation across a triangle changes a vector's length.
    gl_FragColor = vec4(shade(normalize(vNormal), normalize(vToLight), normalize(vToViewer)), 1.0);
}
