#include "render/diagram.h"

#include "render/toolbox.h"

#include <algorithm>
#include <array>

namespace pinhole {
namespace {

constexpr float faintOpacity = 0.3F;

/// Positive inside the near plane, and inside a frame somewhat wider than the view. Cutting there
/// keeps screen positions small enough for floats.
std::array<float, 5> clipDistances(vec4 clip) {
    const float edge = 1.5F * clip.w;
    return {clip.z + clip.w, edge - clip.x, edge + clip.x, edge - clip.y, edge + clip.y};
}

/// Takes the unit shapes, which stand on the origin along y, to a base, an axis and a radius.
mat4 standing(vec3 base, vec3 axis, float radius) {
    const vec3 direction = normalizeOr(axis, yAxis);
    const vec3 side = perpendicularTo(direction);
    return {vec4(side * radius, 0), vec4(axis, 0), vec4(glm::cross(side, direction) * radius, 0),
            vec4(base, 1)};
}

} // namespace

Diagram::Diagram(View& view, const Camera& camera)
    : view_(view), camera_(camera), clipFromWorld_(camera.clipFromWorld()), tested_(view),
      untested_(view), overlay_(view), layout_(view.size()) {
    for (const vec2 grip : view.axisGrips) {
        layout_.reserve(Rect{grip, grip}.grown(View::axisGripRadius));
    }
}

vec3 Diagram::toScreen(vec4 clip) const {
    const vec3 ndc = vec3(clip) / clip.w;
    return {(vec2(ndc.x, -ndc.y) + 1.0F) * view_.size() / 2.0F, std::max(ndc.z, -1.0F)};
}

void Diagram::segment(ShapeBatch& batch, vec3 a, vec3 b, Stroke stroke, Color colorAtB,
                      bool roundEnds) {
    const vec4 clipA = clipFromWorld_ * vec4(a, 1);
    const vec4 clipB = clipFromWorld_ * vec4(b, 1);
    const auto distancesA = clipDistances(clipA);
    const auto distancesB = clipDistances(clipB);
    float enter = 0;
    float leave = 1;
    for (size_t plane = 0; plane < distancesA.size(); ++plane) {
        const float atA = distancesA[plane];
        const float atB = distancesB[plane];
        if (!(atA >= 0 || atB >= 0)) {
            return;
        }
        enter = atA < 0 ? std::max(enter, atA / (atA - atB)) : enter;
        leave = atB < 0 ? std::min(leave, atA / (atA - atB)) : leave;
    }
    if (enter < leave) {
        batch.line(toScreen(glm::mix(clipA, clipB, enter)), toScreen(glm::mix(clipA, clipB, leave)),
                   stroke.width, glm::mix(stroke.color, colorAtB, enter),
                   glm::mix(stroke.color, colorAtB, leave),
                   {.radius = roundEnds ? stroke.width / 2 : 0, .dash = stroke.dash});
    }
}

void Diagram::grid(const GridStyle& style) {
    constexpr int pieces = 4; // of each line, so that its fade can follow the circle
    const auto colorAt = [&](vec2 point) {
        const float fade =
            1 - glm::smoothstep(0.25F, 1.0F, glm::distance(point, style.center) / style.radius);
        return withAlpha(view_.palette.grid, 0.42F * fade * style.opacity);
    };
    const int count = static_cast<int>(std::min(style.radius / style.spacing, 100.0F));
    for (const int axis : {0, 1}) {
        for (int i = -count; i <= count; ++i) {
            vec2 a = style.center;
            a[axis] = (std::round(a[axis] / style.spacing) + static_cast<float>(i)) * style.spacing;
            const float offset = a[axis] - style.center[axis];
            const float reach =
                std::sqrt(std::max(0.0F, style.radius * style.radius - offset * offset));
            a[1 - axis] -= reach;
            for (int piece = 0; piece < pieces; ++piece) {
                vec2 b = a;
                b[1 - axis] += 2 * reach / pieces;
                segment(tested_, {a.x, style.height, a.y}, {b.x, style.height, b.y},
                        {.color = colorAt(a), .width = 1}, colorAt(b), false);
                a = b;
            }
        }
    }
}

void Diagram::steerLabelsOff(vec3 a, vec3 b) {
    const std::optional<vec2> start = camera_.project(a, view_.size());
    const std::optional<vec2> end = camera_.project(b, view_.size());
    if (start && end && std::isfinite(glm::distance(*start, *end))) {
        layout_.avoid(*start, *end);
    }
}

void Diagram::axes(float length) {
    for (const auto& [axis, ink] : {std::pair(xAxis, Ink::X), {yAxis, Ink::Y}, {zAxis, Ink::Z}}) {
        const Color color = view_.palette[ink];
        segment(tested_, vec3(0), -length * axis, {.color = withAlpha(color, 0.55F), .width = 1.5F},
                withAlpha(color, 0.1F), false);
        segment(tested_, vec3(0), length * axis, {.color = color, .width = 1.8F}, color, false);
        const float pixel = camera_.pixelSizeAt(length * axis, view_.size());
        steerLabelsOff(vec3(0), (length + 8 * pixel) * axis);
        solids_.push_back({"axis",
                           &view_.toolbox.cone,
                           nullptr,
                           standing(length * axis, 13 * pixel * axis, 4.5F * pixel),
                           {.color = color, .glow = 0.6F}});
        axisLabels_.push_back({(length + 13 * pixel) * axis,
                               std::string(nameOf(ink)),
                               {.color = color, .bold = true, .awayFrom = vec3(0), .gap = 6}});
    }
}

void Diagram::line(vec3 a, vec3 b, Stroke stroke, Occlusion occlusion) {
    segment(occlusion == Occlusion::Ignored ? untested_ : tested_, a, b, stroke, stroke.color,
            true);
    if (occlusion == Occlusion::Faint) {
        stroke.color = withAlpha(stroke.color, faintOpacity);
        segment(untested_, a, b, stroke, stroke.color, true);
    }
}

void Diagram::polyline(std::span<const vec3> points, Stroke stroke, Occlusion occlusion) {
    for (size_t i = 1; i < points.size(); ++i) {
        line(points[i - 1], points[i], stroke, occlusion);
    }
}

void Diagram::dot(vec3 position, Color color, float radius, Occlusion occlusion) {
    // Brought forward by its radius, a dot on a surface is not half buried in it.
    const vec3 front = position + normalizeOr(camera_.eye() - position, vec3(0)) * radius *
                                      camera_.pixelSizeAt(position, view_.size());
    const vec4 clip = clipFromWorld_ * vec4(position, 1);
    if (std::ranges::any_of(clipDistances(clip), [](float distance) { return !(distance > 0); })) {
        return;
    }
    const vec3 center(vec2(toScreen(clip)), toScreen(clipFromWorld_ * vec4(front, 1)).z);
    (occlusion == Occlusion::Ignored ? untested_ : tested_)
        .box(center, vec2(radius), color, {.radius = radius});
    if (occlusion == Occlusion::Faint) {
        untested_.box(center, vec2(radius), withAlpha(color, faintOpacity), {.radius = radius});
    }
}

void Diagram::polygon(std::span<const vec3> corners, Color fill, Stroke edge) {
    std::vector<vec4> outline;
    for (size_t i = 0; i < corners.size(); ++i) {
        outline.push_back(clipFromWorld_ * vec4(corners[i], 1));
        if (edge.width > 0) {
            line(corners[i], corners[(i + 1) % corners.size()], edge);
        }
    }
    std::vector<vec3> visible; // what is in front of the near plane
    for (size_t i = 0; i < outline.size(); ++i) {
        const vec4 a = outline[i];
        const vec4 b = outline[(i + 1) % outline.size()];
        const float atA = a.z + a.w;
        const float atB = b.z + b.w;
        if (atA >= 0) {
            visible.push_back(toScreen(a));
        }
        if ((atA >= 0) != (atB >= 0)) {
            visible.push_back(toScreen(glm::mix(a, b, atA / (atA - atB))));
        }
    }
    for (size_t i = 2; i < visible.size(); ++i) {
        tested_.triangle(visible[0], visible[i - 1], visible[i], fill);
    }
}

vec3 Diagram::arc(vec3 center, vec3 start, vec3 axis, float degrees, Stroke stroke,
                  bool arrowhead) {
    const auto at = [&](float fraction) {
        return center + transformDirection(
                            glm::rotate(mat4(1), glm::radians(degrees * fraction), axis), start);
    };
    const int pieces = static_cast<int>(std::min(std::abs(degrees) / 5, 144.0F)) + 2;
    const float piece = 1 / static_cast<float>(pieces);
    for (int i = 0; i < pieces; ++i) {
        line(at(static_cast<float>(i) * piece), at(static_cast<float>(i + 1) * piece), stroke);
    }
    if (arrowhead) {
        const float pixel = camera_.pixelSizeAt(at(1), view_.size());
        const vec3 head =
            normalizeOr(at(1) - at(1 - piece), vec3(0)) * (5 + 3 * stroke.width) * pixel;
        solids_.push_back({"arrowhead",
                           &view_.toolbox.cone,
                           nullptr,
                           standing(at(1) - 0.7F * head, head, (2 + 1.3F * stroke.width) * pixel),
                           {.color = stroke.color, .glow = 0.6F}});
    }
    return at(0.5F);
}

void Diagram::arrow(vec3 from, vec3 to, Color color, float width) {
    const float length = glm::distance(from, to);
    if (!(length > 1e-6F && std::isfinite(length))) {
        return;
    }
    steerLabelsOff(from, to);

    // Sized at the middle, so that perspective still tells which end is nearer.
    const float thickness = width * camera_.pixelSizeAt((from + to) / 2.0F, view_.size());
    const float headLength = std::min(4.2F * thickness, 0.6F * length);
    const float radius = std::min(thickness / 2, headLength / 4);
    const vec3 neck = glm::mix(to, from, headLength / length);
    const Surface surface{.color = color, .gloss = 0.25F, .glow = 0.4F};
    solid("arrow shaft", view_.toolbox.cylinder, standing(from, neck - from, radius), surface);
    solid("arrow head", view_.toolbox.cone,
          standing(neck, to - neck, std::min(2.9F * radius, headLength / 2)), surface);
}

void Diagram::solid(std::string label, const gpu::Mesh& mesh, const mat4& worldFromModel,
                    const Surface& surface) {
    solids_.push_back({std::move(label), &mesh, nullptr, worldFromModel, surface, groundHeight_});
}

void Diagram::model(std::string label, const Model& model, const mat4& worldFromModel,
                    const Surface& surface) {
    solids_.push_back({std::move(label), &view_.toolbox.model(model).mesh, &model, worldFromModel,
                       surface, groundHeight_});
}

void Diagram::label(vec3 position, std::string text, const LabelStyle& style) {
    labels_.push_back({position, std::move(text), style});
}

void Diagram::caption(const std::string& title, const std::string& detail) {
    layout_.reserve(overlay_.caption(title, detail).grown(6));
}

void Diagram::drawSolids(gpu::Pass& pass, bool opaque) {
    LitPainter painter(view_, pass, camera_, Lighting::studio(camera_));
    for (const Solid& solid : solids_) {
        if ((solid.surface.color.a >= 1) != opaque) {
            continue;
        }
        if (solid.model != nullptr) {
            painter.model(solid.label, *solid.model, solid.worldFromModel, solid.surface);
        } else {
            painter.mesh(solid.label, *solid.mesh, solid.worldFromModel, solid.surface);
        }
    }
}

void Diagram::drawLabels() {
    labels_.insert(labels_.end(), axisLabels_.begin(), axisLabels_.end());
    for (const auto& [position, text, style] : labels_) {
        const std::optional<vec2> point = camera_.project(position, view_.size());
        if (!point) {
            continue;
        }
        vec2 direction(1, -1);
        if (style.awayFrom) {
            const vec3 nearby = glm::mix(position, *style.awayFrom, 0.05F);
            const vec2 away = *point - camera_.project(nearby, view_.size()).value_or(*point);
            direction = glm::length(away) > 1e-2F ? away : direction;
        }
        const TextStyle type{.color = style.color.value_or(view_.palette[Ink::Text]),
                             .size = style.size,
                             .bold = style.bold,
                             .halo = withAlpha(view_.palette.background, 0.85F)};
        if (const auto rect =
                layout_.place(*point, overlay_.measure(text, type), direction, style.gap)) {
            overlay_.text(rect->center(), text, type);
        }
    }
}

void Diagram::draw(gpu::Pass& pass) {
    drawSolids(pass, true);

    // Straight down, a shadow also tells where over the ground a thing is.
    LitPainter shadows(view_, pass, camera_, {.towardSun = yAxis});
    const Color shade = view_.theme == Theme::Light ? rgb(0x2A2F45, 0.16F) : rgb(0x000000, 0.5F);
    for (const Solid& solid : solids_) {
        if (solid.groundHeight && solid.surface.color.a >= 1) {
            const gpu::Mesh* standIn =
                solid.model != nullptr ? view_.toolbox.standIn(*solid.model) : nullptr;
            shadows.shadow(standIn != nullptr ? *standIn : *solid.mesh, solid.worldFromModel,
                           *solid.groundHeight, shade);
        }
    }

    tested_.draw(pass, "lines and polygons", gpu::DepthTest::LessOrEqual);
    drawSolids(pass, false);
    untested_.draw(pass, "lines on top", gpu::DepthTest::Off);
    drawLabels();
    overlay_.draw(pass, "labels");
}

} // namespace pinhole
