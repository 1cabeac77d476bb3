#pragma once
// The lobe: how much of the light leaves the probed point in each direction.

#include "core/camera.h"
#include "labs/lighting/shading.h"

namespace pinhole::lighting {

/// Lobe space has the point at its origin and N along y. L lies in its xy plane, on the left.
class Lobe {
public:
    Lobe(const Setup& setup, const Shade& shade);

    /// The luminance sent along the unit vector `v`, for a light of strength 1.
    [[nodiscard]] float toward(vec3 v, Reflection reflection) const;
    [[nodiscard]] float toward(vec3 v) const { return toward(v, reflection_); }
    [[nodiscard]] float diffuseToward(vec3 v) const;

    /// Unit vectors in the xy plane from left to right, closest together about R.
    [[nodiscard]] std::vector<vec3> fan() const;

    /// The value to draw at a radius of 1, so that the whole lobe fits.
    [[nodiscard]] float fullScale() const;

    mat3 worldFromLobe;
    Directions directions; ///< in lobe space

private:
    Reflection reflection_;
    Material material_;
    TermSwitches terms_;
};

/// How long the arrows are, in lobe space.
inline constexpr float lobeArrowLength = 1.12F;

/// Looks along −z at the xy plane of lobe space.
Camera polarCamera(float aspect);

/// Between two directions of any length.
float degreesBetween(vec3 a, vec3 b);

} // namespace pinhole::lighting
