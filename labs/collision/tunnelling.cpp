#include "labs/collision/tunnelling.h"

#include <cmath>

namespace pinhole::collision {
namespace {

void declareMover(Schema& schema, Tunnelling::Mover& mover, const std::string& key,
                  const std::string& name, Ink ink) {
    schema.setting(mover.start, placeField(key + ".start", name + "'s start",
                                           "Where it is at the first tick.", ink));
    schema.setting(mover.velocity, {.key = key + ".velocity",
                                    .label = name + "'s velocity",
                                    .help = "In units a second.",
                                    .range = {-60, 60},
                                    .step = 0.5,
                                    .decimals = 1,
                                    .ink = ink});
    schema.setting(mover.radius, {.key = key + ".radius",
                                  .label = name + "'s radius",
                                  .help = "It is a sphere.",
                                  .range = {0.02, 1},
                                  .step = 0.02,
                                  .ink = ink});
}

} // namespace

void Tunnelling::declare(Schema& schema) {
    schema.setting(rate, {.key = "bullet.rate",
                          .label = "Tick rate",
                          .help = "How often the game moves things and tests them.",
                          .unit = "Hz",
                          .range = {4, 240},
                          .slider = Range{4, 60},
                          .step = 1,
                          .eases = false});
    schema.setting(
        test,
        {.key = "bullet.test",
         .label = "Test",
         .help = "Only where things are at each tick; a ray along the bullet's velocity, with the "
                 "target held still; or a ray along the difference of their velocities.",
         .choices = {"positions", "own_velocity", "relative_velocity"}});
    declareMover(schema, bullet, "bullet", "Bullet", inkOfA);
    declareMover(schema, target, "target", "Target", inkOfB);
    schema.readout(
        hit, {.key = "bullet.hit", .label = "Hit", .help = "Whether the test notices a hit."});
    schema.readout(answer, answerField("bullet.answer"));
    schema.readout(hitTime, {.key = "bullet.time",
                             .label = "Time of the hit",
                             .help = "As the test reports it.",
                             .unit = "s",
                             .decimals = 3});
    schema.readout(trueTime, {.key = "bullet.true_time",
                              .label = "True time",
                              .help = "When the two really first touch.",
                              .unit = "s",
                              .decimals = 3});
    schema.readout(tunnels, {.key = "bullet.tunnels",
                             .label = "Tunnelling",
                             .help = "Whether they touch, but at no tick."});
    schema.readout(stride, {.key = "bullet.stride",
                            .label = "Stride",
                            .help = "How far the bullet moves in a tick, as the target sees it.",
                            .ink = inkOfAnswer});
}

int Tunnelling::tickCount() const {
    return static_cast<int>(std::ceil(seconds * static_cast<float>(rate)));
}

std::optional<float> Tunnelling::detect(BulletTest how) const {
    for (int tick = 0; tick < tickCount(); ++tick) {
        const float before = timeOf(tick);
        const float now = timeOf(tick + 1);
        if (how == BulletTest::Positions) {
            if (glm::distance(bullet.at(now), target.at(now)) < bullet.radius + target.radius) {
                return tick + 1;
            }
        } else if (const auto fraction = firstContact(
                       bullet.during(before, now),
                       target.during(before, how == BulletTest::OwnVelocity ? before : now))) {
            return static_cast<float>(tick) + *fraction;
        }
    }
    return std::nullopt;
}

void Tunnelling::refresh() {
    const float end = timeOf(tickCount());
    const std::optional<float> fraction =
        firstContact(bullet.during(0, end), target.during(0, end));
    trueTime = fraction ? std::optional(*fraction * end) : std::nullopt;

    const std::optional<float> ticks = detect(test);
    hit = ticks.has_value();
    answer = hit ? Answer::Hit : Answer::Miss;
    hitTime = ticks ? std::optional(*ticks * timeOf(1)) : std::nullopt;
    lastTick = ticks ? std::max(static_cast<int>(std::ceil(*ticks)), 1) : tickCount();
    tunnels = trueTime && !detect(BulletTest::Positions);
    stride = glm::distance(bullet.velocity, target.velocity) * timeOf(1);
}

std::vector<Handle> Tunnelling::handles() const {
    return {
        {.key = "bullet.start", .position = bullet.start, .ink = inkOfA},
        {.key = "target.start",
         .position = target.start,
         .ink = inkOfB,
         .bodyRadius = target.radius},
        arrowHandle("bullet.velocity", bullet.start, bullet.velocity, arrowSeconds, inkOfA, zAxis),
        arrowHandle("target.velocity", target.start, target.velocity, arrowSeconds, inkOfB, zAxis)};
}

std::vector<Note> Tunnelling::notes() const {
    const float width = 2 * (bullet.radius + target.radius);
    return {
        formula("bullet.stride", "One tick's stride, against the width of the two together",
                concat(R"(\frac{|\color{orange}{v} - \color{purple}{w}|}{\text{rate}} = \frac{)",
                       tex::number(glm::distance(bullet.velocity, target.velocity), 1), "}{", rate,
                       "} = ", inked(inkOfAnswer, stride), stride > width ? " > " : R"( \le )",
                       tex::number(width),
                       stride > width ? therefore(Ink::Bad, "can jump it") : "")),
        code("bullet.test", "Each tick, for a bullet at p and a target at q",
             "hit = |p - q| < r\n"
             "hit = ray(p, v dt) meets ball(q, r)\n"
             "hit = ray(p, (v - w) dt) meets ball(q, r)",
             static_cast<int>(test))};
}

std::vector<std::string> Tunnelling::front() const {
    return {"bullet.rate", "bullet.test", "play"};
}

} // namespace pinhole::collision
