#version 330 core
// Enlarges a picture into square pixels. Only their edges are blended, so that a scale which is not
// a whole number adds no pattern of its own.

uniform sampler2D picture;

in vec2 textureCoordinate;

out vec4 fragmentColor;

void main() {
    vec2 size = vec2(textureSize(picture, 0));
    vec2 place = textureCoordinate * size;
    vec2 edge = round(place);
    place = edge + clamp((place - edge) / min(fwidth(place), 1.0), -0.5, 0.5);
    fragmentColor = vec4(texture(picture, place / size).rgb, 1.0);
}
