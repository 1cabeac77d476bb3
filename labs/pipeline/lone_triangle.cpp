#include "labs/pipeline/lone_triangle.h"

#include "labs/pipeline/scene_painter.h"

namespace pinhole::pipeline {
namespace {

// In logical pixels.
constexpr float smallestReach = 22; ///< from the middle to a corner, below which it is magnified
constexpr float insetRadius = 66;
constexpr float letterGap = 13;
constexpr float footer = 36; ///< under the outside view, for the stages' names

using Corners = std::array<vec2, 3>;

vec2 middleOf(const Corners& corners) {
    const auto& [a, b, c] = corners;
    return (glm::min(a, glm::min(b, c)) + glm::max(a, glm::max(b, c))) / 2.0F;
}

vec2 placeOn(const ViewArea& screen, const dvec4& clip) {
    return screen.at((dvec2(clip) / clip.w + 1.0) / 2.0);
}

void letter(size_t number, vec2 corner, vec2 inside, const View& view, Overlay& overlay) {
    const vec2 outward = normalizeOr(vec3(corner - inside, 0), xAxis);
    overlay.text(corner + letterGap * outward, cornerNames[number],
                 {.color = view.palette[cornerInks[number]],
                  .size = 15,
                  .bold = true,
                  .halo = view.palette.background});
}

} // namespace

void letterCorners(const ClipTriangle& triangle, const ViewArea& screen, const View& view,
                   Overlay& overlay) {
    const std::vector<ClipVertex> shown = clipTriangle(triangle);
    vec2 inside(0);
    for (const ClipVertex& corner : shown) {
        inside += placeOn(screen, corner.position) / static_cast<float>(shown.size());
    }
    for (size_t i = 0; i < 3; ++i) {
        if (outcode(triangle[i]) == 0) {
            letter(i, placeOn(screen, triangle[i]), inside, view, overlay);
        }
    }
}

void markLoneTriangle(const Pipeline& lab, const dmat4& clipFromModel, const ViewArea& screen,
                      const View& view, Overlay& overlay) {
    const Model& model = *lab.model;
    if (model.triangleCount() != 1) {
        return;
    }
    const auto place = [&](const dvec4& clip) { return placeOn(screen, clip); };
    ClipTriangle clip{};
    for (size_t i = 0; i < 3; ++i) {
        clip[i] = clipFromModel * dvec4(model.mesh.positions[model.mesh.indices[i]], 1);
    }
    const Stroke edge{.color = view.palette[Ink::Text], .width = 1.5F};
    const std::vector<ClipVertex> shown = clipTriangle(clip);
    for (size_t i = 0; i < shown.size(); ++i) {
        overlay.line(place(shown[i].position), place(shown[(i + 1) % shown.size()].position), edge);
    }
    if (std::ranges::any_of(clip, [](const dvec4& corner) { return outcode(corner) != 0; })) {
        letterCorners(clip, screen, view, overlay);
        return;
    }
    Corners corners{place(clip[0]), place(clip[1]), place(clip[2])};
    const vec2 middle = middleOf(corners);
    float reach = 1e-3F;
    for (const vec2 corner : corners) {
        reach = std::max(reach, glm::distance(corner, middle));
    }
    if (reach >= smallestReach) {
        letterCorners(clip, screen, view, overlay);
        return;
    }

    // In the bottom right corner, away from where the eye is drawn, unless the triangle is there.
    const float margin = insetRadius + 14;
    const bool inTheWay = glm::all(glm::greaterThan(middle, view.size() - vec2(2, 2.5F) * margin));
    const vec2 inset(inTheWay ? margin : view.size().x - margin,
                     std::min(screen.at(vec2(0)).y, view.size().y - footer) - margin);
    const float times = (insetRadius - 2 * letterGap) / reach;
    const vec2 toInset = normalizeOr(vec3(inset - middle, 0), xAxis);
    const Stroke rim{.color = view.palette[Ink::Muted], .width = 1.2F};
    overlay.ring(middle, reach + 8, rim);
    overlay.line(middle + (reach + 8) * toInset, inset - insetRadius * toInset, rim);
    overlay.disc(inset, insetRadius, view.palette.panel);
    overlay.ring(inset, insetRadius, rim);
    for (vec2& corner : corners) {
        corner = inset + times * (corner - middle);
    }
    overlay.polygon(corners, tintOf(model, model.parts.front()));
    overlay.polyline(std::array{corners[0], corners[1], corners[2], corners[0]}, edge);
    for (size_t i = 0; i < 3; ++i) {
        letter(i, corners[i], (corners[0] + corners[1] + corners[2]) / 3.0F, view, overlay);
    }
    const dvec4 point = clipFromModel * dvec4(lab.pointLocal, 1);
    if (point.w > 0 && glm::distance(place(point), middle) <= reach) {
        markPoint(overlay, view, inset + times * (place(point) - middle));
    }
    overlay.text(inset - vec2(0, insetRadius + 11), concat("× ", roundedText(times, 0)),
                 {.color = rim.color, .size = 13, .halo = view.palette.background});
}

} // namespace pinhole::pipeline
