#pragma once
// A destroyed ship breaks into pieces of its own mesh, which fly apart and tumble. Where a piece is
// follows from the wreck's age alone. Nothing collides with it.

#include "labs/games/space/ship_classes.h"

namespace pinhole::space {

inline constexpr int wreckPieces = 7;
inline constexpr float wreckTime = 2.6F; ///< seconds

struct Wreck {
    ShipType type = ShipType::Scout;
    vec3 position{0};
    vec3 velocity{0};
    mat3 axes{1}; ///< the ship's right, up and back
    float age = 0;

    /// As it was that long ago, or as it began.
    [[nodiscard]] Wreck before(float seconds) const;

    [[nodiscard]] vec3 placeOf(int piece) const;

    /// At the age of 0 it is the whole ship's, for every piece.
    [[nodiscard]] mat4 worldFromPiece(int piece) const;
};

/// Deals out the triangles of a ship whose radius is 1.
std::array<Mesh, wreckPieces> piecesOf(const Mesh& ship);

} // namespace pinhole::space
