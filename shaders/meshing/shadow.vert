#version 330 core
#include "quad_vertex.glsl"

uniform mat4 clipFromGrid; // flattens the grid onto the ground
uniform vec4 cutPlane;

void main() {
    vec3 position = unpackQuadVertex().position;
    gl_Position = clipFromGrid * vec4(position, 1.0);
    gl_ClipDistance[0] = dot(cutPlane, vec4(position, 1.0));
}
