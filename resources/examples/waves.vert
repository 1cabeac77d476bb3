#version 330 core
// Moves each vertex. The model itself never changes.

in vec3 position;
in vec3 normal;

uniform mat4 worldFromModel;
uniform mat3 normalFromModel;
uniform mat4 clipFromWorld;
uniform float time; // supplied, in seconds

uniform float amplitude = 0.08; // 0 to 0.3
uniform float frequency = 7.0;  // 0 to 20

out vec3 worldPosition;
out vec3 worldNormal;

void main() {
    float phase = frequency * position.y - 3.0 * time;
    vec3 p = position;
    p.x += amplitude * sin(phase);

    // Sliding x by a slope along y tilts the normal.
    float slope = amplitude * frequency * cos(phase);
    vec3 n = normal;
    n.y -= slope * normal.x;

    vec4 world = worldFromModel * vec4(p, 1.0);
    worldPosition = world.xyz;
    worldNormal = normalFromModel * n;
    gl_Position = clipFromWorld * world;
}
