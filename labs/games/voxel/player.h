#pragma once

#include "core/input.h"
#include "labs/games/voxel/body.h"

namespace pinhole::voxelgame {

inline constexpr double eyeHeight = 1.625;
inline constexpr double armsReach = 5;
inline constexpr double walkSpeed = 4.4;
inline constexpr double runSpeed = 6.6;
inline constexpr double fullFlySpeed = 20;
inline constexpr int fullHealth = 10;

/// The hotbar shows one row at a time. Worlds store a slot's number, from 1.
inline constexpr int slotsInRow = 10;
inline constexpr auto hotbar = std::to_array<Block>(
    {blocks::planks,  blocks::cobbles, blocks::bricks, blocks::tiles,     blocks::glass,
     blocks::lamp,    blocks::log,     blocks::stone,  blocks::dirt,      blocks::poppy,
     blocks::grass,   blocks::sand,    blocks::gravel, blocks::snow,      blocks::leaves,
     blocks::needles, blocks::coal,    blocks::gold,   blocks::buttercup, blocks::bluebell});
inline constexpr int slotCount = hotbar.size();

std::optional<int> slotOf(Block block);

/// All that a player, or the bot, can do.
struct Controls {
    Button forward;
    Button back;
    Button left;
    Button right;
    Button up;
    Button down;
    Button fly;
    Button lookLeft;
    Button lookRight;
    Button lookUp;
    Button lookDown;
    Button dig;
    Button place;
    Button pick;
    Button nextSlot;
    Button previousSlot;
    Button otherRow;
    std::array<Button, slotsInRow> digits;

    /// The bot's mouse, in degrees to the right and down. A player's comes by Game::turned().
    dvec2 mouse{0};
};

struct Player {
    Body body{{.halfWidth = 0.3125, .height = 1.8125}};
    double yaw = 0;
    double pitch = 0;
    bool flying = false;
    int health = fullHealth;
    int slot = 1;

    dvec2 lastTurn{0};    ///< of yaw and pitch, in the latest tick
    int turningTicks = 0; ///< for how long a key has turned the head
    int cruisingTicks = 0;

    [[nodiscard]] Block held() const { return hotbar.at(slot - 1); }
    [[nodiscard]] Viewpoint head(float blend = 1) const;

    void chooseSlot(const Controls& controls);
    void look(const Controls& controls);
    void move(const voxel::World& world, const Controls& controls);
};

} // namespace pinhole::voxelgame
