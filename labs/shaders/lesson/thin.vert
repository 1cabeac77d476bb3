#version 330 core

in vec3 position; // in model space
in vec3 normal;   // in model space

uniform mat4 worldFromModel;
uniform mat3 normalFromModel;
uniform mat4 clipFromWorld;

out vec3 worldPosition;
out vec3 worldNormal;

void main() {
    vec3 p = position; // <-
    vec4 world = worldFromModel * vec4(p, 1.0);
    worldPosition = world.xyz;
    worldNormal = normalFromModel * normal;
    gl_Position = clipFromWorld * world;
}
