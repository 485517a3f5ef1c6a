#version 100
uniform mat4 light_matrix, model;
attribute vec4 position;

void main()
{
    gl_Position = light_matrix * model * position;
}
