#version 330 core
#include "mesh.glsl"

void main() {
    gl_Position = vec4(position, 1.0);
}
