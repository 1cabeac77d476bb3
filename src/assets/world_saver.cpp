#include "assets/world_saver.h"

#include <utility>

namespace pinhole {
namespace {

constexpr std::chrono::seconds retryInterval(3);

} // namespace

WorldSaver::WorldSaver(const std::string& path, int seed, Report report)
    : store_(path, seed), report_(std::move(report)), latest_(store_.world()),
      thread_([this](const std::stop_token& stop) { work(stop); }) {}

voxel::SavedWorld WorldSaver::latest() const {
    const std::scoped_lock lock(mutex_);
    return latest_;
}

std::string WorldSaver::problem() const {
    const std::scoped_lock lock(mutex_);
    return problem_;
}

void WorldSaver::save(voxel::SavedWorld world) {
    const std::scoped_lock lock(mutex_);
    latest_ = std::move(world);
    ++asked_;
    news_.notify_all();
}

std::string WorldSaver::finish() {
    std::unique_lock lock(mutex_);
    if (!problem_.empty()) {
        ++asked_;
        news_.notify_all();
    }
    news_.wait(lock, [this] { return tried_ == asked_; });
    return problem_;
}

void WorldSaver::work(const std::stop_token& stop) {
    const auto isAsked = [this] { return tried_ != asked_; };
    std::unique_lock lock(mutex_);
    while (true) {
        const bool asked = problem_.empty() ? news_.wait(lock, stop, isAsked)
                                            : news_.wait_for(lock, stop, retryInterval, isAsked);
        if (!asked && stop.stop_requested()) {
            return;
        }
        const uint64_t turn = asked_;
        const voxel::SavedWorld world = latest_;
        const std::string before = problem_;
        lock.unlock();
        std::string problem;
        try {
            store_.save(world);
        } catch (const std::exception& error) {
            problem = error.what();
        }
        if (problem != before && report_) {
            report_(problem);
        }
        lock.lock();
        problem_ = problem;
        tried_ = turn;
        news_.notify_all();
    }
}

} // namespace pinhole
