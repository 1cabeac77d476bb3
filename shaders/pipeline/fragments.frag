#version 330 core

in vec3 tileColor;

out vec4 fragmentColor;

void main() {
    fragmentColor = vec4(tileColor, 1.0);
}
