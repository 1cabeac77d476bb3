#version 330 core

uniform sampler2D picture;
uniform vec2 texelsPerPixel;
uniform float leastAlpha;

out vec4 fragmentColor;

void main() {
    vec4 texel = texelFetch(picture, ivec2(gl_FragCoord.xy * texelsPerPixel), 0);
    fragmentColor = vec4(texel.rgb, max(texel.a, leastAlpha));
}
