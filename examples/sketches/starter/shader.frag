// Runs for each pixel, and gives its colour. This one is the Blinn-Phong model, with one light.

precision highp float;

// The sketch sets this.
uniform vec3 paint;

varying vec3 vPosition;
varying vec3 vNormal;

void main()
{
    vec3 normal = normalize(vNormal);
    vec3 toLight = normalize(vec3(-0.5, -0.7, 0.8)); // y goes down, so this is the upper left
    vec3 toViewer = normalize(-vPosition);
    vec3 halfway = normalize(toLight + toViewer);

    float ambient = 0.2;
    float diffuse = 0.8 * max(dot(normal, toLight), 0.0);
    float specular = 0.6 * pow(max(dot(normal, halfway), 0.0), 60.0);

    gl_FragColor = vec4(paint * (ambient + diffuse) + specular, 1.0);
}
