#version 330 core
#include "color.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 texel; // u, v, and which of the block's three layers
layout(location = 2) in float shade;

uniform mat4 clipFromModel;
uniform float firstLayer;
uniform vec3 light;

out vec3 textureCoordinate;
out vec3 brightness;

void main() {
    textureCoordinate = texel + vec3(0.0, 0.0, firstLayer);
    brightness = srgbFromLinear(shade * light);
    gl_Position = clipFromModel * vec4(position, 1.0);
}
