#version 330 core
// A texture as it is stored.

uniform sampler2D picture;
uniform vec4 area; // its corner and size, in pixels

out vec4 fragmentColor;

void main() {
    fragmentColor = vec4(texture(picture, (gl_FragCoord.xy - area.xy) / area.zw).rgb, 1.0);
}
