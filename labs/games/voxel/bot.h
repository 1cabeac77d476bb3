#pragma once

#include "labs/games/voxel/creatures.h"

namespace pinhole::voxelgame {

class VoxelGame;

/// One block of a building. Air stands for a plant to be cleared away.
struct Job {
    ivec3 cell{0};
    Block block = voxel::air;
};

/// It sees what a player sees, and works the same controls. It builds a few huts by the lake, only
/// on untouched ground, and strolls among them.
class Bot {
public:
    enum class Stage { Surveying, Walking, Building, SteppingBack, Admiring, Strolling };

    Controls play(const VoxelGame& game);

    [[nodiscard]] std::string_view doing() const;
    [[nodiscard]] dvec3 destination() const { return destination_; }
    [[nodiscard]] std::span<const Job> jobsLeft() const { return std::span(jobs_).subspan(done_); }

private:
    void begin(Stage stage, dvec3 destination);
    void survey(const VoxelGame& game);
    void build(const VoxelGame& game, Controls& controls);
    void stroll(const VoxelGame& game);

    Stage stage_ = Stage::Surveying;
    int ticks_ = 0; ///< of this stage or job
    dvec3 destination_{0};
    ivec3 site_{0}; ///< the middle of the hut, just over its floor
    ivec3 door_{0}; ///< the way that it faces
    std::vector<Job> jobs_;
    size_t done_ = 0;
    int huts_ = 0;
    int strolls_ = 0;
    Random random_;
};

} // namespace pinhole::voxelgame
