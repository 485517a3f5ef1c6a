precision highp float;

// Set by the sketch.
uniform vec3 lowColor;
uniform vec3 highColor;

// Set by the camera and directionalLight().
uniform mat4 uViewMatrix;
uniform vec3 uLightingDirection[5];
uniform vec3 uDirectionalDiffuseColors[5];

varying vec3 vPosition;
varying vec3 vNormal;
varying float vAltitude;

void main()
{
    vec3 normal = normalize(vNormal);
    vec3 toEye = normalize(-vPosition);
    vec3 toLight = -(uViewMatrix * vec4(uLightingDirection[0], 0.0)).xyz;

    float fromLine = abs(fract(vAltitude * 6.0) - 0.5);
    vec3 paint = mix(lowColor, highColor, smoothstep(-0.5, 0.8, vAltitude));
    paint *= mix(0.55, 1.0, smoothstep(0.03, 0.12, fromLine));

    float diffuse = max(dot(normal, toLight), 0.0);
    float specular = pow(max(dot(normal, normalize(toLight + toEye)), 0.0), 70.0);
    float rim = pow(1.0 - clamp(dot(normal, toEye), 0.0, 1.0), 3.0);

    vec3 lit = uDirectionalDiffuseColors[0] * (paint * diffuse + 0.3 * specular);
    gl_FragColor = vec4(0.2 * paint + lit + rim * vec3(0.15, 0.25, 0.45), 1.0);
}
