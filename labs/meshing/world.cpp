#include "labs/meshing/world.h"

#include "core/hash.h"
#include "voxel/bitwise.h"

#include <algorithm>
#include <utility>

namespace pinhole::meshing {

using namespace voxel;

Move::Move(ivec2 fromChunk, ivec2 toChunk, int chunkRadius)
    : from(fromChunk), to(toChunk), radius(chunkRadius) {
    const int side = 2 * radius + 1;
    const auto indexOf = [side](ivec2 slot) { return slot.x + side * slot.y; };
    std::vector<std::optional<ivec2>> array(side * side);
    ChunkTable<Fate> table;
    for (const ivec2 chunk : chunksAround(from, radius)) {
        array[indexOf(chunk - from + radius)] = chunk;
        table[chunk] = Fate::Kept;
    }

    for (const ivec2 chunk : chunksAround(from, radius)) {
        const bool stays = isWithin(chunk, to, radius);
        chunks.emplace_back(chunk, stays ? Fate::Kept : Fate::Dropped);
        dropped += stays ? 0 : static_cast<int>(table.erase(chunk));
    }
    for (const ivec2 chunk : chunksAround(to, radius)) {
        if (table.try_emplace(chunk, Fate::Added).second) {
            chunks.emplace_back(chunk, Fate::Added);
            ++added;
        }
        if (std::exchange(array[indexOf(slotOf(chunk))], chunk) != chunk) {
            ++arrayWrites;
        }
    }
    loaded = static_cast<int>(table.size());
    tableWrites = added + dropped;
}

int bucketOf(ivec2 chunk) {
    return static_cast<int>(ChunkHash()(chunk) % shownBuckets);
}

Dig::Dig(ivec2 place, bool ambientOcclusion, bool rebuildNeighbours) {
    Hash hash;
    hash.add(place, ambientOcclusion, rebuildNeighbours);
    fingerprint = hash.value();

    constexpr Block earth = 2;
    constexpr Block grass = 3;
    constexpr int layer = chunkWidth * chunkWidth;
    ChunkTable<Chunk> world;
    for (const ivec2 chunk : {ivec2(-1, -1), ivec2(0, -1), ivec2(-1, 0), ivec2(0, 0)}) {
        std::fill_n(&world[chunk][ivec3(0)], layer * (groundHeight - 1), earth);
        std::fill_n(&world[chunk][{0, groundHeight - 1, 0}], layer, grass);
        parts.push_back({.chunk = chunk});
    }
    const auto meshOf = [&](ivec2 chunk) {
        const auto find = [&](ivec2 key) { return world.contains(key) ? &world.at(key) : nullptr; };
        return meshBitwise(gridOfChunk(chunk, find), {.ambientOcclusion = ambientOcclusion});
    };
    for (Part& part : parts) {
        part.mesh = meshOf(part.chunk);
    }

    const ivec3 block(place.x, groundHeight - 1, place.y);
    world.at(chunkOf(block))[cellInChunk(block)] = air;
    const std::vector<ivec2> readers = chunksToRebuild(block, ambientOcclusion);
    for (Part& part : parts) {
        part.reads = std::ranges::count(readers, part.chunk) > 0;
        part.rebuilt = rebuildNeighbours ? part.reads : part.chunk == readers.front();
        const QuadMesh right = meshOf(part.chunk);
        if (part.rebuilt) {
            part.mesh = right;
            ++rebuilt;
        }
        missingFaces += areaOf(right.quads) - areaOf(part.mesh.quads);
    }
}

} // namespace pinhole::meshing
