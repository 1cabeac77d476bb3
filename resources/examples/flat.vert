#version 330 core
// The least that a vertex shader must do: say where
// its vertex is in clip space.

in vec3 position; // in the model's own space

uniform mat4 clipFromModel; // Pinhole supplies it

void main() {
    gl_Position = clipFromModel * vec4(position, 1.0);
}
