#version 330 core
// Puts a finished picture into a rectangle of the view.

layout(location = 0) in vec2 corner; // from 0 to 1

uniform vec4 rectangle; // bottom left and top right, in normalised device coordinates

out vec2 textureCoordinate;

void main() {
    textureCoordinate = corner;
    gl_Position = vec4(mix(rectangle.xy, rectangle.zw, corner), 0.0, 1.0);
}
