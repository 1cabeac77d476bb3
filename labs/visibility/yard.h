#pragma once
// The few houses whose light is baked.

#include "geometry/light_baker.h"
#include "geometry/model.h"

namespace pinhole::visibility {

inline constexpr float yardReach = 17; ///< from the middle to the edge of the ground
inline constexpr vec2 moverHome{4, 7}; ///< where the moving object is, if it is baked in
inline constexpr vec3 sunLight{1.35F, 1.2F, 0.92F};

struct BakeSettings {
    vec3 sun{-13.5F, 13, 9}; ///< only its direction from the origin counts
    vec3 lamp{-7.5F, 2.4F, -2};
    float lampStrength = 4;
    float density = 2;
    int rays = 16;
    float reach = 4;
    float lift = 0.03F;
    bool padding = true;
    bool moverBaked = false;

    [[nodiscard]] vec3 towardSun() const { return normalizeOr(sun, yAxis); }
    bool operator==(const BakeSettings&) const = default;
};

/// A point on one of the charts.
struct Spot {
    size_t chart = 0;
    vec3 point{0};
    vec3 normal = yAxis;
    vec2 texel{0}; ///< in the atlas
};

/// Stands the model on the ground.
mat4 worldFromMover(const Model& model, vec2 place);

struct Yard {
    Yard(const BakeSettings& wanted, const Model& mover);

    BakeSettings settings;
    uint64_t moverFingerprint;
    town::Town town;

    /// Not yet begun. It answers for single points; the renderer runs a copy.
    town::LightBaker baker;

    /// While the mover is baked in, the same without it: its own copy must not shade it.
    std::optional<town::LightBaker> withoutMover;

    [[nodiscard]] float sunOnMover(vec3 middle) const {
        return (withoutMover ? *withoutMover : baker).sunShare(middle);
    }
    [[nodiscard]] Spot nearest(vec3 point) const;
    [[nodiscard]] std::optional<Spot> pick(const Ray& ray) const;
    [[nodiscard]] std::optional<Spot> atTexel(vec2 texel) const;
};

/// Where the maps stand in their view: side by side or stacked, whichever makes them larger.
struct AtlasLayout {
    AtlasLayout(vec2 viewSize, ivec2 atlasSize, int maps);

    vec2 size{0};  ///< of each map
    vec2 first{0}; ///< the top left corner of the first
    vec2 step{0};  ///< from there to the second
    float scale = 1;

    [[nodiscard]] vec2 pixelOf(vec2 texel, int map) const;
    [[nodiscard]] vec2 texelOf(vec2 pixel, int map) const;
};

} // namespace pinhole::visibility
