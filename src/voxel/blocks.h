#pragma once
// The kinds of block in a world.

#include "voxel/quads.h"

#include <string_view>

namespace pinhole::voxel::blocks {

// These numbers are stored in worlds, and never change. Each class of block has a range of its own
// with room to grow, so that a mesher tells them apart with two comparisons.

inline constexpr BlockRange opaque{1, 127};
inline constexpr Block stone = 1;
inline constexpr Block dirt = 2;
inline constexpr Block grass = 3;
inline constexpr Block sand = 4;
inline constexpr Block gravel = 5;
inline constexpr Block snow = 6;
inline constexpr Block log = 7;
inline constexpr Block leaves = 8;
inline constexpr Block needles = 9;
inline constexpr Block planks = 10;
inline constexpr Block cobbles = 11;
inline constexpr Block bricks = 12;
inline constexpr Block tiles = 13;
inline constexpr Block lamp = 14;
inline constexpr Block coal = 15;
inline constexpr Block gold = 16;
inline constexpr Block bedrock = 17;

inline constexpr BlockRange clear{128, 159};
inline constexpr Block glass = 128;

inline constexpr Block water = 160;

inline constexpr BlockRange plants{192, 255};
inline constexpr Block tallGrass = 192;
inline constexpr Block poppy = 193;
inline constexpr Block buttercup = 194;
inline constexpr Block bluebell = 195;

/// Those that stop a body.
inline constexpr BlockRange solid{opaque.first, clear.last};

struct Kind {
    Block block;
    std::string_view name; ///< as scripts and lessons write it
    std::string_view label;
};

/// Every kind, air included.
std::span<const Kind> kinds();

/// Null for a number that no kind has.
const Kind* kindOf(Block block);

/// Throws Error, which suggests the nearest name.
Block named(std::string_view name);

} // namespace pinhole::voxel::blocks
