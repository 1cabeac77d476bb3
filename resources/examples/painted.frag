#version 330 core
// Shows the colour that the stage before worked out.

in vec3 paint;

out vec4 fragColor;

void main() {
    fragColor = vec4(paint, 1.0);
}
