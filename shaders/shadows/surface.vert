#version 330 core
// Serves both passes: only the matrix differs. The mesh is in world space already.
#include "color.glsl"
#include "mesh.glsl"

uniform mat4 clipFromWorld;

out vec3 worldPosition;
out vec3 worldNormal;
out vec3 albedo;

void main() {
    worldPosition = position;
    worldNormal = normal;
    albedo = linearFromSrgb(color.rgb);
    gl_Position = clipFromWorld * vec4(position, 1.0);
}
