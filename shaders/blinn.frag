// The blinn material: the Blinn-Phong model, with one light and no ambient term.

precision highp float;

uniform vec3 modelColor, lightColor;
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

    gl_FragColor = vec4(modelColor * lightColor * diffuse + lightColor * specular, 1.0);
}
