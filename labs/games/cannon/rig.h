#pragma once
// The cannon as a hierarchy of transforms:
//
//     world ── carriage ─┬─ wheel, wheel
//                        └─ barrel
//
// Each node is placed in its parent's space, so moving the carriage carries all the rest along.

#include "geometry/mesh.h"

#include <array>

namespace pinhole::cannon {

struct Pose {
    vec3 position{0};
    float angle = 0;   ///< degrees
    float recoil = 0;  ///< how far the barrel has kicked back
    float explode = 0; ///< from 0 to 1: pulls each node away from its parent
};

struct Joints {
    mat4 worldFromCarriage;
    mat4 worldFromBarrel;
    std::array<mat4, 2> worldFromWheel; ///< the near one, then the far one
};

Joints jointsOf(const Pose& pose);

inline constexpr float barrelLength = 2.1F;
vec3 muzzleOf(const Pose& pose);

/// Each is one triangle strip.
enum class Form { Sphere, Cylinder, Taper, Ring, Tire };
inline constexpr size_t formCount = 5;
Mesh stripOf(Form form);

/// A leaf of the hierarchy: a form, placed in the space of its node.
struct Piece {
    Form form;
    mat4 worldFromForm;
    Color color;
    float gloss;
};

std::vector<Piece> piecesOf(const Pose& pose);

/// The coarse torus on which the lesson follows a strip vertex by vertex.
inline constexpr ivec2 lessonStripCells{12, 6};
inline constexpr int lessonStripLength = lessonStripCells.y * (2 * lessonStripCells.x + 4) - 2;

} // namespace pinhole::cannon
