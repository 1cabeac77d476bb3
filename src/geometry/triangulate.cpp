#include "geometry/triangulate.h"

#include "core/error.h"
#include "core/text.h"

#include <algorithm>

namespace pinhole {
namespace {

/// Positive where a, b, c turn counter-clockwise.
double turn(dvec2 a, dvec2 b, dvec2 c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/// Along the normal, and twice the area long, whether or not the polygon is convex or flat.
dvec3 areaVector(std::span<const dvec3> polygon) {
    dvec3 sum(0);
    for (size_t i = 2; i < polygon.size(); ++i) {
        sum += glm::cross(polygon[i - 1] - polygon[0], polygon[i] - polygon[0]);
    }
    return sum;
}

/// A fan from the first corner is right exactly if none of its triangles faces backwards.
bool fanFits(std::span<const dvec3> polygon, dvec3 normal) {
    for (size_t i = 2; i < polygon.size(); ++i) {
        if (glm::dot(glm::cross(polygon[i - 1] - polygon[0], polygon[i] - polygon[0]), normal) <
            0) {
            return false;
        }
    }
    return true;
}

/// The polygon seen along its normal's largest axis, so that it runs counter-clockwise.
std::vector<dvec2> flatten(std::span<const dvec3> polygon, dvec3 normal) {
    const dvec3 size = glm::abs(normal);
    const int axis = size.x > size.y && size.x > size.z ? 0 : size.y > size.z ? 1 : 2;
    std::vector<dvec2> points;
    for (const dvec3 corner : polygon) {
        const dvec3 offset = corner - polygon[0];
        points.emplace_back(offset[(axis + 1) % 3],
                            offset[(axis + 2) % 3] * glm::sign(normal[axis]));
    }
    return points;
}

void clipEars(const std::vector<dvec2>& points, std::vector<uint32_t>& triangles) {
    const auto count = static_cast<uint32_t>(points.size());
    std::vector<uint32_t> before(count);
    std::vector<uint32_t> after(count);
    for (uint32_t i = 0; i < count; ++i) {
        before[i] = (i + count - 1) % count;
        after[i] = (i + 1) % count;
    }
    const auto isEar = [&](uint32_t tip) {
        const dvec2 a = points[before[tip]];
        const dvec2 b = points[tip];
        const dvec2 c = points[after[tip]];
        if (turn(a, b, c) <= 0) {
            return turn(a, b, c) == 0; // one with no area can always go
        }
        for (uint32_t other = after[after[tip]]; other != before[tip]; other = after[other]) {
            // The bridge to a hole passes through the same corners twice.
            const dvec2 p = points[other];
            if (turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && turn(c, a, p) >= 0 && p != a &&
                p != b && p != c) {
                return false;
            }
        }
        return true;
    };

    // Clipping an ear changes only its two neighbours, so the others' answers are kept.
    std::vector<bool> ears(count);
    for (uint32_t i = 0; i < count; ++i) {
        ears[i] = isEar(i);
    }
    uint32_t tip = 0;
    for (uint32_t left = count; left >= 3; --left) {
        // A polygon that crosses itself may have no ear. Any corner will do then.
        for (uint32_t tried = 0; tried < left && !ears[tip]; ++tried) {
            tip = after[tip];
        }
        const uint32_t a = before[tip];
        const uint32_t c = after[tip];
        triangles.insert(triangles.end(), {a, tip, c});
        after[a] = c;
        before[c] = a;
        if (left > 3) {
            ears[a] = isEar(a);
            ears[c] = isEar(c);
        }
        tip = c;
    }
}

} // namespace

void triangulate(std::span<const dvec3> polygon, std::vector<uint32_t>& triangles) {
    const dvec3 normal = areaVector(polygon);
    if (fanFits(polygon, normal)) {
        for (uint32_t i = 2; i < polygon.size(); ++i) {
            triangles.insert(triangles.end(), {0, i - 1, i});
        }
        return;
    }
    if (polygon.size() > maxConcaveCorners) {
        throw Error(concat("a concave face has ", polygon.size(), " corners; the limit is ",
                           maxConcaveCorners));
    }
    clipEars(flatten(polygon, normal), triangles);
}

} // namespace pinhole
