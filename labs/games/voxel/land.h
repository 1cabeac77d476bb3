#pragma once

#include "labs/games/voxel/scene.h"
#include "voxel/tile_factory.h"

namespace pinhole::voxelgame {

/// A tile on the GPU.
struct LoadedTile {
    voxel::TileMesh shape; ///< without its vertices
    gpu::Mesh mesh;

    [[nodiscard]] gpu::Run runOf(voxel::TilePart part) const;
    [[nodiscard]] gpu::Run runOf(voxel::Face face) const {
        return runOf(static_cast<voxel::TilePart>(face));
    }
};

/// A tile in one picture, in the scene's coordinates.
struct PlacedTile {
    voxel::TileKey key;
    const LoadedTile* loaded;
    Box bounds;

    /// As shaders/voxel/tile_vertex.glsl takes it.
    [[nodiscard]] vec3 place() const { return {bounds.min.x, key.tile.cellWidth(), bounds.min.z}; }
};

/// Keeps the tiles round the eye loaded. Workers make them ahead of time, and a picture waits for
/// any that it needs and lacks: so none is ever missing or out of date.
class Land {
public:
    /// Once for each picture, before the rest.
    void follow(const Scene& scene);

    /// Those whose bounds pass the test, nearest first. They last until the next follow().
    std::vector<PlacedTile> tilesWhere(const Scene& scene,
                                       const std::function<bool(const Box&)>& test);

    /// All within the radius.
    [[nodiscard]] std::span<const voxel::TileKey> around() const { return around_; }

private:
    /// What decides the tiles that are kept.
    struct Plan {
        voxel::Outlook outlook;
        ivec2 lean{0};          ///< toward the nearest corner of the eye's chunk
        int nextCaveRadius = 0; ///< if the eye were a little lower
        int seed = 0;
        bool ambientOcclusion = true;
        uint64_t edits = 0;

        bool operator==(const Plan&) const = default;
    };

    void load(voxel::TileMeshes meshes);

    std::optional<Plan> plan_;
    std::vector<voxel::TileKey> around_;
    voxel::TileKeys wanted_;
    std::unordered_map<voxel::TileKey, LoadedTile, voxel::TileKeyHash> loaded_;
    voxel::TileFactory factory_;
};

/// Whether any of the box may show in the part of the picture from `low` to `high`, each from −1
/// to 1.
class FrustumTest {
public:
    explicit FrustumTest(const Camera& camera, vec2 low = vec2(-1), vec2 high = vec2(1));

    bool operator()(const Box& box) const;

private:
    std::array<vec4, 5> planes_; ///< facing inwards
};

} // namespace pinhole::voxelgame
