// The normal material: red faces right, green faces down and blue faces the viewer.

precision highp float;

varying vec3 vNormal;

void main()
{
    gl_FragColor = vec4(vNormal, 1.0); // negative components show as 0
}
