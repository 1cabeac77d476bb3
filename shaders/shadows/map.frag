#version 330 core
// Each depth as the grey of the same number.

uniform sampler2D depths;

in vec2 place;

out vec4 fragmentColor;

void main() {
    fragmentColor = vec4(texture(depths, place).rrr, 1.0);
}
