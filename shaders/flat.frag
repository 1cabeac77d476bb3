#version 330 core

uniform vec4 flatColor;

out vec4 fragmentColor;

void main() {
    fragmentColor = flatColor;
}
