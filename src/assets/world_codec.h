#pragma once
// The parts of a world as bytes, for its file and for saved states. docs/formats.md describes them.
// Whatever decodes throws Error.

#include "core/error.h"
#include "voxel/saved_world.h"

namespace pinhole {

/// "the world is damaged: cause"
Error worldDamage(const std::string& cause);

/// Throws Error unless this program can make the land that the world was built on.
void requireGenerator(int64_t version);

inline constexpr int64_t maxEditedChunks = 250'000;

/// Throws Error past that limit.
void requireChunkCount(int64_t count);

int decodeSeed(int64_t seed);

std::string encodeChunk(const voxel::PackedChunk& chunk);
std::shared_ptr<const voxel::PackedChunk> decodeChunk(ivec2 place, std::string_view bytes);

/// The time and the player, as JSON.
std::string encodePlay(const voxel::SavedWorld& world);
void decodePlay(std::string_view json, voxel::SavedWorld& world);

/// With its fingerprint filled in, ready for a File setting.
std::shared_ptr<const voxel::SavedWorld> sealed(voxel::SavedWorld world);

} // namespace pinhole
