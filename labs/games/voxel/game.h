#pragma once

#include "core/game.h"
#include "labs/games/voxel/display.h"
#include "voxel/saved_world.h"
#include "voxel/world.h"

namespace pinhole::voxelgame {

using voxel::Block;
using voxel::ivec3;

/// A camera on rails, for benchmarks and demonstrations.
enum class Tour { Off, Drift, Fly };

/// Where the picture is taken from. At a yaw of 0 it looks along −z; yaw turns to the left and
/// pitch looks up, in degrees.
struct Viewpoint {
    dvec3 eye{0};
    double yaw = 0;
    double pitch = 0;
};

class VoxelGame final : public Game, public voxel::Inhabited {
public:
    File<voxel::SavedWorld> file{std::string(voxel::SavedWorld::scratch)};
    Display display;
    Tour tour = Tour::Off;
    double time = 9; ///< of day, in hours
    Viewpoint head;

    [[nodiscard]] const voxel::World& world() const { return world_; }

    // `blend` is that of the View.
    [[nodiscard]] Viewpoint viewpoint(float /*blend*/) const { return head; }
    [[nodiscard]] double secondsAt(float /*blend*/) const { return 0; }

    void declare(Schema& schema) override;
    [[nodiscard]] std::string briefing() const override { return ""; }
    [[nodiscard]] voxel::SavedWorld snapshot() const override;

private:
    void startLevel() override;

    voxel::World world_;
};

} // namespace pinhole::voxelgame
