#pragma once

#include "geometry/mirror.h"
#include "geometry/water_look.h"
#include "labs/games/voxel/sun_shadows.h"

namespace pinhole::voxelgame {

/// One of the ways in which a picture sees the land: directly, in a lake, or through one.
struct Sight {
    mirror::HalfView half;
    bool submerged = false;        ///< through water all the way
    float scale = 1;               ///< of its target, over the view's
    SunShadows* shadows = nullptr; ///< none without
};

/// The lakes' water at this hour.
WaterLook waterLookOf(const Scene& scene);

/// All that shaders/voxel/air.glsl declares.
std::vector<gpu::Uniform> airUniforms(const Scene& scene, const Sight& sight);

/// Whether any of the box is nearer than where the fog, or the water, hides all.
bool isInReach(const Scene& scene, const Sight& sight, const Box& box);

class LandPainter {
public:
    LandPainter(const Scene& scene, gpu::Pass& pass, const Sight& sight,
                const gpu::Texture& blocks);

    /// Nearest first, so that the depth test spares what lies behind.
    void opaque(std::span<const PlacedTile> tiles);

    /// Glass and plants, whose textures have holes.
    void cutOut(std::span<const PlacedTile> tiles);

    /// Water other than the surface of lakes. It is blended, so draw it last.
    void water(std::span<const PlacedTile> tiles);

private:
    void draw(const std::string& label, const PlacedTile& tile, std::vector<gpu::Run> runs,
              gpu::State state, std::string defines, bool facesSun = true);

    const Scene& scene_;
    gpu::Pass& pass_;
    Sight sight_;
    vec3 eye_;
    float plantReach_;
    float textureReach_;
    float lantern_;
    bool inspected_;
    std::vector<gpu::Uniform> uniforms_;
    std::vector<gpu::Uniform> shadowUniforms_;
};

} // namespace pinhole::voxelgame
