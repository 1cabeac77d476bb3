#include "geometry/clipping.h"

namespace pinhole {
namespace {

/// Always measured from the inside, so that two triangles cut their shared edge at the very same
/// point, whichever way each runs along it.
ClipVertex crossing(const ClipVertex& inside, const ClipVertex& outside, int plane) {
    const double depthInside = clipDistance(inside.position, plane);
    const double t = depthInside / (depthInside - clipDistance(outside.position, plane));
    return {.position = glm::mix(inside.position, outside.position, t),
            .weights = glm::mix(inside.weights, outside.weights, t)};
}

std::vector<ClipVertex> clipPolygon(const std::vector<ClipVertex>& polygon, int plane) {
    std::vector<ClipVertex> kept;
    for (size_t i = 0; i < polygon.size(); ++i) {
        const ClipVertex& from = polygon[i];
        const ClipVertex& to = polygon[(i + 1) % polygon.size()];
        const double atFrom = clipDistance(from.position, plane);
        const double atTo = clipDistance(to.position, plane);
        if (atFrom >= 0) {
            kept.push_back(from);
        }
        if (atFrom > 0 && atTo < 0) {
            kept.push_back(crossing(from, to, plane));
        } else if (atFrom < 0 && atTo > 0) {
            kept.push_back(crossing(to, from, plane));
        }
    }
    return kept;
}

} // namespace

unsigned outcode(const dvec4& position) {
    const auto& p = position;
    return (p.x < -p.w ? 1U : 0U) | (p.x > p.w ? 2U : 0U) | (p.y < -p.w ? 4U : 0U) |
           (p.y > p.w ? 8U : 0U) | (p.z < -p.w ? 16U : 0U) | (p.z > p.w ? 32U : 0U);
}

std::vector<ClipVertex> clipTriangle(const ClipTriangle& triangle) {
    const auto& [a, b, c] = triangle;
    const std::array codes{outcode(a), outcode(b), outcode(c)};
    if ((codes[0] & codes[1] & codes[2]) != 0) {
        return {}; // all three are beyond one plane
    }
    std::vector<ClipVertex> polygon{{a, {1, 0, 0}}, {b, {0, 1, 0}}, {c, {0, 0, 1}}};
    const unsigned crossed = codes[0] | codes[1] | codes[2];
    for (int plane = 0; plane < clipPlaneCount; ++plane) {
        if ((crossed >> plane & 1U) != 0) {
            polygon = clipPolygon(polygon, plane);
        }
    }
    if (polygon.size() < 3) {
        polygon.clear();
    }
    return polygon;
}

} // namespace pinhole
