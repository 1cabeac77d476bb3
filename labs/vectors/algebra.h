#pragma once
// The products of vectors, written out as the textbook has them. GLM's dot, cross, length and
// reflect compute the same, and a test holds the two equal.

#include "core/math.h"

#include <cmath>
#include <optional>

namespace pinhole::vectors::algebra {

inline double dot(dvec3 u, dvec3 v) {
    return u.x * v.x + u.y * v.y + u.z * v.z;
}

inline dvec3 cross(dvec3 u, dvec3 v) {
    return {u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x};
}

inline double length(dvec3 u) {
    return std::sqrt(dot(u, u));
}

/// The zero vector has no direction, and so none of the following.
inline std::optional<dvec3> normalized(dvec3 u) {
    return length(u) > 0 ? std::optional(u / length(u)) : std::nullopt;
}

/// From 0 to 180. The arccosine of the dot product says the same, but loses digits near both ends.
inline std::optional<double> degreesBetween(dvec3 u, dvec3 v) {
    if (length(u) == 0 || length(v) == 0) {
        return std::nullopt;
    }
    return glm::degrees(std::atan2(length(cross(u, v)), dot(u, v)));
}

/// The part of u that lies along v.
inline std::optional<dvec3> projection(dvec3 u, dvec3 v) {
    return dot(v, v) > 0 ? std::optional(dot(u, v) / dot(v, v) * v) : std::nullopt;
}

/// `incoming` after it bounces off a surface. `normal` must be of unit length.
inline dvec3 reflection(dvec3 incoming, dvec3 normal) {
    return incoming - 2 * dot(incoming, normal) * normal;
}

} // namespace pinhole::vectors::algebra
