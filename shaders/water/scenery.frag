#version 330 core
// variants: TEXTURED
#include "color.glsl"

#ifdef TEXTURED
uniform sampler2D colorMap;
in vec2 textureCoordinate;
in vec3 veil;
#endif
in vec4 shade;

out vec4 fragmentColor;

void main() {
#ifdef TEXTURED
    vec3 light = shade.rgb * texture(colorMap, textureCoordinate).rgb + veil;
    fragmentColor = vec4(srgbFromLinear(light), shade.a);
#else
    fragmentColor = shade;
#endif
}
