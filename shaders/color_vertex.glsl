// For a vertex shader: hands a vertex's colour and texture coordinates to color_fragment.glsl.
//
// sheen defines VERTEX_COLORS for a mesh that has colours, and TEXTURE while a texture is set.

#ifdef VERTEX_COLORS
attribute vec4 aVertexColor;
varying vec4 vColor;
#endif

#ifdef TEXTURE
attribute vec2 aTexCoord;
varying vec2 vTexCoord;
#endif

void passColor()
{
#ifdef VERTEX_COLORS
    vColor = aVertexColor;
#endif
#ifdef TEXTURE
    vTexCoord = aTexCoord;
#endif
}
