#include "voxel/obj_export.h"

#include "core/text.h"

#include <map>
#include <unordered_map>

namespace pinhole::voxel {

ObjText objOf(std::span<const Quad> quads, const BlockColors& colors, const std::string& mtlName,
              ivec3 offset) {
    std::map<Block, std::vector<Quad>> byBlock;
    for (const Quad& quad : quads) {
        byBlock[quad.block].push_back(quad);
    }

    // Corners that meet are written once. OBJ counts from 1.
    std::unordered_map<int, size_t> positions;
    std::unordered_map<int, size_t> uvs;
    std::string positionLines;
    std::string uvLines;
    std::string faceLines;
    std::string mtl;
    for (const auto& [block, ofBlock] : byBlock) {
        const auto channel = [](uint8_t value) { return roundedText(value / 255.0, 4); };
        const Pixel color = colors[block];
        mtl += concat("newmtl block", block, "\nKd ", channel(color.r), " ", channel(color.g), " ",
                      channel(color.b), "\n");
        faceLines += concat("usemtl block", block, "\n");
        for (const Quad& quad : ofBlock) {
            faceLines += 'f';
            for (const int corner : cornerOrder(quad)) {
                const ivec3 at = quad.corner(corner);
                const ivec2 uv = placeOf(quad.face, at);
                const auto [position, newPosition] =
                    positions.try_emplace(at.x | at.y << 9 | at.z << 18, positions.size() + 1);
                if (newPosition) {
                    const ivec3 moved = at + offset;
                    positionLines += concat("v ", moved.x, " ", moved.y, " ", moved.z, "\n");
                }
                const auto [uvIndex, newUv] = uvs.try_emplace(uv.x | uv.y << 9, uvs.size() + 1);
                if (newUv) {
                    uvLines += concat("vt ", uv.x, " ", uv.y, "\n");
                }
                faceLines += concat(" ", position->second, "/", uvIndex->second, "/",
                                    static_cast<int>(quad.face) + 1);
            }
            faceLines += '\n';
        }
    }

    std::string normalLines;
    for (const Face face : allFaces) {
        const ivec3 normal = normalOf(face);
        normalLines += concat("vn ", normal.x, " ", normal.y, " ", normal.z, "\n");
    }
    return {concat("mtllib ", mtlName, "\n", positionLines, uvLines, normalLines, faceLines), mtl};
}

} // namespace pinhole::voxel
