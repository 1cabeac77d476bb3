#pragma once
// All that a player can do. The bot does the same.

#include "core/math.h"
#include "core/steering.h"

#include <cmath>

namespace pinhole::outpost {

/// x and z: a place on the map.
inline vec2 flat(vec3 point) {
    return {point.x, point.z};
}

inline vec3 raised(vec2 place, float height) {
    return {place.x, height, place.y};
}

/// The unit vector on the map for a yaw in degrees. 0 is along −z, and more turns to the left.
inline vec2 headingOf(float yaw) {
    return {-sinDegrees(yaw), -cosDegrees(yaw)};
}

inline float yawOf(vec2 way) {
    return glm::degrees(std::atan2(-way.x, -way.y));
}

/// Of unit length, or zero if the two are in one place.
inline vec2 wayFrom(vec2 from, vec2 to) {
    const float distance = glm::distance(from, to);
    return distance > 1e-4F ? (to - from) / distance : vec2(0);
}

struct Gaze {
    float yaw = 0;
    float pitch = 0; ///< degrees above the level

    static Gaze along(vec3 way) {
        return {yawOf(flat(way)), glm::degrees(std::atan2(way.y, glm::length(flat(way))))};
    }

    [[nodiscard]] vec2 ahead() const { return headingOf(yaw); }
    [[nodiscard]] vec2 right() const { return headingOf(yaw - 90); }
    [[nodiscard]] vec3 aim() const {
        return raised(static_cast<float>(cosDegrees(pitch)) * ahead(),
                      static_cast<float>(sinDegrees(pitch)));
    }
};

struct Controls {
    Button forward;
    Button back;
    Button left;
    Button right;
    Button run;
    Button jump;
    Button fire;
    Button bomb;

    // For a player with no mouse.
    Button turnLeft;
    Button turnRight;
    Button lookUp;
    Button lookDown;
};

/// 1 if only the first is down, and −1 if only the second is.
} // namespace pinhole::outpost
