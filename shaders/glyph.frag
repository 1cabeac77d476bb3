#version 330 core
// Letters are drawn at the size that the atlas holds them, texel for pixel.

uniform sampler2D atlas; // red: the letter; green: the halo round it

in vec2 offset;          // into the atlas
in vec4 ink;
flat in vec2 halfSize;   // how much to take of red and of green
flat in vec4 shapeStyle;

out vec4 fragmentColor;

void main() {
    float coverage = dot(texelFetch(atlas, ivec2(offset), 0).rg, halfSize);
    fragmentColor = vec4(ink.rgb, ink.a * coverage);
}
