#pragma once
// The part of the world that a shadow map covers, and the ways to choose it.
//
// A light looks along its own −z, with x level. A *distance* is measured along that axis, in the
// world's units. A *depth* is what a map stores for it: 0 on the near plane and 1 on the far one.

#include "core/camera.h"
#include "geometry/mesh.h"

#include <array>
#include <span>

namespace pinhole {

/// A box for the sun and a pyramid for a spot light. Both are square, and so are their texels.
struct LightFrustum {
    mat4 lightFromWorld{1}; ///< for the sun a pure rotation, so distances may be negative
    vec2 center{0};         ///< of the sun's box, in light space
    float halfWidth = 1;    ///< for a spot, at a distance of 1
    float nearPlane = 0;
    float farPlane = 1;
    bool spot = false;

    [[nodiscard]] Camera camera() const;

    /// After the divide by w: the place in the map and the depth, each from 0 to 1.
    [[nodiscard]] mat4 mapFromWorld() const;

    [[nodiscard]] float distanceTo(vec3 point) const;
    [[nodiscard]] float distanceAt(float depth) const;
    [[nodiscard]] float depthAt(float distance) const;

    /// The point that is seen at `place` in the map, from (0, 0) to (1, 1).
    [[nodiscard]] vec3 pointAt(vec2 place, float distance) const;

    /// A spot's position with w = 1, or the unit vector to the sun with w = 0.
    [[nodiscard]] vec4 source() const;
    [[nodiscard]] vec3 towardLight(vec3 point) const;

    /// How wide one texel's beam is where it passes `point`.
    [[nodiscard]] float texelWidth(vec3 point, int resolution) const;

    /// False only if nothing in the box can show in the map, so that it need not be drawn.
    [[nodiscard]] bool mayHold(const Box& box) const;

    bool operator==(const LightFrustum&) const = default;
};

/// Bit 0 of an index chooses the high x, bit 1 the high y and bit 2 the high z, or the far end.
using Corners = std::array<vec3, 8>;

Corners cornersOf(const Box& box);
Corners cornersOf(const LightFrustum& frustum);

/// The pyramid round a cone that opens `halfDegrees` (under 90) from the unit vector `axis`.
LightFrustum spotFrustum(vec3 position, vec3 axis, float halfDegrees, float nearPlane,
                         float farPlane);

/// The smallest box that holds all the points, of which there must be some.
LightFrustum fitSunToPoints(vec3 towardSun, std::span<const vec3> points);

struct Sphere {
    vec3 center{0};
    float radius = 1;
};

struct SphereFit {
    int resolution = 1024;

    /// The box moves in steps of this many texels, so that texels keep their places in the world.
    /// 0 lets it slide, and shadows shimmer. Longer steps, up to a quarter of the map, make the box
    /// a little wider, but it stays the same for longer and its map is redrawn less often.
    int snapTexels = 1;

    int marginTexels = 0;  ///< left round the sphere for a filter, up to an eighth of the map
    float casterReach = 0; ///< how far beyond the sphere, toward the sun, things cast shadows

    /// In a world too large for floats: the place that all other coordinates are relative to.
    dvec3 origin{0};
};

/// A box round the sphere. Its width depends on the radius alone.
LightFrustum fitSunToSphere(vec3 towardSun, const Sphere& sphere, const SphereFit& fit);

/// The `count` + 1 distances from the eye at which cascades begin and end. A `blend` of 0 makes
/// slices of equal length, and 1 makes each end the same multiple of the one before.
std::vector<float> cascadeSplits(float nearest, float farthest, int count, float blend);

// The slice of a symmetric perspective camera's view between two distances along its axis.

Corners sliceCorners(const Camera& camera, float from, float to);

/// The smallest sphere round the slice. Its radius stays the same as the camera moves and turns.
Sphere sliceSphere(const Camera& camera, float from, float to);

} // namespace pinhole
