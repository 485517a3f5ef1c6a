// For a fragment shader: the colour of the surface, before it is lit. See color_vertex.glsl.

#ifdef VERTEX_COLORS
varying vec4 vColor;
#endif

#ifdef TEXTURE
uniform sampler2D uSampler;
varying vec2 vTexCoord;
#endif

// The canvas and textures hold colours that are premultiplied by alpha, and so is the result.
vec4 surfaceColor(vec4 fill)
{
#if defined(VERTEX_COLORS)
    vec4 color = vColor;
#elif defined(TEXTURE)
    vec4 color = vec4(1.0);
#else
    vec4 color = fill;
#endif
    color.rgb *= color.a;
#ifdef TEXTURE
    color *= texture2D(uSampler, vTexCoord);
#endif
    return color;
}
