#include "labs/collision/bounces.h"

#include <cmath>

namespace pinhole::collision {
namespace {

Field restitutionField(std::string key) {
    return {.key = std::move(key),
            .label = "Restitution",
            .help = "The speed of parting over the speed of approach, along the normal.",
            .range = {0, 1},
            .step = 0.05};
}

void declareBall(Schema& schema, MovingMass& before, const MovingMass& after,
                 const std::string& key, const std::string& name, Ink ink) {
    schema.setting(before.mass, {.key = key + "_mass",
                                 .label = "Mass " + name,
                                 .help = "A heavier ball is drawn larger.",
                                 .range = {0.2, 10},
                                 .decimals = 1,
                                 .ink = ink});
    schema.setting(before.velocity, {.key = key + "_velocity",
                                     .label = "Velocity " + name,
                                     .help = "Before the impact.",
                                     .range = {-6, 6},
                                     .ink = ink});
    schema.readout(after.velocity, {.key = key + "_after",
                                    .label = name + " afterwards",
                                    .help = "Its velocity after the impact.",
                                    .ink = ink});
}

} // namespace

void Reflection::declare(Schema& schema) {
    schema.setting(incoming, {.key = "reflect.incoming",
                              .label = "I",
                              .help = "The velocity before the bounce.",
                              .range = {-4, 4},
                              .ink = inkOfA});
    schema.setting(givenNormal, {.key = "reflect.normal",
                                 .label = "N",
                                 .help = "The wall's normal, of any length.",
                                 .range = {-2, 2},
                                 .step = 0.05,
                                 .ink = inkOfAnswer});
    schema.setting(normalizes, {.key = "reflect.normalize",
                                .label = "Normalise N",
                                .help = "The formula is right only for a normal of length 1."});
    schema.setting(restitution, restitutionField("reflect.restitution"));
    schema.readout(outgoing, {.key = "reflect.outgoing",
                              .label = "R",
                              .help = "The velocity after the bounce.",
                              .ink = inkOfB});
    schema.readout(speedIn, {.key = "reflect.speed_in",
                             .label = "Speed before",
                             .help = "The length of I.",
                             .ink = inkOfA});
    schema.readout(speedOut, {.key = "reflect.speed_out",
                              .label = "Speed after",
                              .help = "The length of R.",
                              .ink = inkOfB});
}

void Reflection::refresh() {
    normal = normalizes ? normalizeOr(givenNormal, yAxis) : givenNormal;
    along = glm::dot(incoming, normal);
    outgoing = bounce(incoming, normal, restitution);
    speedIn = glm::length(incoming);
    speedOut = glm::length(outgoing);
}

std::vector<Handle> Reflection::handles() const {
    return {arrowHandle("reflect.incoming", contact, incoming, -1, inkOfA),
            arrowHandle("reflect.normal", contact, givenNormal, 1, inkOfAnswer)};
}

std::vector<Note> Reflection::notes() const {
    const std::string twice = tex::number(1 + restitution);
    return {formula("reflect.outgoing",
                    "Take the part along the normal away, and give it back reversed",
                    concat(R"(\begin{aligned} \color{purple}{R} &= \color{orange}{I} - )", twice,
                           R"(\,(\color{orange}{I} \cdot \color{teal}{N})\,\color{teal}{N} \\ &= )",
                           inked(inkOfA, incoming), " - ", twice, R"( \cdot )", tex::factor(along),
                           R"(\,)", inked(inkOfAnswer, normal), R"( \\ &= )",
                           inked(inkOfB, outgoing), R"(\end{aligned})"))};
}

std::vector<std::string> Reflection::front() const {
    return {"reflect.normal", "reflect.normalize", "reflect.restitution",
            "play",           "reflect.speed_in",  "reflect.speed_out"};
}

float Impact::radiusOf(int ball) const {
    return 0.45F * std::cbrt(before[ball].mass);
}

vec3 Impact::centerOf(int ball) const {
    return contact + (ball == 0 ? -1.0F : 1.0F) * radiusOf(ball) * normal;
}

void Impact::declare(Schema& schema) {
    declareBall(schema, before[0], result.after[0], "impact.a", "A", inkOfA);
    declareBall(schema, before[1], result.after[1], "impact.b", "B", inkOfB);
    schema.setting(angle, {.key = "impact.angle",
                           .label = "Centre line",
                           .help = "The direction from A to B as they touch, turned from x.",
                           .unit = "°",
                           .range = {-180, 180},
                           .step = 1,
                           .decimals = 0,
                           .ink = inkOfAnswer});
    schema.setting(restitution, restitutionField("impact.restitution"));
    schema.setting(phaseNumber,
                   {.key = "impact.phase",
                    .label = "Impact",
                    .help = "How far the working has got: before, split, exchange, after.",
                    .range = {0, static_cast<int>(Phase::After)},
                    .step = 1,
                    .timeline = true,
                    .eases = false});
    schema.readout(result.impulse, {.key = "impact.impulse",
                                    .label = "Impulse",
                                    .help = "The momentum that passes from A to B.",
                                    .ink = inkOfAnswer});
    schema.readout(
        momentumBefore,
        {.key = "impact.momentum_before", .label = "Momentum before", .help = "Of both together."});
    schema.readout(
        momentumAfter,
        {.key = "impact.momentum_after", .label = "Momentum after", .help = "Of both together."});
    schema.readout(
        energyBefore,
        {.key = "impact.energy_before", .label = "Energy before", .help = "Of both together."});
    schema.readout(
        energyAfter,
        {.key = "impact.energy_after", .label = "Energy after", .help = "Of both together."});
    schema.readout(partingAngle, {.key = "impact.parting_angle",
                                  .label = "Parting angle",
                                  .help = "Between the two velocities afterwards.",
                                  .unit = "°",
                                  .decimals = 0});
}

void Impact::refresh() {
    normal = vec3(cosDegrees(angle), 0, -sinDegrees(angle));
    result = rebound(before[0], before[1], normal, restitution);
    const auto& [a, b] = result.after;
    momentumBefore = before[0].momentum() + before[1].momentum();
    momentumAfter = a.momentum() + b.momentum();
    energyBefore = before[0].energy() + before[1].energy();
    energyAfter = a.energy() + b.energy();
    partingAngle.reset();
    if (std::min(glm::length(a.velocity), glm::length(b.velocity)) > 1e-4F) {
        partingAngle = glm::degrees(std::atan2(glm::length(glm::cross(a.velocity, b.velocity)),
                                               glm::dot(a.velocity, b.velocity)));
    }
}

std::vector<Handle> Impact::handles() const {
    return {arrowHandle("impact.a_velocity", centerOf(0), before[0].velocity, -arrowSeconds, inkOfA,
                        yAxis),
            arrowHandle("impact.b_velocity", centerOf(1), before[1].velocity, -arrowSeconds, inkOfB,
                        yAxis),
            {.key = "impact.angle",
             .position = contact - lineLength * normal,
             .ink = inkOfAnswer,
             .motion = Handle::Motion::InPlane,
             .moveTo = [](vec3 position) {
                 const vec3 line = contact - position;
                 return std::vector<Assignment>{
                     {"impact.angle", snap(glm::degrees(std::atan2(-line.z, line.x)), 1)}};
             }}};
}

std::vector<Note> Impact::notes() const {
    const auto speed = [&](int ball) {
        return tex::colored(ball == 0 ? inkOfA : inkOfB,
                            tex::factor(glm::dot(before[ball].velocity, normal)));
    };
    const std::string working =
        result.impulse > 0
            ? concat("j = (1 + ", tex::number(restitution), R"()\,\frac{)", speed(0), " - ",
                     speed(1), "}{1/", inked(inkOfA, before[0].mass), " + 1/",
                     inked(inkOfB, before[1].mass), "} = ", inked(inkOfAnswer, result.impulse))
            : concat("j = 0", therefore(Ink::Muted, "they are not approaching"));
    return {formula("impact.impulse", "The impulse along the centre line", working),
            code("impact.phase", "Two spheres",
                 "n = unit(B - A)\n"
                 "a = vA·n;  b = vB·n\n"
                 "a -= j/mA; b += j/mB\n"
                 "v = along + across",
                 phaseNumber)};
}

std::vector<std::string> Impact::front() const {
    return {"impact.a_mass", "impact.b_mass",        "impact.restitution",
            "play",          "impact.parting_angle", "impact.a_after"};
}

std::vector<std::string> Impact::marks(std::string_view key) const {
    if (key != "impact.phase") {
        return {};
    }
    return {"Before", "Split", "Exchange", "After"};
}

} // namespace pinhole::collision
