#include "core/digits.h"
#include "labs/animation/figures.h"

namespace pinhole::animation {

void drawScene(const Morphing& topic, Figure& figure) {
    figure.caption(concat("Two frames of ", quote(topic.found.name), ", and the blend"),
                   topic.baked ? "This model has no frames, so some were baked from it"
                               : "Click a vertex to follow it");
    figure.warn(topic.found.warning);
    figure.grid({.radius = 5});
    const mat4 middle = topic.worldFromModel(0);
    figure.character({*topic.model, topic.pose(), middle});

    struct Side {
        int key;
        float side;
        Ink ink;
    };
    for (const auto& [key, side, ink] :
         {Side{topic.before, -1, inkOfFrom}, Side{topic.after, 1, inkOfTo}}) {
        const mat4 beside = topic.worldFromModel(side);
        figure.ghost({*topic.model, {.frames = {{topic.frameOf(key)}}}, beside}, ink,
                     glm::mix(0.3F, 0.6F, topic.apart));
        const vec3 place = topic.placeAt(key, topic.vertex);
        figure.line(transformPoint(middle, place), transformPoint(middle, topic.place),
                    {figure.color(ink), figure.widthOf("morph.frame", 3)}, Occlusion::Ignored);
        figure.marker(transformPoint(beside, place), ink, 4.5F);
        figure.marker(transformPoint(middle, place), ink, 4.5F);
        figure.name({side * glm::mix(0.9F, 1.6F, topic.apart), 0, 0.7F},
                    concat("frame ", key % topic.clip.frameCount), ink, -yAxis);
    }
    figure.marker(transformPoint(middle, topic.place), inkOfBlend);
    figure.name({0, 0, 0.7F}, concat("s = ", roundedText(double{topic.share})), inkOfBlend, -yAxis);
}

void drawChart(const Morphing& topic, Chart& chart) {
    const GraphAxes axes = topic.graph(chart.view.size());
    chart.caption(concat("Vertex ", topic.vertex, " through the clip"),
                  topic.keepEvery > 1 ? "The faint lines are what was dropped"
                                      : "Each frame stores its x, y and z");
    chart.paper(axes, "frame", "");
    chart.band(axes, static_cast<float>(topic.before), static_cast<float>(topic.after),
               chart.color(inkOfBlend, 0.1F));
    const float now = std::min(topic.position, static_cast<float>(topic.lastKey()));
    chart.playhead(axes, now);
    for (const auto& [axis, ink] : {std::pair(0, Ink::X), {1, Ink::Y}, {2, Ink::Z}}) {
        std::vector<vec2> all;
        std::vector<vec2> kept;
        std::vector<vec2> shown;
        for (int key = 0; key <= topic.lastKey(); ++key) {
            all.emplace_back(key, topic.placeAt(key, topic.vertex)[axis]);
            if (key % topic.keepEvery == 0 || key == topic.lastKey()) {
                if (!topic.blends && !kept.empty()) {
                    shown.emplace_back(key, kept.back().y);
                }
                kept.push_back(all.back());
                shown.push_back(all.back());
            }
        }
        drawCurve(chart, axes, all, {chart.color(ink, 0.3F), 1.5F});
        drawCurve(chart, axes, shown, {chart.color(ink), 2.5F});
        for (const vec2 point : kept) {
            chart.disc(axes.pixelOf(point), kept.size() > 20 ? 2.5F : 4, chart.color(ink));
        }
        chart.write(axes.pixelOf(all.back()) + vec2(11, 0), std::string(nameOf(ink)), ink);
        chart.marker(axes.pixelOf({now, topic.place[axis]}), inkOfBlend);
    }
}

void drawScene(const Targets& topic, Figure& figure) {
    const Model& model = *topic.model;
    const ModelMotion::Target& target = topic.targetOf(topic.chosenRow());
    figure.caption("A base mesh, plus weighted offsets",
                   topic.improvises() ? "This model has no morph targets, so it was given four"
                                      : "Drag the dot, or the bars");
    figure.grid({.radius = 5});
    const mat4 left = topic.worldFromModel(-1);
    const mat4 right = topic.worldFromModel(1);
    figure.character({model, topic.basePose(), left},
                     {.tint = figure.view.palette.surface, .plain = true});
    figure.character({model, topic.pose(), right});

    Pose full = topic.basePose();
    full.targets[topic.offset() + topic.chosenRow()] = 1;
    const PosedModel base(model, topic.basePose());
    const PosedModel moved(model, full);
    std::vector<size_t> movers;
    const float largest = glm::length(target.positionOffsets[topic.vertex()]);
    for (const size_t i : topic.subject.someVertices(20'000)) {
        if (glm::length(target.positionOffsets[i]) > 0.15F * largest) {
            movers.push_back(i);
        }
    }
    constexpr size_t mostLines = 140;
    for (size_t i = 0; i < movers.size(); i += movers.size() / mostLines + 1) {
        const vec3 from = transformPoint(left, base.vertex(movers[i]).position);
        const vec3 to = transformPoint(left, moved.vertex(movers[i]).position);
        figure.line(from, to, {figure.color(inkOfTo), 1.6F}, Occlusion::Faint);
        figure.dot(to, figure.color(inkOfTo), 2, Occlusion::Hidden);
    }
    figure.marker(transformPoint(left, base.vertex(topic.vertex()).position), inkOfFrom, 4.5F);
    figure.marker(
        transformPoint(right, PosedModel(model, topic.pose()).vertex(topic.vertex()).position),
        inkOfBlend, 4.5F);
    figure.name({-1.2F, 0, 1}, concat("offsets of ", quote(target.name)), inkOfTo, -yAxis);
    figure.name({1.2F, 0, 1}, "the sum", inkOfBlend, -yAxis);
}

void drawChart(const Targets& topic, Chart& chart) {
    const GraphAxes axes = topic.graph(chart.view.size());
    chart.caption(concat("The weights of ", counted(topic.count, "target")),
                  "They need not sum to 1, nor lie between 0 and 1");
    chart.fill({axes.topLeft, axes.bottomRight}, chart.view.palette.panel, 4);
    drawRules(chart, chart.view.palette, axes, {6, 0});
    for (int row = 0; row < topic.rows(); ++row) {
        const bool chosen = row == topic.chosenRow() || chart.view.highlight == Targets::keyOf(row);
        const Ink ink = chosen ? inkOfTo : Ink::Muted;
        const float middle = static_cast<float>(row) + 0.68F;
        const vec2 zero = axes.pixelOf({0, middle});
        const vec2 end = axes.pixelOf({topic.weights[row], middle});
        chart.line(axes.pixelOf({axes.low.x, middle}), axes.pixelOf({axes.high.x, middle}),
                   {withAlpha(chart.view.palette.grid, 0.25F), 3});
        chart.line(zero, end, {chart.color(ink), 7});
        chart.marker(end, ink, 7);
        const vec2 corner(axes.topLeft.x + 8, zero.y - 9);
        chart.write(corner, chart.shortened(topic.targetOf(row).name, chart.view.size().x / 2, 15),
                    chosen ? inkOfTo : Ink::Text, {0, 1});
        chart.write({axes.bottomRight.x - 8, corner.y}, roundedText(double{topic.weights[row]}),
                    Ink::Text, {1, 1}, false);
    }
}

} // namespace pinhole::animation
