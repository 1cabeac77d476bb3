#pragma once
// A world's file, which docs/formats.md describes. Every Error here names the file, and leaves it
// as it was.

#include "voxel/saved_world.h"

class QLockFile;

namespace pinhole {

inline constexpr int worldVersion = 1;
inline constexpr std::string_view worldExtension = "world";

/// All of it, checked. It may be open elsewhere.
voxel::SavedWorld readWorld(const std::string& path);

struct WorldSummary {
    int seed = 0;
    double hours = 0;
    int chunks = 0;
};

/// Quick, since it leaves the chunks unread, and so may miss damage in them.
WorldSummary summarizeWorld(const std::string& path);

/// Each refuses a world that is open. Neither reads it, so they work on a damaged one too.
void moveWorld(const std::string& from, const std::string& to);
void removeWorld(const std::string& path);

/// The right to write one world, which no other store has meanwhile, in any process.
/// For one thread at a time.
class WorldStore {
public:
    /// If there is no such file, the world is a new one of `seed`, which the first save creates.
    WorldStore(std::string path, int seed);
    WorldStore(const WorldStore&) = delete;
    WorldStore& operator=(const WorldStore&) = delete;
    ~WorldStore();

    [[nodiscard]] const std::string& path() const { return path_; }

    /// As it was opened or last saved.
    [[nodiscard]] const voxel::SavedWorld& world() const { return stored_.world; }

    /// All or nothing. Returns how many chunks it wrote, which is only those that changed.
    int save(const voxel::SavedWorld& world);

    /// What the file holds.
    struct Contents {
        voxel::SavedWorld world;
        voxel::ChunkTable<int64_t> chunkChecksums;
        int64_t checksum = 0;
    };

private:
    std::string path_;
    std::string target_; ///< absolute, with links followed
    std::unique_ptr<QLockFile> lock_;
    Contents stored_;
};

} // namespace pinhole
