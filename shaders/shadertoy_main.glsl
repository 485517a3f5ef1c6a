// What goes after Shadertoy's code. As there, the picture is opaque whatever alpha it gives.

void main()
{
    mainImage(sheen_FragColor, gl_FragCoord.xy);
    sheen_FragColor.a = 1.0;
}
