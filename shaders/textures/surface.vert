#version 330 core
// Texture coordinates are one more attribute of a vertex, which the rasteriser interpolates.
#include "mesh.glsl"

uniform mat4 clipFromModel;
uniform vec4 uvTransform; // scale in xy, then offset in zw
uniform bool unfolded;    // puts each vertex at its uv, which draws the layout

out vec3 modelPosition;
out vec3 modelNormal;
out vec2 textureCoordinate;

void main() {
    modelPosition = position;
    modelNormal = normal;
    textureCoordinate = uv * uvTransform.xy + uvTransform.zw;
    gl_Position = clipFromModel * vec4(unfolded ? vec3(uv, 0.0) : position, 1.0);
}
