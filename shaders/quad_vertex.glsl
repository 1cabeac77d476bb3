// The PackedVertex of src/voxel/quads.h. Its bytes arrive as fractions of 255.

layout(location = 0) in vec4 packedPlace;
layout(location = 1) in vec4 packedLook;

struct QuadVertex {
    vec3 position;
    vec3 normal;
    float occlusion; // from 0 in the open to 3 in a nook
    int block;
    vec2 size; // of the quad, in blocks
    vec2 uv;   // from 0 to the size
};

QuadVertex unpackQuadVertex() {
    ivec4 place = ivec4(packedPlace * 255.0 + 0.5);
    ivec4 look = ivec4(packedLook * 255.0 + 0.5);
    int face = (place.w >> 3) & 7;

    QuadVertex vertex;
    vertex.position = vec3(place.xyz + 256 * ((ivec3(place.w) >> ivec3(0, 1, 2)) & 1));
    vertex.normal = vec3(equal(ivec3(face >> 1), ivec3(0, 1, 2))) * float(1 - 2 * (face & 1));
    vertex.occlusion = float(place.w >> 6);
    vertex.block = look.x;
    vertex.size = vec2(look.zw + 1);
    vertex.uv = vec2(look.y & 1, look.y >> 1) * vertex.size;
    return vertex;
}
