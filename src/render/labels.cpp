#include "render/labels.h"

#include <algorithm>
#include <cmath>

namespace pinhole {
namespace {

constexpr float spacing = 4; // ascenders and descenders reach beyond a label's box

bool overlap(Rect a, Rect b) {
    return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}

} // namespace

void LabelLayout::avoid(vec2 from, vec2 to) {
    const int pieces =
        static_cast<int>(std::min(glm::distance(from, to) / (3 * spacing), 100.0F)) + 1;
    for (int i = 0; i <= pieces; ++i) {
        avoided_.push_back(glm::mix(from, to, static_cast<float>(i) / static_cast<float>(pieces)));
    }
}

std::optional<Rect> LabelLayout::place(vec2 point, vec2 size, vec2 direction, float gap) {
    const std::optional<Rect> clear = search(point, size, direction, gap, true);
    return clear ? clear : search(point, size, direction, gap, false);
}

std::optional<Rect> LabelLayout::search(vec2 point, vec2 size, vec2 direction, float gap,
                                        bool avoiding) {
    if (!overlap({point, point}, Rect{vec2(0), viewSize_}.grown(gap))) {
        return std::nullopt;
    }
    const float preferred = std::atan2(direction.y, direction.x);
    for (const float farther : {0.0F, 16.0F, 36.0F}) {
        for (const float eighths : {0.0F, 1.0F, -1.0F, 2.0F, -2.0F, 3.0F, -3.0F, 4.0F}) {
            const float angle = preferred + eighths * pi / 4;
            const vec2 away(std::cos(angle), std::sin(angle));
            // The box touches the circle round the point with its nearest side or corner.
            const vec2 center =
                point + away * (gap + farther) + glm::clamp(away * 1.6F, -1.0F, 1.0F) * size / 2.0F;
            const vec2 corner = glm::max(
                glm::min(center - size / 2.0F, viewSize_ - size - 2 * spacing), 2 * spacing);
            const Rect rect{corner, corner + size};
            const auto covers = [&](vec2 spot) {
                return overlap(rect.grown(1.5F * spacing), {spot, spot});
            };
            // The edge of the view may have pushed it back towards its point.
            const bool crowds =
                glm::distance(point, glm::clamp(point, rect.min, rect.max)) < 0.75F * gap;
            if (avoiding && (crowds || std::ranges::any_of(avoided_, covers))) {
                continue;
            }
            if (std::ranges::none_of(
                    taken_, [&](Rect other) { return overlap(rect.grown(spacing), other); })) {
                taken_.push_back(rect.grown(spacing));
                return rect;
            }
        }
    }
    return std::nullopt;
}

} // namespace pinhole
