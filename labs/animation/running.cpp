#include "labs/animation/running.h"

#include "animation/fingerprint.h"

namespace pinhole::animation {

void Running::declare(Schema& schema) {
    schema.setting(clipName,
                   {.key = "run.clip", .label = "Clip", .help = "The name of a run or a walk."});
    schema.setting(speed, {.key = "run.speed",
                           .label = "Body's speed",
                           .help = "At which the game moves the whole model. 0 runs on the spot.",
                           .unit = "m/s",
                           .range = {0, 8},
                           .step = 0.05,
                           .ink = inkOfFrom});
    schema.setting(chosenRate, {.key = "run.rate",
                                .label = "Manual rate",
                                .help = "How fast the clip is played, unless the rate is set from "
                                        "the speed. 1 is as it was made.",
                                .range = {0, 3},
                                .step = 0.01,
                                .ink = inkOfTo});
    schema.setting(matches, {.key = "run.match",
                             .label = "Set the rate from the speed",
                             .help = "The cure for sliding feet."});
    schema.setting(time, timeField("run.time", lastSecond));
    schema.readout(strideSpeed, {.key = "run.stride_speed",
                                 .label = "Clip's own speed",
                                 .help = "At which a foot on the floor moves back, at a rate of 1.",
                                 .unit = "m/s"});
    schema.readout(slip, {.key = "run.slip",
                          .label = "Slip",
                          .help = "The speed over the ground of a foot that should be planted.",
                          .unit = "m/s"});
    schema.readout(distance, {.key = "run.distance",
                              .label = "Distance",
                              .help = "That the body has covered.",
                              .unit = "m"});
}

void Running::refresh() {
    if (inputs_.changed(clipName, movingFingerprint(*subject.model))) {
        found = findClip(*subject.model, clipName);
        stride = measureStride(*subject.model, found.take);
        strideSpeed = subject.metres() * stride.speed;
    }
    constexpr float slowest = 0.05F; // any less is no stride to match
    rate = matches && strideSpeed > slowest ? speed / strideSpeed : chosenRate;
    slip = speed - rate * strideSpeed;
    distance = speed * time;
}

Pose Running::poseAt(float seconds) const {
    return pinhole::poseAt(*subject.model, found.take, rate * seconds);
}

mat4 Running::groundFromModel(float along) const {
    Box bounds = subject.bounds;
    bounds.max.y += stride.floor - bounds.min.y;
    bounds.min.y = stride.floor;
    return placeOnFeet(bounds, along * xAxis, 90, bodyMetres);
}

Running::Footstep Running::footAt(float seconds) const {
    const vec3 foot = PosedModel(*subject.model, poseAt(seconds)).vertex(stride.foot).position;
    return {transformPoint(groundFromModel(speed * seconds), foot),
            foot.y <= stride.floor + stride.margin};
}

std::vector<Handle> Running::handles() const {
    Handle handle{.key = "run.speed",
                  .position = arrowTail + arrowPerSpeed * speed * xAxis,
                  .ink = inkOfFrom,
                  .motion = Handle::Motion::AlongLine,
                  .axis = xAxis};
    handle.moveTo = [](vec3 tip) {
        return std::vector<Assignment>{
            {"run.speed", snap((tip.x - arrowTail.x) / arrowPerSpeed, 0.05)}};
    };
    return {handle};
}

std::vector<Note> Running::notes() const {
    return {
        formula("run.slip", "Slip: the body's speed, less the rate times the clip's own speed",
                concat(inked(inkOfFrom, speed), " - ", inked(inkOfTo, rate), R"( \cdot )",
                       tex::number(strideSpeed), " = ",
                       inked(std::abs(slip) > 0.1F ? Ink::Bad : Ink::Good, slip),
                       R"(\text{ m/s})")),
        code("run.match", "Each tick",
             "position += speed * dt;\n"
             "clipTime += rate * dt;\n"
             "draw(translate(position), poseAt(clipTime));"),
    };
}

std::vector<std::string> Running::marks(std::string_view key) const {
    return key == "run.time" ? secondMarks(lastSecond) : std::vector<std::string>();
}

} // namespace pinhole::animation
