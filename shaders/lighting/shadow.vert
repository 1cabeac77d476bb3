#version 330 core
// Slides each vertex along its ray of light onto level ground.
#include "mesh.glsl"

uniform mat4 clipFromWorld;
uniform vec4 source; // the light's position, or with w = 0 the direction to it
uniform float groundHeight;
uniform float pointSize;

out vec4 groundPoint; // homogeneous

void main() {
    vec4 ground = vec4(0, 1, 0, -groundHeight);
    vec4 point = vec4(position, 1.0);
    groundPoint = dot(ground, source) * point - dot(ground, point) * source;
    gl_ClipDistance[0] = groundPoint.w - 1e-3; // what is higher than the light shades the sky
    gl_Position = clipFromWorld * groundPoint;
    gl_PointSize = pointSize;
}
