#version 100
attribute vec4 position;
varying vec2 screen;

void main()
{
    screen = position.xy;
    gl_Position = position;
}
