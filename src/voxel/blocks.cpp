#include "voxel/blocks.h"

#include "core/error.h"
#include "core/text.h"

#include <algorithm>

namespace pinhole::voxel::blocks {
namespace {

constexpr auto allKinds = std::to_array<Kind>({
    {air, "air", "Air"},
    {stone, "stone", "Stone"},
    {dirt, "dirt", "Dirt"},
    {grass, "grass", "Grass"},
    {sand, "sand", "Sand"},
    {gravel, "gravel", "Gravel"},
    {snow, "snow", "Snow"},
    {log, "log", "Log"},
    {leaves, "leaves", "Leaves"},
    {needles, "needles", "Pine needles"},
    {planks, "planks", "Planks"},
    {cobbles, "cobbles", "Cobbles"},
    {bricks, "bricks", "Bricks"},
    {tiles, "tiles", "Roof tiles"},
    {lamp, "lamp", "Lamp"},
    {coal, "coal", "Coal"},
    {gold, "gold", "Gold"},
    {bedrock, "bedrock", "Bedrock"},
    {glass, "glass", "Glass"},
    {water, "water", "Water"},
    {tallGrass, "tall_grass", "Tall grass"},
    {poppy, "poppy", "Poppy"},
    {buttercup, "buttercup", "Buttercup"},
    {bluebell, "bluebell", "Bluebell"},
});

} // namespace

std::span<const Kind> kinds() {
    return allKinds;
}

const Kind* kindOf(Block block) {
    const auto* found = std::ranges::find(allKinds, block, &Kind::block);
    return found == allKinds.end() ? nullptr : found;
}

Block named(std::string_view name) {
    std::vector<std::string> names;
    for (const Kind& kind : allKinds) {
        if (kind.name == lower(name)) {
            return kind.block;
        }
        names.emplace_back(kind.name);
    }
    throw Error(unknownName("block", name, names));
}

} // namespace pinhole::voxel::blocks
