#include "labs/collision/figures.h"

#include "core/digits.h"

namespace pinhole::collision {
namespace {

constexpr size_t mostLines = 300;

/// Of many cells, only those nearest to the user's body are drawn.
void drawCells(const Crowd& topic, Figure& figure) {
    std::vector<Box> boxes;
    for (const BroadPhaseTrace::Cell& cell : topic.traces[topic.chosen()].cells) {
        if (cell.depth == topic.level || (cell.leaf && cell.depth < topic.level)) {
            boxes.push_back(cell.box);
        }
    }
    std::ranges::sort(boxes, {},
                      [&](const Box& box) { return glm::distance(box.center(), topic.probe); });
    boxes.resize(std::min<size_t>(boxes.size(), topic.flat() ? 1500 : 80));

    const auto rectangle = [](const Box& box) {
        return std::array<vec3, 4>{{{box.min.x, 0, box.min.z},
                                    {box.max.x, 0, box.min.z},
                                    {box.max.x, 0, box.max.z},
                                    {box.min.x, 0, box.max.z}}};
    };
    if (topic.flat()) {
        const vec3 corner(Crowd::halfWidth + 0.15F);
        figure.polygon(rectangle({-corner, corner}), figure.view.palette.panel,
                       {figure.view.palette.border, 1.5F});
    }
    for (const Box& box : boxes) {
        if (topic.flat()) {
            figure.polygon(rectangle(box), figure.color(inkOfAnswer, 0.09F),
                           {figure.color(inkOfAnswer, 0.6F), 1});
        } else {
            figure.wireBox(box, {figure.color(inkOfAnswer, 0.45F), 1});
        }
    }
}

} // namespace

void drawScene(const Crowd& topic, Figure& figure) {
    const BroadPhaseTrace& trace = topic.traces[topic.chosen()];
    figure.caption(namesOfBroadPhases[topic.chosen()],
                   concat("Yours is tested against ", withCommas(trace.tried.size()), " of ",
                          withCommas(topic.bodies.size() - 1), " others"));
    drawCells(topic, figure);
    figure.overlay().text({14, figure.view.size().y - 15}, "Red bodies overlap another",
                          {.color = figure.color(Ink::Bad), .size = 14, .anchor = {0, 0.5F}});

    std::vector<bool> touching(topic.bodies.size());
    for (const auto& [a, b] : topic.results[topic.chosen()].pairs) {
        touching[a] = touching[b] = true;
    }
    const auto pixelsOf = [&](const Sphere& body) {
        return std::max(
            body.radius / figure.view.camera.pixelSizeAt(body.center, figure.view.size()), 1.0F);
    };
    const size_t every = trace.tried.size() / mostLines + 1;
    for (size_t i = 0; i < trace.tried.size(); i += every) {
        figure.line(topic.probe, topic.bodies[trace.tried[i]].center,
                    {figure.color(inkOfB, trace.tried.size() > 40 ? 0.3F : 1),
                     trace.tried.size() > 40 ? 1.0F : 2.5F},
                    Occlusion::Ignored);
    }
    for (size_t i = 1; i < topic.bodies.size(); ++i) {
        figure.dot(topic.bodies[i].center,
                   touching[i] ? figure.color(Ink::Bad, 0.8F) : figure.color(Ink::Muted, 0.6F),
                   pixelsOf(topic.bodies[i]));
    }
    figure.dot(topic.probe, figure.paint(inkOfB, 0.7F), pixelsOf(topic.bodies[0]));
    figure.name(topic.probe, "yours", inkOfB, std::nullopt,
                12 + std::min(pixelsOf(topic.bodies[0]), 80.0F));
}

void drawChart(const Crowd& topic, View& view) {
    Chart chart(view, concat("Tests for ", withCommas(topic.bodies.size()), " bodies"),
                topic.agree ? concat("All four find the same ", counted(topic.pairCount, "pair"))
                            : "They find different pairs");
    const ChartRows rows(view.size(), broadPhaseCount);
    const auto most = static_cast<float>(std::ranges::max(topic.work));
    chart.highlightRow(rows, static_cast<int>(topic.method));
    for (int row = 0; row < broadPhaseCount; ++row) {
        const Overlaps& result = topic.results[row];
        chart.bar(rows, row, namesOfBroadPhases[row],
                  withCommas(result.pairTests) +
                      (result.boxTests > 0 ? " + " + withCommas(result.boxTests) : ""),
                  {{inkOfB, static_cast<float>(result.pairTests) / most},
                   {inkOfAnswer, static_cast<float>(result.boxTests) / most}});
    }
    chart.legend({{inkOfB, "sphere tests"}, {inkOfAnswer, "box tests, or looks into a cell"}});
    chart.finish();
}

} // namespace pinhole::collision
