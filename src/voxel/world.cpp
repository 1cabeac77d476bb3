#include "voxel/world.h"

#include <algorithm>
#include <utility>

namespace pinhole::voxel {
namespace {

/// Enough for the player and the creatures round about. Meshers make their own.
constexpr size_t maxLoaded = 128;

std::vector<ivec3> lampsIn(const Chunk& chunk, ivec2 place) {
    std::vector<ivec3> lamps;
    for (int i = 0; i < std::ssize(chunk.blocks); ++i) {
        if (chunk.blocks[i] == blocks::lamp) {
            lamps.emplace_back(place.x * chunkWidth + i % chunkWidth, i / (chunkWidth * chunkWidth),
                               place.y * chunkWidth + i / chunkWidth % chunkWidth);
        }
    }
    return lamps;
}

} // namespace

World::World(int seed, EditedChunks edited) : terrain_(seed), edited_(std::move(edited)) {}

World::Loaded& World::load(ivec2 place) const {
    if (const auto found = loaded_.find(place); found != loaded_.end()) {
        found->second.lastUse = ++uses_;
        return found->second;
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
    return loaded_[place] = {.chunk = std::move(chunk), .lastUse = ++uses_};
}

Block World::operator[](ivec3 cell) const {
    if (!isInWorld(cell)) {
        return cell.y < 0 ? blocks::bedrock : air;
    }
    return (*load(chunkOf(cell)).chunk)[cellInChunk(cell)];
}

void World::set(ivec3 cell, Block block) {
    const ivec2 place = chunkOf(cell);
    Loaded& loaded = load(place);
    const Block old = std::exchange((*loaded.chunk)[cellInChunk(cell)], block);
    if (old == blocks::lamp || block == blocks::lamp) {
        loaded.lamps.reset();
    }
    if (old != block && std::ranges::count(unpacked_, place) == 0) {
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

std::vector<ivec3> World::lampsNear(dvec3 point, double distance) const {
    const ivec2 first = chunkOf(glm::floor(point - distance));
    const ivec2 count = chunkOf(glm::floor(point + distance)) - first + 1;
    std::vector<ivec3> found;
    for (int i = 0; i < count.x * count.y; ++i) {
        const ivec2 place = first + ivec2(i % count.x, i / count.x);
        if (!edited().contains(place)) {
            continue;
        }
        Loaded& loaded = load(place);
        if (!loaded.lamps) {
            loaded.lamps = lampsIn(*loaded.chunk, place);
        }
        std::ranges::copy_if(*loaded.lamps, std::back_inserter(found), [&](ivec3 lamp) {
            return glm::distance(dvec3(lamp) + 0.5, point) <= distance;
        });
    }
    return found;
}

const EditedChunks& World::edited() const {
    for (const ivec2 place : std::exchange(unpacked_, {})) {
        edited_[place] = std::make_shared<const PackedChunk>(*loaded_.at(place).chunk);
    }
    return edited_;
}

} // namespace pinhole::voxel
