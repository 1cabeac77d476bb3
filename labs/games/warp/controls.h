#pragma once
// All that a player can do. The bot does the same.

#include "core/math.h"
#include "core/steering.h"

#include <array>
#include <cmath>

namespace pinhole::warp {

struct Controls {
    Button forward;
    Button back;
    Button left;
    Button right;
    Button jump;

    Button farther;
    Button nearer;
    Button bigger;
    Button smaller;

    Button bend; ///< gives the mouse and the wheel to the brush

    // Across the view, up, and along it.
    std::array<Button, 3> squeeze;
    std::array<Button, 3> stretch;

    Button twistLeft;
    Button twistRight;
    Button undo;
    Button relax;
};

/// 1 if only the first is down, and −1 if only the second is.
/// Degrees. At a yaw of 0 the player faces −z, and a larger one turns to the left.
struct Gaze {
    double yaw = 0;
    double pitch = 0;

    [[nodiscard]] vec3 along() const { return {-sinDegrees(yaw), 0, -cosDegrees(yaw)}; }
    [[nodiscard]] vec3 across() const { return glm::cross(along(), yAxis); }
    [[nodiscard]] vec3 forward() const {
        return static_cast<float>(cosDegrees(pitch)) * along() +
               static_cast<float>(sinDegrees(pitch)) * yAxis;
    }

    /// The brush's three directions, in the order of `Controls::squeeze`.
    [[nodiscard]] std::array<vec3, 3> axes() const { return {across(), yAxis, along()}; }

    bool operator==(const Gaze&) const = default;
};

} // namespace pinhole::warp
