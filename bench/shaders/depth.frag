#version 100
// The shadow pass has no colour buffer.
void main()
{
    gl_FragColor = vec4(1.0);
}
