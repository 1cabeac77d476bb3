// The TileVertex of src/voxel/tile_mesh.h. Its bytes arrive as fractions of 255.

layout(location = 0) in vec4 packedPlace;
layout(location = 1) in vec4 packedLook;

uniform vec3 tilePlace; // the x of its corner, the width of a cell, and the z of its corner

struct TileVertex {
    vec3 inTile; // in blocks
    vec3 position;
    vec3 normal;
    vec2 corner;  // of its quad: 0 or 1 along u, and along v
    vec3 outward; // from the middle of the quad, along both of its sides
    bool plant;
    float occlusion; // from 0 in the open to 3 in a nook
    float layer;
    float sky;
    float lamp;
    bool wet;
};

TileVertex unpackTileVertex() {
    ivec4 place = ivec4(packedPlace * 255.0 + 0.5);
    int face = (place.w >> 3) & 7;

    TileVertex vertex;
    vertex.inTile = vec3(place.x, place.y + 256 * (place.w & 1), place.z);
    vertex.inTile.xz *= tilePlace.y;
    vertex.position = vertex.inTile + vec3(tilePlace.x, 0.0, tilePlace.z);
    vertex.plant = face == 6;
    int axis = vertex.plant ? 1 : face >> 1;
    vertex.normal = vec3(equal(ivec3(axis), ivec3(0, 1, 2))) * float(1 - 2 * (face & 1));
    vertex.corner = vec2((place.w >> 1) & 1, (place.w >> 2) & 1);
    vec3 away = vec3(2.0 * vertex.corner - 1.0, 0.0);
    vertex.outward = axis == 0 ? away.zyx : axis == 1 ? away.xzy : away;
    vertex.occlusion = float(place.w >> 6);
    vertex.layer = packedLook.x * 255.0;
    vertex.sky = packedLook.y;
    vertex.lamp = packedLook.z;
    vertex.wet = packedLook.w > 0.0;
    return vertex;
}
