// p5's sphere has a radius of 1: its size is in the model-view matrix.
attribute vec3 aPosition;

uniform mat4 uModelViewMatrix;
uniform mat4 uProjectionMatrix;
uniform mat3 uNormalMatrix;
uniform float relief;

varying vec3 vPosition;
varying vec3 vNormal;
varying float vAltitude;

// From -1 to 1: waves whose phases are bent by other waves.
float altitude(vec3 direction)
{
    vec3 bent = 4.0 * direction + 1.1 * sin(4.6 * direction.yzx + vec3(0.0, 1.7, 4.1));
    return dot(sin(bent), cos(bent.zxy)) / 1.5;
}

vec3 ground(vec3 point)
{
    vec3 direction = normalize(point);
    return direction * (1.0 + relief * altitude(direction));
}

void main()
{
    // The normal comes from two short steps along the ground.
    vec3 east = 0.01 * normalize(cross(aPosition, vec3(0.013, 1.0, 0.007)));
    vec3 north = cross(aPosition, east);
    vec3 here = ground(aPosition);
    vec3 normal = cross(ground(aPosition + east) - here, ground(aPosition + north) - here);

    vec4 position = uModelViewMatrix * vec4(here, 1.0);
    vPosition = position.xyz;
    vNormal = normalize(uNormalMatrix * normalize(normal));
    vAltitude = altitude(aPosition);
    gl_Position = uProjectionMatrix * position;
}
