// Drops of metal over a floor, found by ray marching. It is written as Shadertoy takes it.
//
//     sheen render examples/shaders/mercury.frag --frames 1:240 -o mercury.mp4

const vec3 TO_SUN = normalize(vec3(-0.6, 0.8, 0.5));
const float FLOOR = -1.15, FAR = 12.0;

// How far a point is from the nearest drop. Drops that are close run together.
float distanceToDrops(vec3 p)
{
    float pull = 0.0;

    for (int i = 0; i < 6; i++) {
        vec3 phase = float(i) * vec3(2.1, 2.9, 1.3) + iTime * vec3(0.7, 0.9, 0.5);
        pull += exp(-7.0 * (length(p - vec3(1.05, 0.55, 0.6) * sin(phase)) - 0.42));
    }
    return -log(max(pull, 1e-30)) / 7.0;
}

float march(vec3 from, vec3 ray)
{
    float t = 0.02;

    for (int i = 0; i < 80 && t < FAR; i++) {
        float gap = distanceToDrops(from + t * ray);
        if (gap < 0.001) break;
        t += gap;
    }
    return t;
}

vec3 surroundings(vec3 from, vec3 ray)
{
    vec3 sky = mix(vec3(1.0, 0.72, 0.5), vec3(0.12, 0.3, 0.65), sqrt(max(ray.y, 0.0)));
    if (ray.y >= 0.0) return sky + 3.0 * pow(max(dot(ray, TO_SUN), 0.0), 150.0);

    float t = (FLOOR - from.y) / ray.y;
    vec3 p = from + t * ray;
    float rings = smoothstep(-0.15, 0.15, sin(5.0 * length(p.xz)));
    vec3 ground = mix(vec3(0.04, 0.07, 0.13), vec3(0.55, 0.2, 0.12), rings);
    float shade = smoothstep(-0.5, 1.3, distanceToDrops(p));
    return mix(sky, ground * shade, exp(-0.002 * t * t));
}

vec3 trace(vec3 from, vec3 ray)
{
    vec3 tint = vec3(1.0);

    for (int bounce = 0; bounce < 3; bounce++) {
        float t = march(from, ray);
        if (t >= FAR) break;

        const vec2 e = vec2(0.002, 0.0);
        from += t * ray;
        vec3 slope = vec3(distanceToDrops(from + e.xyy), distanceToDrops(from + e.yxy),
                          distanceToDrops(from + e.yyx)) - distanceToDrops(from);
        ray = reflect(ray, normalize(slope));
        tint *= 0.8;
    }
    return tint * surroundings(from, ray);
}

void mainImage(out vec4 fragColor, in vec2 fragCoord)
{
    vec3 sum = vec3(0.0);

    for (int i = 0; i < 4; i++) { // four rays for each pixel, to smooth edges
        vec2 at = (fragCoord + 0.5 * vec2(i & 1, i >> 1) - 0.5 * iResolution.xy) / iResolution.y;
        sum += trace(vec3(0.0, 0.9, 4.6), normalize(vec3(at.x, at.y - 0.27, -1.3)));
    }
    fragColor = vec4(sqrt(sum / 4.0), 1.0);
}
