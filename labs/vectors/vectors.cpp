#include "labs/vectors/vectors.h"

#include "labs/vectors/algebra.h"

namespace pinhole::vectors {

void Vectors::declare(Schema& schema) {
    schema.setting(topic, {.key = "topic",
                           .label = "Topic",
                           .help = "What the picture and the formulas show.",
                           .choices = {"equality", "basis", "length", "sum", "difference",
                                       "scaling", "dot", "cross", "reflection"}});
    schema.setting(u, {.key = "u", .label = "u", .help = "The first vector.", .ink = inkOfU});
    schema.setting(v, {.key = "v",
                       .label = "v",
                       .help = "The second vector. In a reflection, the mirror's normal.",
                       .ink = inkOfV});
    schema.setting(
        tail,
        {.key = "tail", .label = "Tail of the copy", .help = "Where a second arrow for u starts."});
    schema.setting(k, {.key = "k",
                       .label = "k",
                       .help = "The number that u is scaled by.",
                       .slider = Range{-3, 3},
                       .step = 0.05});
    schema.setting(handedness,
                   {.key = "handedness",
                    .label = "Axes",
                    .help = "With x to the right and y up, z points at you (right) or away (left).",
                    .choices = {"right", "left"}});
    schema.setting(swapped, {.key = "swapped",
                             .label = "Swap the order",
                             .help = "Shows v + u, v − u or v × u instead."});
    schema.setting(normalize,
                   {.key = "normalize",
                    .label = "Normalise the normal",
                    .help = "Turn it off to reflect with v as it is, a classic mistake."});

    schema.readout(
        head,
        {.key = "head", .label = "Head of the copy", .help = "Where the second arrow for u ends."});
    schema.readout(lengthOfU,
                   {.key = "u.length", .label = "|u|", .help = "The length of u.", .ink = inkOfU});
    schema.readout(lengthOfV,
                   {.key = "v.length", .label = "|v|", .help = "The length of v.", .ink = inkOfV});
    schema.readout(unit, {.key = "u.unit",
                          .label = "u / |u|",
                          .help = "u normalised. Undefined if u is zero.",
                          .ink = inkOfResult});
    schema.readout(sum, {.key = "sum", .label = "u + v", .help = "The sum.", .ink = inkOfResult});
    schema.readout(difference, {.key = "difference",
                                .label = "u − v",
                                .help = "From the tip of v to the tip of u.",
                                .ink = inkOfResult});
    schema.readout(
        distance,
        {.key = "distance", .label = "|u − v|", .help = "How far apart the two tips are."});
    schema.readout(scaled,
                   {.key = "scaled", .label = "k u", .help = "u scaled by k.", .ink = inkOfResult});
    schema.readout(
        dot, {.key = "dot", .label = "u · v", .help = "The dot product.", .ink = inkOfResult});
    schema.readout(angle, {.key = "angle",
                           .label = "Angle",
                           .help = "Between u and v. Undefined if either is zero.",
                           .unit = "°",
                           .decimals = 1});
    schema.readout(projection, {.key = "projection",
                                .label = "u along v",
                                .help = "The projection of u on v. Undefined if v is zero.",
                                .ink = inkOfResult});
    schema.readout(
        cross,
        {.key = "cross", .label = "u × v", .help = "The cross product.", .ink = inkOfResult});
    schema.readout(area, {.key = "area",
                          .label = "Area",
                          .help = "Of the parallelogram on u and v, which is |u × v|."});
    schema.readout(
        reflection,
        {.key = "reflection",
         .label = "Reflection",
         .help = "u after it bounces off a mirror whose normal is v. Undefined if v is zero.",
         .ink = inkOfResult});

    schema.orbitView(camera, {.key = "scene", .label = "Scene", .help = "The vectors in space."});
}

void Vectors::refresh() {
    head = tail + u;
    lengthOfU = algebra::length(u);
    lengthOfV = algebra::length(v);
    unit = algebra::normalized(u);
    sum = u + v;
    difference = u - v;
    distance = algebra::length(difference);
    scaled = k * u;
    dot = algebra::dot(u, v);
    angle = algebra::degreesBetween(u, v);
    projection = algebra::projection(u, v);
    cross = algebra::cross(u, v);
    area = algebra::length(cross);
    normal = normalize || lengthOfV == 0 ? algebra::normalized(v) : v;
    reflection = normal ? std::optional(algebra::reflection(u, *normal)) : std::nullopt;

    // Handedness changes no number, only how the same numbers are drawn.
    camera.mirrored = handedness == Handedness::Left;
}

bool Vectors::usesV() const {
    return topic >= Topic::Sum && topic != Topic::Scaling;
}

std::vector<Handle> Vectors::handles(std::string_view /*view*/) const {
    std::vector<Handle> handles{{.key = "u", .position = u, .ink = inkOfU}};
    if (usesV()) {
        handles.push_back({.key = "v", .position = v, .ink = inkOfV});
    }
    if (topic == Topic::Equality) {
        handles.push_back({.key = "tail", .position = tail, .ink = Ink::Muted});
    }
    if (topic == Topic::Scaling && unit) {
        handles.push_back(
            {.key = "k",
             .position = scaled,
             .ink = inkOfResult,
             .motion = Handle::Motion::AlongLine,
             .axis = *unit,
             .moveTo = [along = u](vec3 position) {
                 return std::vector<Assignment>{
                     {"k", snap(algebra::dot(position, along) / algebra::dot(along, along), 0.05)}};
             }});
    }
    if (topic == Topic::Reflection) {
        // The ray comes in to the origin, so it is held by its tail.
        handles[0].position = -u;
        handles[0].moveTo = [](vec3 position) {
            return std::vector<Assignment>{{"u", toValue(snap(-position, 0.1))}};
        };
    }
    return handles;
}

std::vector<std::string> Vectors::front() const {
    switch (topic) {
    case Topic::Equality:
        return {"topic", "u", "tail"};
    case Topic::Basis:
        return {"topic", "u", "handedness"};
    case Topic::Length:
        return {"topic", "u"};
    case Topic::Scaling:
        return {"topic", "u", "k"};
    case Topic::Dot:
        return {"topic", "u", "v"};
    case Topic::Cross:
        return {"topic", "u", "v", "swapped", "handedness"};
    case Topic::Reflection:
        return {"topic", "u", "v", "normalize"};
    case Topic::Sum:
    case Topic::Difference:
        break;
    }
    return {"topic", "u", "v", "swapped"};
}

} // namespace pinhole::vectors
