#version 330 core
#include "waves.glsl"

layout(location = 0) in vec3 position; // at rest

uniform mat4 clipFromWorld;
uniform mat4 worldFromModel;

out vec3 worldPosition;
out vec3 worldNormal;

void main() {
    worldPosition = waveAt((worldFromModel * vec4(position, 1.0)).xyz, worldNormal);
    gl_Position = clipFromWorld * vec4(worldPosition, 1.0);
}
