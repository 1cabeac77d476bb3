// Motion in ticks.
#include "core/digits.h"
#include "labs/collision/figures.h"

#include <cmath>

namespace pinhole::collision {
namespace {

constexpr int mostNumbered = 6; ///< ticks

std::vector<vec3> coil(vec3 from, vec3 to) {
    constexpr int bends = 14;
    const vec3 aside = 0.08F * normalizeOr(glm::cross(to - from, zAxis), yAxis);
    std::vector<vec3> points{from};
    for (int i = 1; i < bends; ++i) {
        points.push_back(glm::mix(from, to, static_cast<float>(i) / bends) +
                         (i % 2 == 0 ? aside : -aside));
    }
    points.push_back(to);
    return points;
}

} // namespace

void drawScene(const Tunnelling& topic, Figure& figure, std::optional<float> progress) {
    figure.caption(concat("A bullet, at ", topic.rate, " ticks a second"),
                   topic.hit        ? topic.trueTime ? "The test sees the hit"
                                                     : "The test sees a hit that never happens"
                   : topic.trueTime ? "They meet, and the test never sees it"
                                    : "They never meet");
    figure.ground();
    const int shown =
        progress ? std::min(static_cast<int>(*progress * static_cast<float>(topic.lastTick + 2)),
                            topic.lastTick)
                 : topic.lastTick;
    const float end = std::min(topic.timeOf(shown), topic.hitTime.value_or(1000));
    for (const auto& [mover, ink, name] :
         {std::tuple(topic.bullet, inkOfA, "bullet"), {topic.target, inkOfB, "target"}}) {
        figure.line(mover.start, mover.at(topic.timeOf(topic.lastTick)),
                    {figure.color(ink, 0.5F), 1.5F, 6});
        for (int tick = 0; tick <= shown; ++tick) {
            const vec3 center = mover.at(topic.timeOf(tick));
            figure.silhouette(center, mover.radius, {figure.color(ink, 0.65F), 1.8F});
            if (topic.lastTick <= mostNumbered) {
                figure.label(center, concat(tick),
                             {.color = figure.color(ink),
                              .size = 15,
                              .awayFrom = center + (ink == inkOfA ? yAxis : -xAxis),
                              .gap = 8 + 80 * mover.radius});
            }
        }
        figure.ball(mover.at(end), mover.radius, ink);
        figure.arrow(mover.start, mover.at(Tunnelling::arrowSeconds), figure.color(ink), 4);
        figure.name(mover.start, name, ink, mover.start + (ink == inkOfA ? -yAxis : xAxis),
                    10 + 80 * mover.radius);
    }
    if (topic.trueTime && shown == topic.lastTick) {
        const vec3 meeting = topic.bullet.at(topic.hitTime.value_or(*topic.trueTime));
        figure.marker(meeting, topic.hit ? Ink::Good : Ink::Bad, 4);
        figure.name(meeting, topic.hit ? "hit" : "missed here", topic.hit ? Ink::Good : Ink::Bad,
                    meeting + xAxis - yAxis, 20);
    }
}

void drawChart(const Tunnelling& topic, View& view) {
    Chart chart(view, "As the target sees it", "It stands still, and the bullet moves by v − w");
    const auto& [bullet, target] = std::tie(topic.bullet, topic.target);
    const vec3 along = normalizeOr(bullet.velocity - target.velocity, xAxis);
    const vec3 offset = bullet.start - target.start;
    const float aside = glm::length(glm::cross(offset, along));
    const auto flat = [&](float time) {
        return vec2(glm::dot(bullet.at(time) - target.at(time), along), aside);
    };
    const float reach = bullet.radius + target.radius;
    chart.frame({-2.2F, -reach}, {2.2F, reach + aside}, true);

    const vec2 center = chart.pixelOf({0, 0});
    const float unit = glm::distance(center, chart.pixelOf({1, 0}));
    chart.disc(center, reach * unit, chart.color(inkOfB, 0.15F));
    chart.disc(center, target.radius * unit, chart.color(inkOfB, 0.35F));
    chart.ring(center, reach * unit, {chart.color(inkOfB), 2});
    chart.write(center + vec2(0, reach * unit + 10), "both radii together", inkOfB, {0.5F, 0});

    chart.curve({flat(0), flat(topic.timeOf(topic.lastTick))},
                {chart.color(inkOfA, 0.6F), 1.5F, 6});
    if (topic.test == BulletTest::RelativeVelocity) {
        chart.curve({flat(topic.timeOf(topic.lastTick - 1)), flat(topic.timeOf(topic.lastTick))},
                    {chart.color(inkOfAnswer), 4});
    }
    for (int tick = 0; tick <= topic.lastTick; ++tick) {
        const vec2 place = flat(topic.timeOf(tick));
        if (topic.test == BulletTest::OwnVelocity && tick < topic.lastTick) {
            const vec3 stride = topic.timeOf(1) * bullet.velocity;
            const vec3 across =
                normalizeOr(offset - glm::dot(offset, along) * along, perpendicularTo(along));
            chart.curve({place, place + vec2(glm::dot(stride, along), glm::dot(stride, across))},
                        {chart.color(inkOfAnswer), 3});
        }
        if (chart.holds(place)) {
            chart.disc(chart.pixelOf(place), 5, chart.color(inkOfA));
            if (topic.lastTick <= mostNumbered) {
                chart.write(chart.pixelOf(place) - vec2(0, 12), concat(tick), inkOfA, {0.5F, 1},
                            true);
            }
        }
    }
    if (topic.hitTime && chart.holds(flat(*topic.hitTime))) {
        chart.marker(chart.pixelOf(flat(*topic.hitTime)), Ink::Good);
    }
    chart.legend(
        {{inkOfA, "the bullet at each tick"}, {inkOfAnswer, "a ray"}, {Ink::Good, "the hit"}});
    chart.finish();
}

void drawScene(const Integration& topic, Figure& figure, std::optional<float> progress) {
    constexpr int pieces = 160;
    const bool spring = topic.force == Force::Spring;
    const size_t taken = topic.paths[0].size() - 1;
    figure.caption(
        spring ? "A mass on a spring" : "A thrown ball",
        concat(counted(taken, "step"), " of ", roundedText(topic.stepSeconds(), 3), " s"));
    if (spring) {
        figure.marker(Integration::anchor, Ink::Muted, 4);
        figure.polyline(coil(Integration::anchor, topic.start().position),
                        {figure.color(Ink::Muted), 1.5F});
    } else {
        figure.ground();
    }
    std::vector<vec3> exact;
    const float once =
        spring ? std::min(topic.endTime(), 2 * pi / Integration::frequency) : topic.endTime();
    for (int i = 0; i <= pieces; ++i) {
        exact.push_back(topic.exactAt(once * static_cast<float>(i) / pieces));
    }
    figure.polyline(
        exact, {glm::mix(figure.view.palette.background, figure.color(Ink::Muted), 0.35F), 10});

    const auto steps = static_cast<float>(topic.paths[0].size() - 1);
    const auto last = static_cast<size_t>(progress.value_or(1) * steps);
    for (int i = 0; i < integratorCount; ++i) {
        const std::vector<Kinematics>& path = topic.paths[i];
        const Ink ink = inksOfIntegrators[i];
        for (size_t step = 1; step <= last; ++step) {
            figure.line(path[step - 1].position, path[step].position, {figure.color(ink), 2.2F},
                        Occlusion::Ignored);
            if (topic.rate <= 30) {
                figure.dot(path[step].position, figure.color(ink), 3);
            }
        }
        figure.marker(path[last].position, ink, 7);
        figure.name(path[last].position, namesOfIntegrators[i], ink,
                    ink == inkOfB ? 2.0F * path[last].position - Integration::anchor
                                  : Integration::anchor);
    }
    const auto& [position, velocity] = topic.start();
    figure.arrow(position, position + topic.arrowSeconds() * velocity, figure.color(Ink::Text), 4);
}

void drawChart(const Integration& topic, View& view) {
    Chart chart(view, "Energy", "It should never change");
    std::array<std::vector<vec2>, integratorCount> curves;
    float lowest = topic.trueEnergy;
    float highest = topic.trueEnergy;
    for (int i = 0; i < integratorCount; ++i) {
        for (const Kinematics& state : topic.paths[i]) {
            const float energy = topic.energyOf(state);
            curves[i].emplace_back(static_cast<float>(curves[i].size()) * topic.stepSeconds(),
                                   energy);
            lowest = std::min(lowest, energy);
            highest = std::max(highest, energy);
        }
    }
    // Euler's may leave the graph, so that the wobble of the others still shows.
    highest = std::min(highest, topic.trueEnergy + 1.5F * std::abs(topic.trueEnergy));
    const float room = 0.15F * (highest - lowest) + 0.01F;
    chart.frame({0, lowest - room}, {topic.endTime(), highest + room});
    chart.rule("seconds", "");
    chart.curve({{0, topic.trueEnergy}, {topic.endTime(), topic.trueEnergy}},
                {chart.color(Ink::Muted, 0.35F), 10});
    for (int i = 0; i < integratorCount; ++i) {
        chart.curve(curves[i], {chart.color(inksOfIntegrators[i]), 2.5F});
    }
    chart.legend({{Ink::Muted, "Exact"},
                  {inksOfIntegrators[0], namesOfIntegrators[0]},
                  {inksOfIntegrators[1], namesOfIntegrators[1]},
                  {inksOfIntegrators[2], namesOfIntegrators[2]}});
    chart.finish();
}

} // namespace pinhole::collision
