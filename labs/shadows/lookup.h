#pragma once
// What shaders/shadow_map.glsl does, on the CPU and with its working shown. A texel's depth comes
// from a ray through its centre, which is where the GPU's rasteriser takes it too.

#include "geometry/shadow_plan.h"
#include "labs/shadows/world.h"

#include <unordered_map>

namespace pinhole::shadows {

struct Tap {
    ivec2 texel{0};
    float weight = 1;
    float stored = 1; ///< depth
    bool lit = true;
};

struct Lookup {
    int cascade = 0;     ///< the last one, for a point beyond it
    bool mapped = false; ///< if not, there are no taps and the point counts as lit
    float texelWidth = 0;
    float tangent = 0; ///< of the angle between the normal and the light, up to the limit
    float toward = 0;  ///< how far the biases move the point toward the light
    float lift = 0;    ///< and along its normal
    vec3 moved{0};
    vec2 place{0}; ///< of the moved point, in texels
    float depth = 0;
    std::vector<Tap> taps;
    float meanStored = 0;
    float light = 1; ///< the share that reaches the point

    [[nodiscard]] ivec2 texel() const { return glm::floor(place); }
};

class TracedMaps {
public:
    /// `viewer` is the camera whose distances choose the cascade. With `blurred`, a filter averages
    /// the depths and then compares once.
    void follow(std::shared_ptr<const World> world, const ShadowPlan& plan, const Camera& viewer,
                bool blurred);

    [[nodiscard]] const World& world() const { return *world_; }
    [[nodiscard]] const ShadowPlan& plan() const { return plan_; }
    [[nodiscard]] const LightFrustum& frustum(int cascade) const {
        return plan_.cascades.at(cascade).frustum;
    }
    [[nodiscard]] bool blurred() const { return blurred_; }

    /// The depth that a texel holds: 1 if its ray meets nothing.
    [[nodiscard]] float stored(int cascade, ivec2 texel) const;

    /// The point that this depth was taken from.
    [[nodiscard]] vec3 storedPoint(int cascade, ivec2 texel) const;

    [[nodiscard]] Lookup lookUp(const Site& site) const { return lookUp(site, plan_.bias); }
    [[nodiscard]] Lookup lookUp(const Site& site, const ShadowBias& bias) const;

private:
    [[nodiscard]] vec2 centerOf(ivec2 texel) const;
    void readTaps(Lookup& lookup) const;

    std::shared_ptr<const World> world_;
    ShadowPlan plan_;
    vec4 viewDistanceFromWorld_{0};
    bool blurred_ = false;
    std::vector<mat4> mapFromWorld_;
    mutable std::unordered_map<int, float> traced_; ///< only the texels that were asked for
};

} // namespace pinhole::shadows
