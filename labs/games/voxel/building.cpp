// Digging and placing, by hand and by script.
#include "core/encoding.h"
#include "core/error.h"
#include "core/text.h"
#include "labs/games/voxel/game.h"

namespace pinhole::voxelgame {
namespace {

constexpr int ticksToRepeat = 15;
constexpr int highestGold = 40; ///< any above was put there
constexpr ivec3 up(0, 1, 0);

ivec3 checkedCell(dvec3 place) {
    if (place != glm::floor(place)) {
        throw Error("a block's X, Y and Z are whole numbers");
    }
    if (place.y < 0 || place.y >= voxel::chunkHeight) {
        throw Error(concat("y = ", place.y, " is outside the world, where y runs from 0 to ",
                           voxel::chunkHeight - 1));
    }
    if (std::max(std::abs(place.x), std::abs(place.z)) > voxel::worldReach) {
        throw Error(concat("that is outside the world, where x and z run from ", -voxel::worldReach,
                           " to ", voxel::worldReach));
    }
    return {place};
}

} // namespace

void VoxelGame::validate() const {
    located({"probe"}, [&] { checkedCell(probe); });
    if (player.body.feet.y < 0 || player.body.feet.y > ceiling) {
        throw Error(concat("player.position: y = ", player.body.feet.y,
                           " is outside the range 0 to ", ceiling));
    }
}

void VoxelGame::setBlock(std::string_view arguments) {
    located({"set_block"}, [&] {
        const std::string text = replaceAll(plainPunctuation(std::string(arguments)), ",", " ");
        const std::vector<std::string_view> parts = words(text);
        if (parts.size() != 4 || std::ranges::count(arguments, ',') > 3) {
            throw Error(
                concat("expected X,Y,Z,NAME, such as 0,70,0,stone, but got ", quote(arguments)));
        }
        const Numbers numbers = parseNumbers(concat(parts[0], ",", parts[1], ",", parts[2]));
        const ivec3 cell = checkedCell({numbers.at(0), numbers.at(1), numbers.at(2)});
        change(cell, blocks::named(parts[3]));
    });
}

void VoxelGame::change(ivec3 cell, Block block) {
    const Block old = world_[cell];
    world_.set(cell, block);
    if (block != voxel::air) {
        report({.kind = Event::Kind::Placed, .position = dvec3(cell) + 0.5, .block = block});
    } else if (old != voxel::air) {
        report({.kind = Event::Kind::Dug, .position = dvec3(cell) + 0.5, .block = old});
    }
    if (const Block plant = world_[cell + up];
        blocks::plants.holds(plant) && blocks::solid.holds(old) && !blocks::solid.holds(block)) {
        world_.set(cell + up, voxel::air);
        report({.kind = Event::Kind::Dug, .position = dvec3(cell + up) + 0.5, .block = plant});
    }
}

void VoxelGame::useHands(const Controls& controls) {
    const Aim target = clicked_ && !autoplay ? *clicked_ : aim;
    const int slot = player.slot;
    player.chooseSlot(controls);
    if (controls.pick.pressed && target.face) {
        player.slot = slotOf(world_[target.face->cell]).value_or(player.slot);
    }
    if (player.slot != slot) {
        report({.kind = Event::Kind::Chose, .position = player.head().eye});
    }

    const auto acts = [&](const Button& button) {
        return button.pressed || (button.held && ticks_ >= handsFreeAt_);
    };
    if (acts(controls.dig) && target.creature && *target.creature < creatures.size()) {
        strike(creatures[*target.creature]);
    } else if (acts(controls.dig) && target.face) {
        dig(target.face->cell);
    } else if (acts(controls.place) && target.vacancy) {
        place(*target.vacancy);
    } else {
        return;
    }
    handsFreeAt_ = ticks_ + ticksToRepeat;
}

void VoxelGame::dig(ivec3 cell) {
    const Block block = world_[cell];
    if (block == blocks::bedrock) {
        report({.kind = Event::Kind::Refused, .position = dvec3(cell) + 0.5});
        return;
    }
    change(cell, voxel::air);
    if (flood_.breach(world_, cell)) {
        report({.kind = Event::Kind::Splashed, .position = floorOf(cell + up)});
    }
    count(tally::dug);
    if (block == blocks::gold && cell.y < highestGold) {
        count(tally::gold);
    }
}

void VoxelGame::place(ivec3 cell) {
    const Block block = player.held();
    const auto inTheWay = [&](const Creature& creature) { return creature.body.overlaps(cell); };
    const bool fits =
        blocks::plants.holds(block)
            ? world_[cell] != blocks::water && blocks::opaque.holds(world_[cell - up])
            : !player.body.overlaps(cell) && std::ranges::none_of(creatures, inTheWay);
    if (!fits || !voxel::isInWorld(cell) || blocks::solid.holds(world_[cell])) {
        report({.kind = Event::Kind::Refused, .position = dvec3(cell) + 0.5});
        return;
    }
    change(cell, block);
    count(tally::placed);
    if (block == blocks::lamp) {
        count(tally::lamps);
    }
}

} // namespace pinhole::voxelgame
