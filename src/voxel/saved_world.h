#pragma once
// All that a world's file holds, as plain data.

#include "core/asset.h"
#include "voxel/packed_chunk.h"

#include <map>
#include <optional>

namespace pinhole::voxel {

struct SavedPlayer {
    dvec3 position{0}; ///< of the feet
    double yaw = 0;    ///< degrees
    double pitch = 0;
    bool flying = false;
    int health = 0;
    int slot = 1; ///< of the hotbar

    /// Whatever else the game counts, such as the goals that are reached.
    std::map<std::string, int> tallies;

    bool operator==(const SavedPlayer&) const = default;
};

struct SavedWorld : Asset {
    static constexpr std::string_view kind = "world";

    /// The one preset: a world without a file, which has no seed of its own and is never saved.
    static constexpr std::string_view scratch = "scratch";

    std::optional<int> seed;
    std::optional<SavedPlayer> player; ///< none until it has been played
    double hours = 0;                  ///< since the first midnight; meaningless without a player
    EditedChunks chunks;
};

/// A game that plays in a File<SavedWorld>. A simulation writes no files, so whoever runs it takes
/// snapshots and stores them.
class Inhabited {
public:
    virtual ~Inhabited() = default;

    /// Quick, since the chunks are shared and not copied. Its fingerprint is not filled in.
    [[nodiscard]] virtual SavedWorld snapshot() const = 0;
};

} // namespace pinhole::voxel
