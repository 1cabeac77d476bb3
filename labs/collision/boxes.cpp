#include "labs/collision/boxes.h"

#include "geometry/transforms.h"

#include <cmath>

namespace pinhole::collision {
namespace {

constexpr float narrowestColumn = 180; // of the chart: a name, the shadows and a figure

void declarePose(Schema& schema, Boxes::Pose& pose, const std::string& key, const std::string& name,
                 Ink ink) {
    schema.setting(pose.center, placeField(key, "Centre " + name, "The box's centre.", ink));
    schema.setting(pose.turn, {.key = key + "_turn",
                               .label = "Turn " + name,
                               .help = "About x first, then z, then y.",
                               .unit = "°",
                               .range = {-180, 180},
                               .step = 1,
                               .decimals = 0,
                               .ink = ink});
    schema.setting(pose.halfSizes, {.key = key + "_size",
                                    .label = "Half sizes " + name,
                                    .help = "From the box's centre to its faces.",
                                    .range = {0.1, 2},
                                    .ink = ink});
}

/// On the box's end, which then points wherever it is dragged.
Handle turnHandle(const Boxes::Pose& pose, const std::string& key, Ink ink) {
    return {.key = key,
            .position = pose.center + pose.halfSizes.x * pose.box().axes[0],
            .ink = ink,
            .moveTo = [pose, key](vec3 position) {
                const vec3 along = position - pose.center;
                const float yaw = glm::degrees(std::atan2(-along.z, along.x));
                const float pitch = glm::degrees(std::atan2(along.y, std::hypot(along.x, along.z)));
                return std::vector<Assignment>{
                    {key, toValue(snap(vec3(pose.turn.x, yaw, pitch), 1))}};
            }};
}

} // namespace

OrientedBox Boxes::Pose::box() const {
    using namespace transforms;
    return {center, mat3(rotationY(turn.y) * rotationZ(turn.z) * rotationX(turn.x)), halfSizes};
}

std::string Boxes::nameOfStep(int which) {
    if (which == 0) {
        return "Yours";
    }
    const int edges = which - 1 - faceAxisCount;
    return edges < 0 ? concat(which <= 3 ? "A" : "B", (which - 1) % 3 + 1)
                     : concat("A", edges / 3 + 1, "×B", edges % 3 + 1);
}

void Boxes::declare(Schema& schema) {
    declarePose(schema, poseA, "boxes.a", "A", inkOfA);
    declarePose(schema, poseB, "boxes.b", "B", inkOfB);
    schema.setting(ownAxis,
                   {.key = "boxes.axis",
                    .label = "Your axis",
                    .help = "The direction of the line that the shadows fall on, at step 0.",
                    .range = {-2, 2},
                    .step = 0.05,
                    .ink = inkOfAnswer});
    schema.setting(step, {.key = "boxes.step",
                          .label = "Axis",
                          .help = "0 is your own axis, 1 to 6 are the faces' normals, and 7 to 15 "
                                  "the cross products of the edges.",
                          .range = {0, candidateAxisCount},
                          .step = 1,
                          .timeline = true,
                          .eases = false});
    schema.setting(triesEdges,
                   {.key = "boxes.edges",
                    .label = "Try the edges' axes",
                    .help = "Without them, boxes that pass edge to edge seem to touch."});
    schema.setting(showsAll,
                   {.key = "boxes.show_all",
                    .label = "Show every axis",
                    .help = "Otherwise the chart shows them only as far as you have stepped."});
    schema.readout(gap, {.key = "boxes.gap",
                         .label = "Gap",
                         .help = "Between the shadows on this axis; negative where they overlap."});
    schema.readout(hit, {.key = "boxes.hit",
                         .label = "Hit",
                         .help = "Whether none of the axes that the test tries has a gap."});
    schema.readout(
        touching,
        {.key = "boxes.touching", .label = "Touching", .help = "Whether the boxes really touch."});
}

void Boxes::refresh() {
    a = poseA.box();
    b = poseB.box();
    axes[0] = normalizeOr(ownAxis, xAxis);
    std::ranges::copy(candidateAxes(a, b), axes.begin() + 1);
    gap = axes[step] ? std::optional(gapAlong(a, b, *axes[step])) : std::nullopt;
    touching = !separatingAxis(a, b);
    hit = true;
    for (int which = 1; which <= candidateAxisCount; ++which) {
        hit = hit && !(tries(which) && axes[which] && gapAlong(a, b, *axes[which]) > 0);
    }
}

std::vector<Handle> Boxes::handles() const {
    const auto thinnest = [](const OrientedBox& box) {
        return std::min({box.halfSizes.x, box.halfSizes.y, box.halfSizes.z});
    };
    return {{.key = "boxes.a", .position = a.center, .ink = inkOfA, .bodyRadius = thinnest(a)},
            {.key = "boxes.b", .position = b.center, .ink = inkOfB, .bodyRadius = thinnest(b)},
            turnHandle(poseA, "boxes.a_turn", inkOfA),
            turnHandle(poseB, "boxes.b_turn", inkOfB),
            {.key = "boxes.axis",
             .position = middle() + axisLength * axes[step].value_or(*axes[0]),
             .ink = inkOfAnswer,
             .moveTo = [tail = middle()](vec3 position) {
                 return std::vector<Assignment>{
                     {"boxes.axis", toValue(snap(normalizeOr(position - tail, xAxis), 0.01))},
                     {"boxes.step", 0.0}};
             }}};
}

std::vector<Note> Boxes::notes() const {
    const std::optional<vec3>& axis = axes[step];
    std::string working = tex::text("parallel edges give no axis");
    if (axis) {
        working =
            concat(inked(inkOfAnswer, std::abs(glm::dot(b.center - a.center, *axis))), " - ",
                   inked(inkOfA, a.reachAlong(*axis)), " - ", inked(inkOfB, b.reachAlong(*axis)),
                   " = ", tex::number(*gap),
                   *gap > 0 ? therefore(Ink::Good, "apart") : therefore(Ink::Muted, "try another"));
    }
    const int line = step == 0 ? -1 : gap && *gap > 0 ? 2 : step <= faceAxisCount ? 0 : 1;
    return {
        formula("boxes.axis", "Centre to centre along the axis, less half of each shadow", working),
        code("boxes.step", "The separating axis test",
             "for axis in the 6 face normals\n"
             "       and the 9 edge × edge:\n"
             "  if gap(axis) > 0: return apart\n"
             "return hit",
             line)};
}

std::vector<std::string> Boxes::front() const {
    return {"boxes.axis", "boxes.b_turn", "boxes.edges", "boxes.show_all"};
}

std::vector<std::string> Boxes::marks(std::string_view key) const {
    std::vector<std::string> names;
    for (int which = 0; key == "boxes.step" && which <= candidateAxisCount; ++which) {
        names.push_back(nameOfStep(which));
    }
    return names;
}

std::vector<Assignment> Boxes::pointAtChart(const Pointer& pointer) const {
    if (const std::optional<int> row = AxisRows(pointer.size).stepAt(pointer.position);
        row && pointer.event == Pointer::Event::Click) {
        return {{"boxes.step", toValue(*row)}};
    }
    return {};
}

AxisRows::AxisRows(vec2 view)
    : twoColumns(ChartRows(view, candidateAxisCount + 1).height < roomyHeight &&
                 view.x >= 2 * narrowestColumn),
      size(twoColumns ? vec2(view.x / 2, ChartRows(view, candidateAxisCount - faceAxisCount).height)
                      : vec2(view.x, ChartRows(view, candidateAxisCount + 1).height)) {}

vec2 AxisRows::cornerOf(int step) const {
    const ivec2 place =
        twoColumns && step > faceAxisCount ? ivec2(1, step - faceAxisCount - 1) : ivec2(0, step);
    return vec2(0, ChartRows::top) + vec2(place) * size;
}

std::optional<int> AxisRows::stepAt(vec2 pixel) const {
    for (int step = 0; step <= candidateAxisCount; ++step) {
        const vec2 within = pixel - cornerOf(step);
        if (within.x >= 0 && within.y >= 0 && within.x < size.x && within.y < size.y) {
            return step;
        }
    }
    return std::nullopt;
}

} // namespace pinhole::collision
