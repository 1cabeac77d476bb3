#version 330 core
#include "voxel/tile_vertex.glsl"

uniform mat4 clipFromWorld;

void main() {
    // Quads overlap a little, or light would fall through where a corner meets a side.
    TileVertex vertex = unpackTileVertex();
    gl_Position = clipFromWorld * vec4(vertex.position + 0.004 * vertex.outward, 1.0);
}
