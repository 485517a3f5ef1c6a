// Smooth random numbers from 0 to 1, for other shaders to include.

float lattice(vec2 corner)
{
    vec2 mixed = fract(corner * vec2(0.7548777, 0.5698403) + 0.31) * 37.0;

    return fract(mixed.x * mixed.y + mixed.x);
}

float noise(vec2 p)
{
    vec2 cell = floor(p), t = smoothstep(0.0, 1.0, fract(p));

    return mix(mix(lattice(cell), lattice(cell + vec2(1, 0)), t.x),
               mix(lattice(cell + vec2(0, 1)), lattice(cell + vec2(1, 1)), t.x), t.y);
}

// Layers of noise, each finer and fainter than the last.
float clouds(vec2 p)
{
    float sum = 0.0, weight = 0.5;

    for (int i = 0; i < 5; i++) {
        sum += weight * noise(p);
        p = mat2(1.6, 1.2, -1.2, 1.6) * p;
        weight *= 0.5;
    }
    return sum;
}
