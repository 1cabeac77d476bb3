#pragma once

#include "voxel/tile_mesh.h"

#include <condition_variable>
#include <list>
#include <mutex>
#include <thread>
#include <unordered_set>

namespace pinhole::voxel {

using TileKeys = std::unordered_set<TileKey, TileKeyHash>;
using TileMeshes = std::unordered_map<TileKey, TileMesh, TileKeyHash>;

/// Generates and meshes tiles on worker threads. Call it from one thread.
class TileFactory {
public:
    /// By default there is a worker for each core but one, and at most four.
    explicit TileFactory(int workers = defaultWorkers());
    TileFactory(const TileFactory&) = delete;
    TileFactory& operator=(const TileFactory&) = delete;
    ~TileFactory();

    /// Replaces those that still wait. They are made first to last.
    void order(std::vector<TileOrder> orders);

    /// All that have been made since the last call. Those of `urgent` that are on order jump the
    /// queue, and the caller lends a hand until they are done.
    TileMeshes collect(const TileKeys& urgent = {});

private:
    static int defaultWorkers();

    /// Lets go of the lock meanwhile.
    void makeNext(std::unique_lock<std::mutex>& lock);

    std::mutex mutex_;
    std::condition_variable changed_;
    std::list<TileOrder> waiting_;
    TileKeys inHand_;
    TileMeshes made_;
    std::exception_ptr failure_;
    bool closing_ = false;
    std::vector<std::thread> workers_;
};

} // namespace pinhole::voxel
