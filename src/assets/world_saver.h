#pragma once

#include "assets/world_store.h"

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace pinhole {

/// Saves a world on a thread of its own. What cannot be saved stays in memory, and is tried again
/// every few seconds.
class WorldSaver {
public:
    /// Called on that thread when saves begin to fail, and with no text when they work again.
    using Report = std::function<void(const std::string& problem)>;

    /// As WorldStore's.
    WorldSaver(const std::string& path, int seed, Report report = {});

    [[nodiscard]] const std::string& path() const { return store_.path(); }

    /// The last that was handed in, saved or not.
    [[nodiscard]] voxel::SavedWorld latest() const;

    /// Returns at once.
    void save(voxel::SavedWorld world);

    /// Waits until the latest is saved or has failed once more. Returns the problem, if any.
    std::string finish();

    [[nodiscard]] std::string problem() const;

private:
    void work(const std::stop_token& stop);

    WorldStore store_;
    Report report_;

    mutable std::mutex mutex_; ///< for those below
    std::condition_variable_any news_;
    voxel::SavedWorld latest_;
    uint64_t asked_ = 0;
    uint64_t tried_ = 0;
    std::string problem_;

    std::jthread thread_; ///< last, so that it ends first
};

} // namespace pinhole
