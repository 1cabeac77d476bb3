#pragma once
// The scene cut open along one column of a map's texels. The cut holds the light's rays.

#include "labs/shadows/verdict.h"

namespace pinhole::shadows {

/// Flat coordinates on the cut, in the world's units, with y up and the light on the left.
struct Cut {
    /// Through the centres of the column that `site` is looked up in.
    Cut(const TracedMaps& maps, const Site& site);

    [[nodiscard]] vec2 flat(vec3 point) const {
        return {glm::dot(point - origin, right), glm::dot(point - origin, up)};
    }
    [[nodiscard]] vec3 inWorld(vec2 point) const { return origin + point.x * right + point.y * up; }

    int cascade = 0;
    int column = 0;
    vec3 origin{0}; ///< the point of the cut that is nearest to the site
    vec3 right = xAxis;
    vec3 up = yAxis;
};

/// Where the cut passes through a triangle.
struct Edge {
    Site from;
    Site to;

    [[nodiscard]] Site at(float fraction) const;
};

std::vector<Edge> edgesOf(const Cut& cut, const Mesh& mesh);

/// One texel. It holds one depth across its whole beam, so it stands square to the light.
struct Step {
    int row = 0;
    float depth = 1;
    std::array<vec3, 2> ends{};
    std::array<vec3, 2> starts{}; ///< of the beam, on the near plane
};

/// Those whose beams may come within `reach` of the cut's origin, along either of its axes.
std::vector<Step> stepsOf(const Cut& cut, const TracedMaps& maps, vec2 reach);

/// A run of an edge that the maps treat alike.
struct Stretch {
    Edge edge;
    Verdict verdict;
    float light;
};

/// The edges within `reach`, judged at points `spacing` apart.
std::vector<Stretch> stretchesOf(const Cut& cut, std::span<const Edge> edges,
                                 const TracedMaps& maps, const Light& light, vec2 reach,
                                 float spacing);

/// The point of the edges that is nearest to `point`.
std::optional<vec3> nearestOn(const Cut& cut, std::span<const Edge> edges, vec2 point);

} // namespace pinhole::shadows
