#version 100
// Endless rows of balls that melt into a plain, found by sphere tracing.
precision highp float;
uniform float seconds, aspect;
varying vec2 screen;

const float FAR = 24.0;
const vec3 SKY = vec3(0.55, 0.7, 0.9);

float smooth_min(float a, float b)
{
    float overlap = max(0.5 - abs(a - b), 0.0);
    return min(a, b) - 0.5 * overlap * overlap;
}

float distance_to_scene(vec3 p)
{
    vec2 cell = mod(p.xz, 3.0) - 1.5;
    float ball = length(vec3(cell.x, p.y - 0.7 - 0.2 * sin(seconds), cell.y)) - 0.7;
    return smooth_min(ball, p.y);
}

vec3 normal_at(vec3 p)
{
    const vec2 e = vec2(0.01, 0.0);
    vec3 nearby = vec3(distance_to_scene(p + e.xyy), distance_to_scene(p + e.yxy),
                       distance_to_scene(p + e.yyx));
    return normalize(nearby - distance_to_scene(p));
}

void main()
{
    vec3 eye = vec3(0.4, 2.6, -seconds);
    vec3 ray = normalize(vec3(screen.x * aspect, screen.y - 0.6, -2.0));
    float travelled = 0.0;
    for (int i = 0; i < 80; i++) {
        float gap = distance_to_scene(eye + travelled * ray);
        if (gap < 0.002 || travelled > FAR)
            break;
        travelled += gap;
    }

    vec3 color = SKY;
    if (travelled < FAR) {
        vec3 p = eye + travelled * ray;
        float diffuse = max(dot(normal_at(p), normalize(vec3(0.5, 0.7, 0.4))), 0.0);
        vec3 paint = mix(vec3(0.3, 0.5, 0.3), vec3(0.9, 0.5, 0.2), min(p.y, 1.0));
        color = mix(paint * (0.15 + diffuse), SKY, smoothstep(4.0, FAR, travelled));
    }
    gl_FragColor = vec4(color, 1.0);
}
