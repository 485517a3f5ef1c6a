// Runs for each vertex, and says where it goes. This one sends a wave down the shape.

// p5 gives these to any shader that names them.
attribute vec3 aPosition;
attribute vec3 aNormal;
uniform mat4 uModelViewMatrix;
uniform mat4 uProjectionMatrix;
uniform mat3 uNormalMatrix;

// The sketch sets this.
uniform float time;

// These go on to shader.frag, in eye space, where the viewer is at the origin.
varying vec3 vPosition;
varying vec3 vNormal;

const float HEIGHT = 0.04;
const float WAVES = 12.0;

void main()
{
    float phase = WAVES * aPosition.y - 2.0 * time;
    vec3 moved = aPosition + aNormal * HEIGHT * sin(phase);

    // The normal leans away from the wave's slope.
    vec3 slope = vec3(0.0, HEIGHT * WAVES * cos(phase), 0.0);
    vNormal = uNormalMatrix * (aNormal * (1.0 + dot(slope, aNormal)) - slope);

    vPosition = (uModelViewMatrix * vec4(moved, 1.0)).xyz;
    gl_Position = uProjectionMatrix * vec4(vPosition, 1.0);
}
