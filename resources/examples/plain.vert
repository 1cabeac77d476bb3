#version 330 core
// Runs for each vertex, and knows no other.

in vec3 position; // these come from the model
in vec3 normal;
in vec2 uv;

uniform mat4 worldFromModel; // supplied
uniform mat3 normalFromModel;
uniform mat4 clipFromWorld;

// These are blended across each triangle, on their
// way to the fragment shader.
out vec3 worldPosition;
out vec3 worldNormal;
out vec2 surfaceUv;

void main() {
    vec4 world = worldFromModel * vec4(position, 1);
    worldPosition = world.xyz;
    worldNormal = normalFromModel * normal;
    surfaceUv = uv;
    gl_Position = clipFromWorld * world;
}
