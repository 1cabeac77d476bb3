#include "voxel/tile_factory.h"

#include <algorithm>
#include <utility>

namespace pinhole::voxel {

int TileFactory::defaultWorkers() {
    return std::clamp(static_cast<int>(std::thread::hardware_concurrency()) - 1, 1, 4);
}

TileFactory::TileFactory(int workers) {
    for (int i = 0; i < workers; ++i) {
        workers_.emplace_back([this] {
            std::unique_lock lock(mutex_);
            while (true) {
                changed_.wait(lock, [&] { return closing_ || !waiting_.empty(); });
                if (closing_) {
                    return;
                }
                makeNext(lock);
            }
        });
    }
}

TileFactory::~TileFactory() {
    {
        const std::scoped_lock lock(mutex_);
        closing_ = true;
    }
    changed_.notify_all();
    for (std::thread& worker : workers_) {
        worker.join();
    }
}

void TileFactory::makeNext(std::unique_lock<std::mutex>& lock) {
    const TileOrder next = std::move(waiting_.front());
    waiting_.pop_front();
    inHand_.insert(next.key);
    lock.unlock();
    try {
        TileMesh mesh = meshTile(next);
        lock.lock();
        made_.emplace(next.key, std::move(mesh));
    } catch (...) {
        if (!lock.owns_lock()) {
            lock.lock();
        }
        failure_ = std::current_exception();
    }
    inHand_.erase(next.key);
    changed_.notify_all();
}

void TileFactory::order(std::vector<TileOrder> orders) {
    const std::scoped_lock lock(mutex_);
    waiting_.clear();
    for (TileOrder& each : orders) {
        if (!inHand_.contains(each.key) && !made_.contains(each.key)) {
            waiting_.push_back(std::move(each));
        }
    }
    changed_.notify_all();
}

TileMeshes TileFactory::collect(const TileKeys& urgent) {
    const auto isUrgent = [&](const TileKey& key) { return urgent.contains(key); };
    std::unique_lock lock(mutex_);
    if (!urgent.empty()) {
        // The urgent come first, and each kind keeps its order.
        waiting_.sort([&](const TileOrder& a, const TileOrder& b) {
            return isUrgent(a.key) && !isUrgent(b.key);
        });
    }
    while (!waiting_.empty() && isUrgent(waiting_.front().key)) {
        makeNext(lock);
    }
    changed_.wait(lock, [&] { return std::ranges::none_of(inHand_, isUrgent); });
    if (failure_) {
        std::rethrow_exception(std::exchange(failure_, nullptr));
    }
    return std::exchange(made_, {});
}

} // namespace pinhole::voxel
