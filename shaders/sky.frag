#version 330 core
// variants: SPRITES

#ifdef SPRITES
uniform sampler2D sprites;
#endif

in vec2 textureCoordinate;
in vec4 tint;

out vec4 fragmentColor;

void main() {
#ifdef SPRITES
    fragmentColor = tint * texture(sprites, textureCoordinate);
#else
    fragmentColor = tint;
#endif
}
