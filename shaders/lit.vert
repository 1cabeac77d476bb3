#version 330 core
#include "color.glsl"
#include "mesh.glsl"

uniform mat4 clipFromWorld;
uniform mat4 worldFromModel;
uniform mat3 normalFromModel;
uniform vec4 tint; // linear
uniform float pointSize;

out vec3 worldPosition;
out vec3 worldNormal;
out vec2 textureCoordinate;
out vec4 albedo;

void main() {
    vec4 world = worldFromModel * vec4(position, 1.0);
    worldPosition = world.xyz;
    worldNormal = normalFromModel * normal;
    textureCoordinate = uv;
    albedo = tint * vec4(linearFromSrgb(color.rgb), color.a);
    gl_Position = clipFromWorld * world;
    gl_PointSize = pointSize;
}
