#version 330 core
#include "mesh.glsl"

uniform mat4 clipFromPanel;

out vec2 place;

void main() {
    place = uv;
    gl_Position = clipFromPanel * vec4(position, 1.0);
}
