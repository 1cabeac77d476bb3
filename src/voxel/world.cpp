#include "voxel/world.h"

#include <algorithm>
#include <utility>

namespace pinhole::voxel {
namespace {

/// Enough for the player and the creatures round about. Meshers make their own.
constexpr size_t maxLoaded = 128;

} // namespace

World::World(int seed, EditedChunks edited) : terrain_(seed), edited_(std::move(edited)) {}

Chunk& World::load(ivec2 place) const {
    if (const auto found = loaded_.find(place); found != loaded_.end()) {
        found->second.lastUse = ++uses_;
        return *found->second.chunk;
    }
    if (loaded_.size() >= maxLoaded) {
        std::ignore = edited(); // or changes would leave with their chunk
        loaded_.erase(std::ranges::min_element(loaded_, {},
                                               [](const auto& row) { return row.second.lastUse; }));
    }
    auto chunk = std::make_unique<Chunk>();
    if (const auto found = edited_.find(place); found != edited_.end()) {
        found->second->unpackInto(*chunk);
    } else {
        terrain_.generate(place, *chunk);
    }
    return *(loaded_[place] = {std::move(chunk), ++uses_}).chunk;
}

Block World::operator[](ivec3 cell) const {
    if (!isInWorld(cell)) {
        return cell.y < 0 ? blocks::bedrock : air;
    }
    return load(chunkOf(cell))[cellInChunk(cell)];
}

void World::set(ivec3 cell, Block block) {
    const ivec2 place = chunkOf(cell);
    if (std::exchange(load(place)[cellInChunk(cell)], block) != block &&
        std::ranges::count(unpacked_, place) == 0) {
        unpacked_.push_back(place);
    }
}

int World::surfaceAt(ivec2 column) const {
    int y = chunkHeight;
    while (!blocks::solid.holds((*this)[{column.x, y - 1, column.y}])) {
        --y;
    }
    return y;
}

const EditedChunks& World::edited() const {
    for (const ivec2 place : std::exchange(unpacked_, {})) {
        edited_[place] = std::make_shared<const PackedChunk>(*loaded_.at(place).chunk);
    }
    return edited_;
}

} // namespace pinhole::voxel
