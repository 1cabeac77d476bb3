#version 330 core
// variants: TEXTURED

#ifdef TEXTURED
uniform sampler2D grass; // a factor, in which 0.5 changes nothing
#endif

in vec4 shade;
in vec2 textureCoordinate;

out vec4 fragmentColor;

void main() {
    fragmentColor = shade;
#ifdef TEXTURED
    // sRGB is nearly a power law, so a product may be taken on either side of the encoding.
    fragmentColor.rgb *= 2.0 * texture(grass, textureCoordinate).rgb;
#endif
}
