#include "labs/animation/figures.h"

namespace pinhole::animation {
namespace {

constexpr float arrowPerSpeed = 0.3F;

bool isLit(const Keyframes& topic, const View& view, int key) {
    return topic.hovered == key + 1 || view.highlight == Keyframes::keyOf(key, "position") ||
           view.highlight == Keyframes::keyOf(key, "time");
}

/// The model about `center`, and the way that its nose goes from start to end.
void drawTurning(const Rotations& topic, Figure& figure, vec3 center, Ink ink,
                 const std::function<mat3(float)>& matrixAt) {
    const Box& bounds = topic.subject.bounds;
    const float scale = 2.05F / std::max(glm::distance(bounds.min, bounds.max), 0.01F);
    const mat3 matrix = matrixAt(topic.share);
    const Model& model = *topic.subject.model;
    figure.character(
        {model, restPose(model),
         glm::translate(glm::translate(mat4(1), center) * mat4(scale * matrix), -bounds.center())});

    const auto noseAt = [&](float t) { return center + Rotations::noseLength * matrixAt(t)[2]; };
    constexpr int steps = 60;
    std::vector<vec3> trail;
    for (int step = 0; step <= steps; ++step) {
        trail.push_back(noseAt(static_cast<float>(step) / steps));
    }
    figure.polyline(trail, {figure.color(ink), 3}, Occlusion::Faint);
    for (int step = 0; step <= steps; step += steps / 10) {
        figure.dot(trail[step], figure.color(ink), 3.5F, Occlusion::Faint);
    }
    figure.arrow(center, noseAt(topic.share), figure.color(ink), 4);
    figure.marker(trail.front(), inkOfFrom);
    figure.marker(trail.back(), inkOfTo);
}

} // namespace

void drawScene(const Keyframes& topic, Figure& figure) {
    constexpr std::array titles{"Step", "Linear", "Spline"};
    figure.caption(concat(titles.at(static_cast<size_t>(topic.method)), " through five keys"),
                   "The small dots are a tenth of a second apart");
    figure.grid({.radius = 5});
    const Model& model = *topic.subject.model;
    figure.character({model, restPose(model), topic.subject.standing(topic.position, 35, 1)});

    for (int key = 0; key < Keyframes::count; ++key) {
        const vec3 place = topic.places[key];
        figure.line(place, {place.x, 0, place.z}, {figure.color(Ink::Muted, 0.45F), 1.2F, 4});
    }
    const bool steps = topic.method == KeyInterpolation::Step;
    constexpr int perSecond = 40;
    vec3 last = topic.places.front();
    for (int i = 1; i <= perSecond * Keyframes::lastSecond; ++i) {
        const vec3 place = valueAt(topic.track, static_cast<float>(i) / perSecond);
        const Ink ink = place.y < -1e-3F ? Ink::Bad : inkOfBlend;
        figure.line(last, place,
                    {figure.color(ink, 0.7F), steps ? 1.5F : figure.widthOf("keys.position", 2.5F),
                     steps ? 6.0F : 0},
                    Occlusion::Faint);
        if (i % (perSecond / 10) == 0) {
            figure.dot(place, figure.color(ink), 3, Occlusion::Faint);
        }
        last = place;
    }
    for (int key = 0; key < Keyframes::count; ++key) {
        const vec3 place = topic.places[key];
        if (topic.method == KeyInterpolation::Cubic) {
            figure.line(place - arrowPerSpeed * topic.track.arriving[key],
                        place + arrowPerSpeed * topic.track.leaving[key],
                        {figure.color(inkOfTo, 0.8F), 2}, Occlusion::Faint);
        }
        const vec3 around = topic.places[std::max(key - 1, 0)] +
                            topic.places[std::min(key + 1, Keyframes::count - 1)];
        figure.marker(place, inkOfFrom, isLit(topic, figure.view, key) ? 8 : 5.5F);
        figure.name(place, concat(roundedText(double{topic.times[key]}), " s"), inkOfFrom,
                    place.y > around.y / 2 ? yAxis : -yAxis, 15);
    }
    figure.arrow(topic.position, topic.position + arrowPerSpeed * topic.velocity,
                 figure.color(inkOfTo), figure.widthOf("keys.velocity", 4.5F));
    figure.marker(topic.position, inkOfBlend);
}

void drawChart(const Keyframes& topic, Chart& chart) {
    constexpr int steps = 24;
    const int axis = topic.axis();
    const std::string letter(1, "xyz"[axis]);
    const auto velocityAt = [&](size_t key, float share) {
        return velocityIn(topic.track, {key, key + 1, share})[axis];
    };
    float fastest = 1;
    for (size_t key = 0; key + 1 < Keyframes::count; ++key) {
        for (int step = 0; step <= steps; ++step) {
            fastest =
                std::max(fastest, std::abs(velocityAt(key, static_cast<float>(step) / steps)));
        }
    }
    const GraphAxes upper = topic.positionGraph(chart.view.size());
    const GraphAxes lower = stackedGraph(chart.view.size(), 1, 2, {0, -1.4F * fastest},
                                         {Keyframes::lastSecond, 1.4F * fastest});
    chart.caption("Position and velocity", "Drag a key in time and in value");
    chart.paper(upper, "seconds", concat("position ", letter));
    chart.paper(lower, "seconds", concat("velocity ", letter));
    chart.playhead(upper, topic.time);
    chart.playhead(lower, topic.time);

    const Stroke jump{chart.color(Ink::Bad), 2, 4};
    for (size_t key = 0; key + 1 < Keyframes::count; ++key) {
        const float start = topic.times[key];
        const float end = topic.times[key + 1];
        chart.plot(upper, start, end - 1e-4F, steps,
                   [&](float time) { return valueAt(topic.track, time)[axis]; },
                   {chart.color(inkOfBlend), 3});
        chart.plot(lower, start, end, steps,
                   [&](float time) { return velocityAt(key, (time - start) / (end - start)); },
                   {chart.color(inkOfTo), 3});
        const float rise = topic.places[key + 1][axis] - topic.places[key][axis];
        if (topic.method == KeyInterpolation::Step && rise != 0) {
            // The whole move takes no time, so its velocity has no bound.
            chart.line(upper.pixelOf({end, topic.places[key][axis]}),
                       upper.pixelOf({end, topic.places[key + 1][axis]}), jump);
            chart.arrow(lower.pixelOf({end, 0}), lower.pixelOf({end, std::copysign(1e3F, rise)}),
                        {jump.color, 2});
        } else if (key + 2 < Keyframes::count &&
                   std::abs(velocityAt(key, 1) - velocityAt(key + 1, 0)) > 0.01F) {
            chart.line(lower.pixelOf({end, velocityAt(key, 1)}),
                       lower.pixelOf({end, velocityAt(key + 1, 0)}), jump);
        }
    }
    for (int key = 0; key < Keyframes::count; ++key) {
        const vec2 pixel = upper.pixelOf({topic.times[key], topic.places[key][axis]});
        chart.marker(pixel, inkOfFrom);
        chart.ring(pixel, isLit(topic, chart.view, key) ? 13 : 10, {chart.color(inkOfFrom), 1.5F});
    }
    chart.marker(upper.pixelOf({topic.time, topic.position[axis]}), inkOfBlend);
    chart.marker(lower.pixelOf({topic.time, topic.velocity[axis]}), inkOfTo);
}

void drawScene(const Rotations& topic, Figure& figure) {
    const bool locked = topic.gimbalGap < 3;
    figure.caption("One turn, made in two ways",
                   locked ? "Gimbal lock: yaw and roll turn about the same line"
                          : "The trails follow the nose");
    figure.grid({.radius = 5});
    drawTurning(topic, figure, Rotations::eulerCenter, Rotations::inkOfEuler,
                [&](float t) { return rotationMatrix(Rotations::turnOf(topic.anglesAt(t))); });
    drawTurning(topic, figure, Rotations::blendCenter, inkOfBlend,
                [&](float t) { return topic.blendMatrixAt(t); });
    figure.name(Rotations::eulerCenter - 1.3F * yAxis + 0.5F * zAxis, "Euler angles",
                Rotations::inkOfEuler, -yAxis);
    figure.name(Rotations::blendCenter - 1.3F * yAxis + 0.5F * zAxis,
                topic.method == Rotations::Method::Matrices
                    ? "matrices"
                    : concat("quaternions, ", topic.methodName()),
                inkOfBlend, -yAxis);
    for (const Handle& handle : topic.handles()) {
        figure.name(handle.position, handle.key == "turn.from" ? "start" : "end", handle.ink,
                    handle.position - Rotations::blendCenter + yAxis, 15);
    }

    // Each gimbal's axis is carried by the turns outside it.
    struct Gimbal {
        const char* name;
        vec3 axis;
        Ink ink;
        float radius;
    };
    const vec3 angles = topic.anglesAt(topic.share);
    const std::array<Gimbal, 3> gimbals{
        {{"pitch x", turnAbout(yAxis, angles.y) * xAxis, Ink::X, 0.99F},
         {"yaw y", yAxis, Ink::Y, 1.05F},
         {"roll z", Rotations::turnOf(angles) * zAxis, Ink::Z, 0.93F}}};
    vec2 pen(14, 74);
    for (size_t i = 0; i < gimbals.size(); ++i) {
        const auto& [name, axis, ink, radius] = gimbals[i];
        figure.circle(Rotations::eulerCenter, axis, radius, {figure.color(ink, 0.65F), 2.2F});
        const Rect written = figure.overlay().text(
            pen, concat(name, " ", roundedText(double{angles[static_cast<int>(i)]}, 0), "°"),
            {.color = figure.color(ink), .size = 15, .anchor = {0, 1}});
        pen.x = written.max.x + 16;
    }
}

void drawChart(const Rotations& topic, Chart& chart) {
    const GraphAxes axes = topic.graph(chart.view.size());
    chart.caption("How fast each one turns", "The area under a curve is all that it turns");
    chart.paper(axes, "share of the way", "degrees for the whole way");
    chart.playhead(axes, topic.share);
    const auto draw = [&](const std::vector<float>& rates, Ink ink, const std::string& name,
                          float namedAt, float side) {
        const auto rateAt = [&](float t) {
            const auto part = static_cast<size_t>(t * static_cast<float>(rates.size()));
            return rates[std::min(part, rates.size() - 1)];
        };
        chart.plot(axes, 0, 1, static_cast<int>(rates.size()) / 2, rateAt, {chart.color(ink), 3});
        chart.marker(axes.pixelOf({topic.share, rateAt(topic.share)}), ink);
        constexpr float aside = 22;
        vec2 pixel = axes.pixelOf({namedAt, rateAt(namedAt)}) + vec2(0, aside * side);
        if (pixel.y > axes.bottomRight.y - 34) { // where the axis has its name
            pixel.y -= 2 * aside;
        } else if (pixel.y < axes.topLeft.y + 34) {
            pixel.y += 2 * aside;
        }
        chart.text(pixel, name,
                   {.color = chart.color(ink),
                    .size = 15,
                    .bold = true,
                    .halo = chart.view.palette.panel});
    };
    const float above = topic.eulerPath >= topic.blendPath ? -1 : 1;
    draw(topic.eulerRates, Rotations::inkOfEuler, "Euler angles", 0.25F, above);
    draw(topic.blendRates, inkOfBlend, topic.methodName(), 0.75F, -above);
}

} // namespace pinhole::animation
