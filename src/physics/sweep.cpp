#include "physics/sweep.h"

#include <cmath>

namespace pinhole {

std::optional<float> firstContact(const SweptSphere& a, const SweptSphere& b) {
    // Seen from b, a is at offset + t·motion. Solve |offset + t·motion|² = reach² for t.
    const dvec3 offset = dvec3(a.from) - dvec3(b.from);
    const dvec3 motion = dvec3(a.to) - dvec3(b.to) - offset;
    const double reach = a.radius + b.radius;

    const double gap = glm::dot(offset, offset) - reach * reach;
    if (gap < 0) {
        return 0.0F;
    }
    const double approach = -glm::dot(offset, motion);
    const double discriminant = approach * approach - glm::dot(motion, motion) * gap;
    if (approach <= 0 || discriminant <= 0) {
        return std::nullopt;
    }
    const double t = gap / (approach + std::sqrt(discriminant)); // the smaller root
    return t <= 1 ? std::optional(static_cast<float>(t)) : std::nullopt;
}

} // namespace pinhole
