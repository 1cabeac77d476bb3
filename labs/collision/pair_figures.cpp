// Simple shapes, two at a time.
#include "labs/collision/figures.h"

#include <cmath>

namespace pinhole::collision {
namespace {

/// Solid as far as its hit, and dashed beyond that and behind its origin.
void drawRay(Figure& figure, const Aim& aim, std::optional<float> hit) {
    constexpr float far = 9;
    const Ray ray = aim.ray();
    figure.line(ray.at(-far), ray.at(far), {figure.color(inkOfA, 0.45F), 1.5F, 6});
    figure.line(ray.origin, ray.at(hit && *hit >= 0 ? *hit : far), {figure.color(inkOfA), 3},
                Occlusion::Ignored);
    figure.arrow(ray.origin, ray.at(1), figure.color(inkOfA));
    figure.name(ray.origin, "o", inkOfA, ray.origin + yAxis);
    figure.name(ray.at(0.6F), "d", inkOfA, ray.at(0.6F) - yAxis);
}

} // namespace

void drawScene(const Spheres& topic, Figure& figure) {
    const auto& [a, b] = std::tie(topic.a, topic.b);
    const bool overlap = topic.depth > 0;
    figure.caption("Two spheres", topic.hit ? "They overlap"
                                  : overlap ? "They overlap, but the test says no"
                                            : "They are apart");
    figure.ground();
    figure.bubble(a.center, a.radius, inkOfA);
    figure.bubble(b.center, b.radius, inkOfB);
    for (const auto& [sphere, ink, side] : {std::tuple(a, inkOfA, -0.6F), {b, inkOfB, 0.6F}}) {
        const vec3 rim = sphere.center + sphere.radius * vec3(side, 0.8F, 0);
        figure.line(sphere.center, rim, {figure.color(ink), 3}, Occlusion::Ignored);
        figure.name(rim, "radius " + roundedText(sphere.radius), ink, sphere.center, 18);
    }
    figure.line(a.center, b.center,
                {figure.color(inkOfAnswer), figure.widthOf("spheres.distance", 3)},
                Occlusion::Ignored);

    const vec3 skinOfA = a.center + a.radius * topic.normal;
    const vec3 skinOfB = b.center - b.radius * topic.normal;
    const Ink ink = overlap ? Ink::Bad : Ink::Good;
    if (overlap && topic.distance > std::abs(a.radius - b.radius)) {
        const float along =
            (topic.distance * topic.distance + a.radius * a.radius - b.radius * b.radius) /
            (2 * topic.distance);
        figure.circle(a.center + along * topic.normal, topic.normal,
                      std::sqrt(std::max(a.radius * a.radius - along * along, 0.0F)),
                      {figure.color(Ink::Bad, 0.8F), 2}, Occlusion::Ignored);
    }
    figure.line(skinOfA, skinOfB, {figure.color(ink), figure.widthOf("spheres.depth", 8)},
                Occlusion::Ignored);
    const vec3 contact = (skinOfA + skinOfB) / 2.0F;
    figure.name(contact, concat(overlap ? "depth " : "gap ", roundedText(std::abs(topic.depth))),
                ink, contact - yAxis);
    const vec3 along = glm::mix(a.center, b.center, 0.2F);
    figure.name(along, "distance " + roundedText(topic.distance), inkOfAnswer, along + yAxis);
    figure.marker(a.center, inkOfA);
    figure.marker(b.center, inkOfB);
}

void drawScene(const Boxes& topic, Figure& figure) {
    figure.caption("Two boxes", topic.touching ? "They touch: no axis has a gap"
                                : topic.hit    ? "They are apart, but the test says hit"
                                               : "They are apart");
    figure.ground();
    const std::array boxes{std::pair(topic.a, inkOfA), std::pair(topic.b, inkOfB)};
    for (const auto& [box, ink] : boxes) {
        figure.glassBox({-box.halfSizes, box.halfSizes}, ink,
                        glm::translate(mat4(1), box.center) * mat4(box.axes));
        figure.name(box.center, ink == inkOfA ? "A" : "B", ink, topic.middle());
    }
    if (!topic.axes[topic.step]) {
        return;
    }
    const vec3 axis = *topic.axes[topic.step];
    const vec3 tip = topic.middle() + Boxes::axisLength * axis;
    figure.castShadows(std::nullopt);
    figure.arrow(topic.middle(), tip, figure.color(inkOfAnswer), figure.widthOf("boxes.axis", 4));
    figure.name(tip, topic.step == 0 ? "axis" : Boxes::nameOfStep(topic.step), inkOfAnswer,
                topic.middle());

    // The shadows are the same on every parallel line, so one is taken that is clear of the boxes.
    vec3 aside = normalizeOr(glm::cross(axis, figure.view.camera.forward()), -yAxis);
    aside *= glm::dot(aside, figure.view.camera.up()) > 0 ? -1 : 1;
    const vec3 origin = topic.middle() + 1.9F * aside;
    const auto onLine = [&](vec3 point) { return origin + glm::dot(point - origin, axis) * axis; };
    figure.line(origin - 2.5F * axis, origin + 2.5F * axis, {figure.color(inkOfAnswer), 2},
                Occlusion::Ignored);
    for (const auto& [box, ink] : boxes) {
        const vec3 signs = glm::sign(axis * box.axes);
        const vec3 shift = (ink == inkOfA ? -0.06F : 0.06F) * aside;
        for (const vec3 corner : {box.corner(signs), box.corner(-signs)}) {
            figure.line(corner, onLine(corner) + shift, {figure.color(ink, 0.75F), 1.5F, 5},
                        Occlusion::Ignored);
        }
        figure.line(onLine(box.corner(signs)) + shift, onLine(box.corner(-signs)) + shift,
                    {figure.color(ink), 7}, Occlusion::Ignored);
    }

    const vec3 toward = glm::dot(topic.b.center - topic.a.center, axis) >= 0 ? axis : -axis;
    const vec3 between =
        onLine(topic.a.center) + (topic.a.reachAlong(axis) + *topic.gap / 2) * toward;
    const bool apart = *topic.gap > 0;
    figure.name(between, concat(apart ? "gap " : "overlap ", roundedText(std::abs(*topic.gap))),
                apart ? Ink::Good : Ink::Bad, between - aside);
    if (apart) {
        const vec3 deep = 1.2F * glm::cross(axis, aside);
        const vec3 far = between - 3.6F * aside;
        figure.polygon(std::array{between + deep, between - deep, far - deep, far + deep},
                       figure.color(Ink::Good, 0.2F), {figure.color(Ink::Good), 1.5F});
    }
}

void drawChart(const Boxes& topic, View& view) {
    Chart chart(view, "The shadows on every axis",
                topic.touching ? "All overlap" : "One gap is enough. Click a row");
    const AxisRows rows(view.size());
    const float type = std::clamp(rows.size.y - 5, 9.0F, 16.0F);
    const float nameWidth = 18 + 3.5F * type;
    const float length = std::max(rows.size.x - nameWidth - 16 - 3 * type, 1.0F);

    // The longest pair of shadows fills its row.
    const auto offsetAlong = [&](vec3 axis) {
        return std::abs(glm::dot(topic.b.center - topic.a.center, axis));
    };
    const auto extentAlong = [&](vec3 axis) {
        const float reachOfA = topic.a.reachAlong(axis);
        const float reachOfB = topic.b.reachAlong(axis);
        return vec2(std::min(-reachOfA, offsetAlong(axis) - reachOfB),
                    std::max(reachOfA, offsetAlong(axis) + reachOfB));
    };
    float longest = 1e-3F;
    for (const std::optional<vec3>& axis : topic.axes) {
        if (axis) {
            longest = std::max(longest, extentAlong(*axis).y - extentAlong(*axis).x);
        }
    }
    const float scale = length / longest;

    const vec2 chosen = rows.cornerOf(topic.step);
    chart.fill({chosen + vec2(6, 0), chosen + rows.size - vec2(4, 0)},
               withAlpha(view.palette.accent, 0.13F), 6);
    for (int row = 0; row <= candidateAxisCount; ++row) {
        const vec2 left = rows.cornerOf(row) + vec2(0, rows.size.y / 2);
        const vec2 start = left + vec2(nameWidth, 0);
        const vec2 figure = left + vec2(rows.size.x - 10, 0);
        const std::optional<vec3>& axis = topic.axes[row];
        const bool tried = axis && topic.tries(row);
        chart.write(left + vec2(13, 0), Boxes::nameOfStep(row), tried ? Ink::Text : Ink::Muted,
                    {0, 0.5F}, row == topic.step, type);
        if (!axis || (row > topic.step && !topic.showsAll)) {
            chart.line(start + vec2(4, 0), start + vec2(length, 0),
                       {chart.color(Ink::Muted, 0.2F), 1.5F, 4});
            chart.write(figure, axis ? "?" : "none", Ink::Muted, {1, 0.5F}, false, type);
            continue;
        }
        const vec2 extent = extentAlong(*axis);
        const vec2 centerOfA = start + vec2((length - (extent.x + extent.y) * scale) / 2, 0);
        const float thickness = std::min(0.3F * rows.size.y, 12.0F);
        const auto band = [&](float from, float to, float above, float below, Ink ink) {
            chart.fill(
                {centerOfA + vec2(from * scale, -above), centerOfA + vec2(to * scale, below)},
                chart.color(ink, tried ? 1 : 0.25F), 1);
        };
        const float reachOfA = topic.a.reachAlong(*axis);
        const float reachOfB = topic.b.reachAlong(*axis);
        const float offset = offsetAlong(*axis);
        const float gap = gapAlong(topic.a, topic.b, *axis);
        band(-reachOfA, reachOfA, thickness, 0, inkOfA);
        band(offset - reachOfB, offset + reachOfB, 0, thickness, inkOfB);
        if (gap > 0) {
            band(reachOfA, reachOfA + gap, 1.4F * thickness, 1.4F * thickness, Ink::Good);
        }
        chart.write(figure, roundedText(gap), gap > 0 && tried ? Ink::Good : Ink::Muted, {1, 0.5F},
                    gap > 0, type);
    }
    chart.legend({{inkOfA, "A's shadow"}, {inkOfB, "B's shadow"}, {Ink::Good, "a gap"}});
    chart.finish();
}

void drawScene(const RayAndSphere& topic, Figure& figure) {
    const Ray ray = topic.aim.ray();
    figure.caption("A ray and a sphere",
                   !topic.roots          ? "The line passes by"
                   : !topic.distance     ? "The sphere is behind the ray"
                   : *topic.distance < 0 ? "Wrong: that hit is behind the origin"
                   : topic.roots->x < 0  ? "From inside, the greater root is the hit"
                                         : "The lesser root is the hit");
    figure.ground();
    figure.bubble(topic.sphere.center, topic.sphere.radius, inkOfB);
    figure.circle(topic.sphere.center, yAxis, topic.sphere.radius,
                  {figure.color(inkOfB, 0.35F), 1.5F});
    drawRay(figure, topic.aim, topic.distance);
    figure.name(topic.sphere.center, "c", inkOfB, topic.sphere.center + yAxis);
    for (int which = 0; topic.roots && which < 2; ++which) {
        const float t = (*topic.roots)[which];
        const Ink ink = t == topic.distance ? inkOfAnswer : Ink::Muted;
        figure.marker(ray.at(t), ink);
        figure.name(ray.at(t), "t = " + roundedText(t), ink, ray.at(t) - yAxis);
    }
}

void drawChart(const RayAndSphere& topic, View& view) {
    Chart chart(view, "Along the ray: distance² − r²", "Below zero is inside the sphere");
    const SphereEquation& equation = topic.equation;
    const float first = std::min(-1.0F, -equation.b - 2.5F);
    const float last = std::max(1.0F, -equation.b + 2.5F);
    const float lowest = -equation.discriminant();
    chart.frame({first, std::min(lowest, -1.5F) - 0.6F}, {last, std::max(lowest, 0.0F) + 5});
    chart.fill({chart.pixelOf({first, 1e4F}), chart.pixelOf({0, -1e4F})},
               chart.color(Ink::Muted, 0.12F));
    chart.rule("t", ""); // the curve would cross a name there
    std::vector<vec2> parabola;
    for (int i = 0; i <= 80; ++i) {
        const float t = glm::mix(first, last, static_cast<float>(i) / 80);
        parabola.emplace_back(t, equation.at(t));
    }
    chart.curve(parabola, {chart.color(inkOfB), 3});
    for (int which = 0; topic.roots && which < 2; ++which) {
        const float t = (*topic.roots)[which];
        chart.marker(chart.pixelOf({t, 0}), t == topic.distance ? inkOfAnswer : Ink::Muted);
    }
    chart.legend({{inkOfAnswer, "the hit"}, {Ink::Muted, "shaded: behind the origin"}});
    chart.finish();
}

void drawScene(const RayAndTriangle& topic, Figure& figure) {
    const auto& [a, b, c] = topic.corners;
    const bool beyond = topic.hit && topic.uv->x + topic.uv->y > 1;
    figure.caption("A ray and a triangle", beyond      ? "Wrong: a hit on nothing"
                                           : topic.hit ? "It hits"
                                                       : "It misses");
    figure.ground();
    const std::array shadow{a * vec3(1, 0, 1), b * vec3(1, 0, 1), c * vec3(1, 0, 1)};
    figure.polygon(shadow, rgb(0x000000, figure.view.theme == Theme::Light ? 0.06F : 0.3F));
    figure.polygon(topic.corners, figure.paint(inkOfB, 0.3F), {figure.color(inkOfB), 2});
    if (!topic.checksSum) {
        figure.polygon(std::array{b, b + c - a, c}, figure.color(Ink::Bad, 0.12F),
                       {figure.color(Ink::Bad), 1.5F, 6});
    }
    for (int i = 0; i < 3; ++i) {
        figure.name(topic.corners[i], std::string(1, static_cast<char>('A' + i)), inkOfB,
                    (a + b + c) / 3.0F);
    }
    drawRay(figure, topic.aim, topic.hit ? topic.distance : std::nullopt);
    if (topic.uv && glm::length(*topic.uv) < 5) {
        const vec3 turn = a + topic.uv->x * (b - a);
        const vec3 point = turn + topic.uv->y * (c - a);
        figure.castShadows(std::nullopt);
        figure.arrow(a, turn, figure.color(inkOfB), figure.widthOf("ray_triangle.uv", 4));
        figure.arrow(turn, point, figure.color(inkOfB), figure.widthOf("ray_triangle.uv", 4));
        figure.marker(point, topic.hit ? inkOfAnswer : Ink::Muted);
        figure.name((a + turn) / 2.0F, "u = " + roundedText(topic.uv->x), inkOfB, c);
        figure.name((turn + point) / 2.0F, "v = " + roundedText(topic.uv->y), inkOfB,
                    a + (point - turn) / 2.0F);
    }
}

void drawChart(const RayAndTriangle& topic, View& view) {
    Chart chart(view, "In the triangle's own terms", "Every triangle looks like this one");
    chart.frame(vec2(-0.3F), vec2(1.3F), true);
    chart.rule("u", "v");
    const std::array corners{chart.pixelOf({0, 0}), chart.pixelOf({1, 0}), chart.pixelOf({0, 1}),
                             chart.pixelOf({0, 0})};
    if (!topic.checksSum) {
        chart.polygon(std::array{corners[1], chart.pixelOf({1, 1}), corners[2]},
                      chart.color(Ink::Bad, 0.2F));
    }
    chart.polygon(corners, chart.color(inkOfB, 0.2F));
    chart.polyline(corners, {chart.color(inkOfB), 2.5F});
    chart.write(corners[0] + vec2(-12, 12), "A", inkOfB, vec2(0.5F), true, 17);
    chart.write(corners[1] + vec2(12, 12), "B", inkOfB, vec2(0.5F), true, 17);
    chart.write(corners[2] + vec2(-12, -12), "C", inkOfB, vec2(0.5F), true, 17);
    chart.write(chart.pixelOf({0.7F, 0.4F}), "u + v = 1", inkOfB, {0, 0.5F});
    if (topic.uv && chart.holds(*topic.uv)) {
        chart.curve({{topic.uv->x, 0}, *topic.uv, {0, topic.uv->y}},
                    {chart.color(Ink::Muted), 1.5F, 5});
        chart.marker(chart.pixelOf(*topic.uv), topic.hit ? inkOfAnswer : Ink::Muted);
    }
    chart.legend({{topic.hit ? inkOfAnswer : Ink::Muted, "where the ray's line meets the plane"}});
    chart.finish();
}

} // namespace pinhole::collision
