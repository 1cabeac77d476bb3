#version 330 core

uniform sampler2DArray blocks;

in vec3 textureCoordinate;
in vec3 brightness;

out vec4 fragmentColor;

void main() {
    vec3 inside = vec3(clamp(textureCoordinate.xy, 0.001, 0.999), textureCoordinate.z);
    vec4 texel = texture(blocks, inside);
    if (texel.a < 0.4) {
        discard;
    }
    fragmentColor = vec4(texel.rgb * brightness, 1.0);
}
