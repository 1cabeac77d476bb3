#pragma once

#include "labs/games/voxel/daylight.h"
#include "labs/games/voxel/game.h"
#include "voxel/tile_mesh.h"

namespace pinhole::voxelgame {

/// The y of every lake's surface.
inline constexpr float lakeLevel = voxel::seaLevel - voxel::waterDrop;

/// What every part of one picture needs to know. A float has too few digits for a place a million
/// blocks out, so all is drawn relative to `origin`, which is near the eye and has y = 0.
struct Scene {
    Scene(const VoxelGame& subject, View& picture);

    const VoxelGame& game;
    View& view;
    Viewpoint viewpoint;
    dvec3 origin;
    Camera camera;
    Daylight daylight;
    double seconds;
    bool detailed;   ///< the quality is high
    bool underwater; ///< the eye is

    [[nodiscard]] vec3 local(dvec3 world) const { return {world - origin}; }

    /// How far the land is drawn, on the level. The fog is complete there.
    [[nodiscard]] float reach() const {
        return static_cast<float>(voxel::chunkWidth * game.display.radius);
    }

    /// Below the ground as it was generated.
    [[nodiscard]] double depthAt(dvec3 world) const;

    /// The share of the sky's light that reaches a place, from 0 deep in a cave to 1.
    [[nodiscard]] float opennessAt(dvec3 world) const;
};

} // namespace pinhole::voxelgame
