#version 330 core
// Lines, dots, boxes and letters arrive already projected: see render/shape_batch.h.

layout(location = 0) in vec3 position; // pixels from the top left, and depth from -1 to 1
layout(location = 1) in vec4 box;      // this corner's offset from the centre; the half size
layout(location = 2) in vec4 style;    // corner radius, stroke width, dash length, softness
layout(location = 3) in vec4 color;

uniform vec2 viewport;

out vec2 offset;
out vec4 ink;
flat out vec2 halfSize;
flat out vec4 shapeStyle;

void main() {
    offset = box.xy;
    halfSize = box.zw;
    shapeStyle = style;
    ink = color;
    gl_Position = vec4((2.0 * position.xy / viewport - 1.0) * vec2(1.0, -1.0), position.z, 1.0);
}
