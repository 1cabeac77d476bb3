#version 330 core
// variants: SPRITES
// The sky is infinitely far away: with w = 0, moving the camera does not move it.

layout(location = 0) in vec3 direction;
layout(location = 1) in vec2 uv;
layout(location = 2) in vec4 color; // sRGB

uniform mat4 clipFromWorld;
uniform vec3 eye;
uniform float fogEnd;

const float highestLand = 300.0;

out vec2 textureCoordinate;
out vec4 tint;

void main() {
    textureCoordinate = uv;
    tint = color;
    gl_Position = clipFromWorld * vec4(direction, 0.0);
    gl_Position.z = 0.99999 * gl_Position.w; // just inside the far plane, behind everything
#ifdef SPRITES
    if (fogEnd > 0.0) {
        // Land that has faded to the sky's colour would cut holes in them, so they stand before it.
        float range = min(fogEnd / max(length(direction.xz), 1e-3), fogEnd + highestLand);
        gl_Position = clipFromWorld * vec4(eye + range * direction, 1.0);
    }
#endif
}
