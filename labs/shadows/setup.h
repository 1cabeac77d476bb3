#pragma once
// The lab's settings for the light and its maps, and the plan that follows from them.

#include "geometry/shadow_plan.h"
#include "labs/shadows/world.h"

namespace pinhole::shadows {

enum class LightKind { Directional, Spot };

/// What the sun's box is fitted to: nothing, the whole scene, or slices of the player's view.
enum class Fit { Manual, Scene, View };

enum class Filter { None, Pcf, BlurredDepth };

struct Light {
    LightKind kind = LightKind::Directional;
    vec3 position{-3, 2.9F, 0.9F};
    vec3 target{0};
    float coneDegrees = 38; ///< from the axis
    float nearPlane = 1.5F;

    /// From the target to the light, of unit length.
    [[nodiscard]] vec3 backward() const { return normalizeOr(position - target, yAxis); }

    /// Whether the point lies in the cone, if there is one.
    [[nodiscard]] bool shinesOn(vec3 point) const;
};

/// The camera that cascades are fitted to.
struct Player {
    static constexpr float nearest = 1; ///< where the splits begin; the first slice begins at 0

    vec2 position{0.4F, 5.2F}; ///< x and z
    float yaw = 0;

    /// After strolling to and fro about this place for so long.
    [[nodiscard]] Player after(double seconds) const;

    /// Whatever the aspect, it sees no more than the square picture does.
    [[nodiscard]] Camera camera(float aspect = 1) const;
};

struct Setup {
    Light light;
    int resolution = 256;
    Fit fit = Fit::Scene;
    float width = 12; ///< of the box that is fitted by hand
    ShadowBias bias{.constant = 0.01F};
    Filter filter = Filter::None;
    int filterSize = 3;
    bool bilinear = false;
    int cascades = 3;
    float blend = 0.8F;
    float reach = 48;
    bool snap = true;

    [[nodiscard]] bool cascaded() const {
        return light.kind == LightKind::Directional && fit == Fit::View;
    }

    [[nodiscard]] std::vector<float> splits() const;
    [[nodiscard]] ShadowPlan plan(const World& world, const Camera& player) const;
};

} // namespace pinhole::shadows
