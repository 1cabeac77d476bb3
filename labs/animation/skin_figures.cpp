#include "core/digits.h"
#include "labs/animation/figures.h"

namespace pinhole::animation {
namespace {

/// Seen through the skin, with a rim that sets it off from any colour.
void drawBone(Figure& figure, vec3 joint, vec3 tip, Color color, float width) {
    const Color rim = withAlpha(figure.view.palette.panel, 0.9F);
    figure.line(joint, tip, {rim, width + 2.5F}, Occlusion::Ignored);
    figure.line(joint, tip, {color, width}, Occlusion::Ignored);
}

} // namespace

void drawScene(const Skeleton& topic, Figure& figure) {
    figure.caption(concat("The bone ", quote(topic.chosenName)),
                   topic.givenBones ? "This model has no bones, so it was given a spine"
                                    : "Drag its tip, or click another part");
    figure.warn(topic.followsClip ? topic.found.warning : "");
    figure.grid({.radius = 5});
    figure.character({*topic.model, topic.pose, topic.worldFromModel()},
                     {.heatBone = topic.heat ? std::optional(topic.bone) : std::nullopt});
    if (topic.heat) {
        figure.heatScale();
    }

    // A file's other nodes, which move no skin, would only clutter the picture.
    const auto carries = [&](int bone) { return bone >= 0 && topic.loads[bone] > 0; };
    for (int bone = 0; bone < topic.boneCount; ++bone) {
        const int parent = topic.bones()[bone].parent;
        if (carries(bone) && carries(parent)) {
            figure.line(topic.jointOf(parent), topic.jointOf(bone),
                        {figure.color(Ink::Text, 0.6F), 1.5F}, Occlusion::Ignored);
        }
    }
    for (int bone = 0; bone < topic.boneCount; ++bone) {
        if (carries(bone)) {
            drawBone(figure, topic.jointOf(bone), topic.tipOf(bone), figure.color(Ink::Text), 2);
        }
    }
    drawBone(figure, topic.jointOf(topic.bone), topic.tipOf(topic.bone), figure.color(inkOfFrom),
             figure.widthOf("skin.bend", 4));
    for (int bone = 0; bone < topic.boneCount; ++bone) {
        if (carries(bone) || bone == topic.bone) {
            figure.marker(topic.jointOf(bone), bone == topic.bone ? inkOfFrom : Ink::Text, 3);
        }
    }

    const vec3 place = transformPoint(topic.worldFromModel(), topic.place);
    for (const Skeleton::Pull& pull : topic.pulls) {
        const Ink ink = pull.bone == topic.bone ? inkOfFrom : inkOfTo;
        const vec3 pulled = transformPoint(topic.worldFromModel(), pull.place);
        figure.line(place, pulled, {figure.color(ink), 2}, Occlusion::Ignored);
        figure.marker(pulled, ink, 3.5F);
    }
    figure.marker(place, inkOfBlend, figure.widthOf("skin.position", 4.5F));
}

void drawChart(const Skeleton& topic, Chart& chart) {
    chart.caption(concat("A tree of ", counted(topic.boneCount, "bone")),
                  "A bone carries all those under it. Click one");
    std::vector<bool> carried(topic.boneCount);
    for (int bone = 0; bone < topic.boneCount; ++bone) {
        const int parent = topic.bones()[bone].parent;
        carried[bone] = bone == topic.bone || (parent >= 0 && carried[parent]);
    }
    const std::vector<Skeleton::Row> rows = topic.rows(chart.view.size());
    const int deepest = std::ranges::max(rows, {}, &Skeleton::Row::depth).depth;
    const float indent =
        std::min(18.0F, 0.35F * rows.front().size.x / static_cast<float>(deepest + 1));
    const auto knotOf = [&](const Skeleton::Row& row) {
        return row.topLeft + vec2(10 + indent * static_cast<float>(row.depth), row.size.y / 2);
    };
    for (const Skeleton::Row& row : rows) {
        if (row.bone == topic.bone) {
            chart.fill({row.topLeft, row.topLeft + row.size - vec2(6, 0)},
                       chart.color(inkOfFrom, 0.15F), 5);
        }
        const int parentBone = topic.bones()[row.bone].parent;
        if (parentBone < 0) {
            continue;
        }
        // To a parent in the other column, the line runs out at the top.
        const auto parent = std::ranges::find(rows, parentBone, &Skeleton::Row::bone);
        const bool above = parent != rows.end() && parent->topLeft.x == row.topLeft.x;
        const vec2 corner = knotOf(row) - vec2(indent, 0);
        const vec2 top(corner.x, above ? knotOf(*parent).y : rows.front().topLeft.y);
        chart.polyline(
            std::array{top, corner, knotOf(row)},
            {carried[parentBone] ? chart.color(inkOfFrom) : chart.view.palette.grid, 1.4F});
    }
    for (const Skeleton::Row& row : rows) {
        const Ink ink = carried[row.bone]           ? inkOfFrom
                        : topic.loads[row.bone] > 0 ? Ink::Text
                                                    : Ink::Muted;
        const vec2 knot = knotOf(row);
        const vec2 right(row.topLeft.x + row.size.x - 12, knot.y);
        chart.disc(knot, 3.5F, chart.color(ink));
        chart.write(knot + vec2(9, 0),
                    chart.shortened(topic.bones()[row.bone].name, right.x - knot.x - 42, 14), ink,
                    {0, 0.5F}, row.bone == topic.bone, 14);
        if (const auto pull = std::ranges::find(topic.pulls, row.bone, &Skeleton::Pull::bone);
            pull != topic.pulls.end()) {
            chart.write(right, roundedText(double{pull->weight}),
                        row.bone == topic.bone ? inkOfFrom : inkOfTo, {1, 0.5F}, true, 14);
        }
    }
}

void drawScene(const Joint& topic, Figure& figure) {
    const mat4 worldFromModel = Joint::worldFromModel();
    const auto inWorld = [&](vec3 place) { return transformPoint(worldFromModel, place); };
    figure.caption(
        topic.skinning == Skinning::Linear ? "Linear blend skinning" : "Dual quaternion skinning",
        concat("The waist keeps ", roundedText(100.0 * topic.waist, 0), "% of its radius"));
    figure.grid({.radius = 5});
    figure.character(
        {*topic.arm, topic.pose, worldFromModel},
        {.gloss = 0.3F, .heatBone = topic.heat ? std::optional(topic.helpers + 1) : std::nullopt});
    if (topic.heat) {
        figure.heatScale();
    }

    const quat turn = topic.pose.bones.back().rotation;
    const vec3 shoulder = inWorld(-Joint::halfLength * xAxis);
    const vec3 hand = inWorld(turn * (Joint::halfLength * xAxis));
    figure.line(shoulder, inWorld(vec3(0)), {figure.color(inkOfFrom), 4}, Occlusion::Faint);
    figure.line(inWorld(vec3(0)), inWorld(turn * ((Joint::halfLength + 0.35F) * xAxis)),
                {figure.color(inkOfTo), 4}, Occlusion::Faint);
    const vec3 fixedMark = inWorld({-Joint::halfLength, Joint::radius, 0});
    const vec3 turnedMark = inWorld(turn * vec3(Joint::halfLength, Joint::radius, 0));
    figure.line(hand, turnedMark, {figure.color(inkOfTo), figure.widthOf("joint.twist", 3)},
                Occlusion::Ignored);
    figure.marker(fixedMark, inkOfFrom);
    figure.marker(turnedMark, inkOfTo);
    figure.name(fixedMark, "near bone", inkOfFrom, yAxis + 0.5F * xAxis);
    figure.name(inWorld(turnAbout(zAxis, topic.bend) * vec3(1.5F, Joint::radius, 0)), "far bone",
                inkOfTo);

    std::vector<vec3> ring = topic.ring(topic.narrowest);
    ring.push_back(ring.front());
    std::ranges::transform(ring, ring.begin(), inWorld);
    figure.polyline(ring, {figure.color(inkOfBlend), figure.widthOf("joint.waist", 4)},
                    Occlusion::Faint);
}

void drawChart(const Joint& topic, Chart& chart) {
    chart.caption("A slice through the waist, seen from the end", "Drag round the circle");
    const vec3 section = Joint::section(chart.view.size());
    const vec2 center(section);
    const auto pixelOf = [&](vec3 place) {
        return center - section.z / Joint::radius * vec2(place.z, place.y);
    };
    chart.disc(center, section.z, chart.view.palette.panel);
    chart.ring(center, section.z, {chart.view.palette.grid, 1.5F});

    // The slice shows the twist alone, which a bend would carry out of its plane.
    Pose straight = topic.pose;
    const int last = topic.helpers + 1;
    for (int bone = 0; bone <= last; ++bone) {
        straight.bones[bone].rotation =
            turnAbout(xAxis, topic.twist * static_cast<float>(bone) / static_cast<float>(last));
    }
    const PosedModel posed(*topic.arm, straight);
    const vec2 mean = pixelOf(posed.vertex(topic.narrowest).position);
    chart.disc(center, glm::distance(center, mean), chart.color(inkOfBlend, 0.18F));
    chart.ring(center, glm::distance(center, mean), {chart.color(inkOfBlend), 3});

    // Where the top vertex of each ring goes, from the one bone to the other.
    std::vector<vec2> way;
    const size_t rings = topic.arm->mesh.positions.size() / Joint::sides;
    for (size_t ring = 2; ring + 2 < rings; ++ring) {
        way.push_back(pixelOf(posed.vertex(ring * Joint::sides).position));
    }
    chart.polyline(way, {chart.color(Ink::Text), 2});
    for (int bone = 0; bone <= last; ++bone) {
        const vec2 pixel = pixelOf(straight.bones[bone].rotation * (Joint::radius * yAxis));
        const Ink ink = bone == 0 ? inkOfFrom : bone == last ? inkOfTo : Ink::Muted;
        chart.line(center, pixel, {chart.color(ink, 0.7F), 1.5F, 5});
        chart.marker(pixel, ink, ink == Ink::Muted ? 4.5F : 7);
        if (bone == 0 || (bone == last && std::abs(topic.twist) > 25)) {
            const vec2 outward = (pixel - center) / section.z;
            chart.write(pixel + 15.0F * outward, bone == 0 ? "near bone" : "far bone", ink,
                        0.5F - 0.5F * outward);
        }
    }
    chart.marker(mean, inkOfBlend, 6);
}

} // namespace pinhole::animation
