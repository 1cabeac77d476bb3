#pragma once
// The meadow's meshes, grown from fixed seeds. What stands still is merged, to be drawn at once.

#include "labs/games/cannon/look.h"

namespace pinhole::cannon {

/// The meadow is a level hilltop. Behind this z it falls away out of sight.
inline constexpr float brow = -13;

/// Level, with mown rows. Its texture coordinates repeat grassTexture().
Mesh groundMesh(const Look& look);
Image grassTexture();

/// A pale band about z = 0, to lay over the row that the cannon is in.
Mesh rowLightMesh();

/// Ridges behind the brow, nearest first, with woods and the windmill's tower.
Mesh hillsMesh(const Look& look, bool detailed);

/// The windmill's sails, about the origin, and the place where they turn.
Mesh sailsMesh();
vec3 sailsHub();

struct Planting {
    Mesh plants;  ///< trees, bushes, flowers and tufts
    Mesh shadows; ///< soft patches under the larger ones
};

Planting plantingOf(const Look& look, bool detailed);

/// The fence and a round's hay bales: the things that cast sharp shadows.
Mesh buildingsMesh(const Round& round);

} // namespace pinhole::cannon
