#version 330 core
// Hands the position and the normal on, to be interpolated. The mesh is already in world space.
#include "mesh.glsl"

uniform mat4 clipFromWorld;
uniform float pointSize;

out vec3 worldPosition;
centroid out vec3 worldNormal; // with several samples, never extrapolated beyond the triangle
out vec2 textureCoordinate;

void main() {
    worldPosition = position;
    worldNormal = normal;
    textureCoordinate = uv;
    gl_Position = clipFromWorld * vec4(position, 1.0);
    gl_PointSize = pointSize;
}
