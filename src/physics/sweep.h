#pragma once

#include "core/math.h"

#include <optional>

namespace pinhole {

/// A sphere that moves in a straight line during one step.
struct SweptSphere {
    vec3 from{0};
    vec3 to{0};
    float radius = 0;
};

/// The first fraction of the step, from 0 to 1, at which the centres come closer than the two
/// radii together. Testing only the ends would let a fast sphere pass through the other.
std::optional<float> firstContact(const SweptSphere& a, const SweptSphere& b);

} // namespace pinhole
