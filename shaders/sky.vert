#version 330 core
// The sky is infinitely far away: with w = 0, moving the camera does not move it.

layout(location = 0) in vec3 direction;
layout(location = 1) in vec2 uv;
layout(location = 2) in vec4 color; // sRGB

uniform mat4 clipFromWorld;

out vec2 textureCoordinate;
out vec4 tint;

void main() {
    textureCoordinate = uv;
    tint = color;
    gl_Position = clipFromWorld * vec4(direction, 0.0);
    gl_Position.z = 0.99999 * gl_Position.w; // just inside the far plane, behind everything
}
