#version 330 core

float count = 0.0;

out vec4 fragColor;

void main() {
    count += 1.0; // <-
    fragColor = vec4(0.2, 0.55, 0.62, 1.0);
}
