#version 330 core
// Slides each vertex along the sun's rays onto level ground.
#include "mesh.glsl"

uniform mat4 clipFromWorld;
uniform mat4 worldFromModel;
uniform vec3 towardSun;
uniform float groundHeight;
uniform float pointSize;

void main() {
    vec3 world = (worldFromModel * vec4(position, 1.0)).xyz;
    float height = world.y - groundHeight;
    gl_ClipDistance[0] = height + 1e-3; // what is under the ground casts no shadow
    gl_Position = clipFromWorld * vec4(world - towardSun * (height / towardSun.y), 1.0);
    gl_PointSize = pointSize;
}
