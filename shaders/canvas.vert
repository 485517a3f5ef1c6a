// The vertex shader for a fragment shader that stands alone: it stretches a plane over the canvas.

attribute vec2 aTexCoord;

// From 0, 0 at the bottom left to 1, 1, by glslViewer's name and by p5's.
varying vec2 v_texcoord, vTexCoord;

void main()
{
    v_texcoord = vTexCoord = aTexCoord;
    gl_Position = vec4(aTexCoord * 2.0 - 1.0, 0.0, 1.0);
}
