#version 330 core
// Each fragment as a tile at its own depth. The depth test sends the winners to the screen.

layout(location = 0) in vec3 center; // normalised device coordinates
layout(location = 1) in vec3 corner; // the offset to this corner; z is 1 for a winner
layout(location = 2) in vec4 color;

uniform mat4 screenFromNdc;
uniform float grown;  // from 0 to 1 during rasterisation
uniform float tested; // from 0 to 1 during the depth test
uniform vec3 markColor;

out vec3 tileColor;

void main() {
    float judged = smoothstep(0.0, 0.35, tested);
    float landed = smoothstep(0.3, 1.0, tested);
    bool winner = corner.z > 0.5;
    float size = 0.92 * grown * (winner ? mix(1.0, 1.04, landed) : mix(1.0, 0.5, landed));
    float depth = winner ? mix(center.z, -1.0, landed) : center.z;
    tileColor = winner ? color.rgb : mix(color.rgb, markColor, judged);
    gl_Position = screenFromNdc * vec4(center.xy + size * corner.xy, depth, 1.0);
}
