#include "labs/games/cannon/fit.h"

#include <algorithm>
#include <tuple>

namespace pinhole::cannon {

mat4 Fit::unitFromModel() const {
    return glm::scale(mat4(1), vec3(1 / radius)) * glm::translate(mat4(1), -center);
}

Fit fitOf(const Mesh& mesh) {
    std::vector<vec3> points = mesh.positions;
    std::ranges::sort(points, {}, [](vec3 p) { return std::tuple(p.x, p.y, p.z); });
    points.erase(std::unique(points.begin(), points.end()), points.end());
    if (points.size() < 2) {
        return {.center = points.empty() ? vec3(0) : points[0]};
    }

    dvec3 sum(0);
    for (const vec3 point : points) {
        sum += point;
    }
    const vec3 center = sum / static_cast<double>(points.size());
    const vec3 farthest =
        std::ranges::max(points, {}, [&](vec3 point) { return glm::distance(point, center); });
    const float radius = std::max(glm::distance(farthest, center), 1e-12F);
    return {.center = center,
            .farthest = farthest,
            .radius = radius,
            .legs = (center.y - boundsOf(mesh).min.y) / radius};
}

} // namespace pinhole::cannon
