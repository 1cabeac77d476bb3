#include "core/digits.h"
#include "core/text.h"
#include "labs/visibility/figures.h"

#include <utility>

namespace pinhole::visibility {
namespace {

using Kind = culling::Step::Kind;

enum class Fate { Seen, Wasted, Hidden, InSet, Outside, Waiting, Missing };
constexpr size_t fateCount = 7;

constexpr float cellsShownWithin = 3; // of the player, in sizes of a cell
constexpr float roomForCount = 34;    // logical pixels across a box that carries its count

struct BlockVertex {
    vec3 position;
    float shade;
};

std::vector<Fate> fatesOf(const VisibilityLab& lab, const Outcome& outcome) {
    const culling::BoxTree& tree = lab.city->town.tree();
    std::vector<Fate> fates(tree.objectCount(), lab.stepping ? Fate::Waiting : Fate::Outside);
    const auto mark = [&](std::span<const uint32_t> buildings, Fate fate) {
        for (const uint32_t building : buildings) {
            fates[building] = fate;
        }
    };
    if (lab.stepping) {
        for (const culling::Step& step : outcome.report.steps) {
            if (step.kind == Kind::Outside || step.kind == Kind::Hidden) {
                mark(tree.objectsUnder(step.node),
                     step.kind == Kind::Hidden ? Fate::Hidden : Fate::Outside);
            }
        }
    } else if (lab.cell) {
        mark(lab.cells->setOf(*lab.cell), Fate::InSet);
    } else {
        mark(culling::objectsInFrustum(tree, outcome.camera), Fate::Hidden);
    }
    mark(outcome.report.drawn, lab.stepping ? Fate::Seen : Fate::Wasted);
    mark(outcome.seen, Fate::Seen);
    mark(outcome.missing, Fate::Missing);
    return fates;
}

std::array<Swatch, fateCount> swatchesOf(const VisibilityLab& lab, const Palette& palette,
                                         bool audited) {
    const auto pale = [&](Ink ink, float share) {
        return glm::mix(palette.background, palette[ink], share);
    };
    // Blue is for what is seen. Until the audit has told which those are, all that is drawn is
    // orange, as nearly all of it will stay.
    return {{{rgb(0x2F7FE0), lab.stepping ? "drawn" : "seen"},
             {rgb(0xF2A62B), audited ? "drawn in vain" : "drawn"},
             {pale(inkOfHidden, 0.42F), "hidden"},
             {pale(inkOfCell, 0.45F), "rest of the set"},
             {pale(Ink::Muted, 0.24F), lab.cell ? "not in the set" : "out of view"},
             {pale(inkOfWaste, 0.4F), "undecided"},
             {palette[inkOfMissing], "missing"}}};
}

std::array<vec3, 5> planOf(const Box& box, float height) {
    return {vec3(box.min.x, height, box.min.z), vec3(box.max.x, height, box.min.z),
            vec3(box.max.x, height, box.max.z), vec3(box.min.x, height, box.max.z),
            vec3(box.min.x, height, box.min.z)};
}

void drawCells(const VisibilityLab& lab, const View& view, Diagram& diagram) {
    const Color color = view.palette[inkOfCell];
    const Color border = view.palette[Ink::Text]; // which no building is tinted with
    const float within = cellsShownWithin * lab.cellSize;
    for (const Box& cell : lab.cells->cells()) {
        if (const float distance = culling::distanceTo(cell, lab.viewer.eye()); distance < within) {
            diagram.polyline(
                planOf(cell, 0),
                {.color = withAlpha(border, 0.7F * (1 - distance / within)), .width = 1.25F},
                Occlusion::Ignored);
        }
    }
    if (lab.cell) {
        const std::array plan = planOf(lab.cells->cells()[*lab.cell], 0);
        diagram.polygon(std::span(plan).first(4), withAlpha(color, 0.35F));
        diagram.polyline(plan, {.color = view.palette.panel, .width = 8}, Occlusion::Ignored);
        diagram.polyline(plan, {.color = color, .width = 4}, Occlusion::Ignored);
        diagram.label(plan[0], "cell",
                      {.color = color, .bold = true, .awayFrom = plan[2], .gap = 6});
    }
}

/// In the middle of a box that is large enough: how many buildings it holds.
void writeCount(const culling::BoxTree::Node& node, const View& view, Overlay& overlay) {
    const std::array plan = planOf(node.box, 10);
    const std::optional<vec2> from = view.camera.project(plan[0], view.size());
    const std::optional<vec2> to = view.camera.project(plan[2], view.size());
    if (from && to && std::abs(to->x - from->x) > roomForCount &&
        std::abs(to->y - from->y) > roomForCount / 2) {
        overlay.text((*from + *to) / 2.0F, withCommas(node.count),
                     {.color = view.palette[Ink::Text],
                      .size = 16,
                      .bold = true,
                      .halo = view.palette.background});
    }
}

/// The groups that one test or one answer got rid of and, while stepping, those that await theirs.
void drawBoxes(const VisibilityLab& lab, const View& view, const Outcome& outcome,
               Diagram& diagram) {
    std::map<uint32_t, Kind> latest;
    for (const culling::Step& step : outcome.report.steps) {
        latest[step.node] = step.kind;
    }
    for (const auto& [node, kind] : latest) {
        const Box& box = lab.city->town.tree()[node].box;
        const bool culled = kind == Kind::Outside || kind == Kind::Hidden;
        if (kind == Kind::Query || (culled && lab.showBoxes)) {
            const Ink ink = kind == Kind::Query    ? inkOfWaste
                            : kind == Kind::Hidden ? inkOfHidden
                                                   : Ink::Muted;
            diagram.polyline(planOf(box, 10),
                             {.color = view.palette[ink], .width = culled ? 1.75F : 3},
                             Occlusion::Ignored);
            if (culled) {
                writeCount(lab.city->town.tree()[node], view, diagram.overlay());
            }
        }
    }
}

/// How far inside the plane, or outside it, the tested corner lies.
void drawDistance(const PlaneTest& test, const Viewer& viewer, const View& view, Diagram& diagram) {
    const Color color = view.palette[inkOfProbe];
    const vec3 foot = test.corner - test.distance * vec3(test.plane);
    if (glm::dot(vec2(foot.x, foot.z) - viewer.position, viewer.heading()) < 0) {
        // A plane goes on behind the eye.
        diagram.line(viewer.eye(), foot,
                     {.color = view.palette[Ink::Text], .width = 1.75F, .dash = 5},
                     Occlusion::Ignored);
    }
    diagram.line(test.corner, foot, {.color = view.palette.panel, .width = 6}, Occlusion::Ignored);
    diagram.line(test.corner, foot, {.color = color, .width = 3}, Occlusion::Ignored);
    diagram.label((test.box.min + test.box.max) / 2.0F, concat(roundedText(test.distance, 1), " m"),
                  {.color = color, .bold = true, .awayFrom = foot, .gap = 16});
}

void drawPlayer(const VisibilityLab& lab, const View& view, Diagram& diagram) {
    const Viewer viewer = lab.viewerBefore(1 - view.blend);
    const Color color = view.palette[Ink::Text];
    const auto along = [&](float turn, float length) {
        const vec2 way = viewer.heading(turn) * length;
        return viewer.eye() + vec3(way.x, 0, way.y);
    };
    for (const float side : {-0.5F, 0.5F}) {
        diagram.line(viewer.eye(), along(side * viewer.fov, 2 * lab.city->ground.max.x),
                     {.color = withAlpha(color, 0.75F), .width = 1.75F}, Occlusion::Ignored);
    }
    for (const Handle& handle : lab.handles("above")) {
        const bool isPlayer = handle.key == "player.position";
        const vec3 place = handle.position + viewer.eye() - lab.viewer.eye();
        if (isPlayer || view.interactive) {
            diagram.dot(place, view.palette.panel, isPlayer ? 8 : 6);
            diagram.dot(place, color, isPlayer ? 6 : 4);
        }
        if (isPlayer && !lab.showBoxes) { // whose counts stand round the player
            diagram.label(place, "player", {.bold = true, .awayFrom = along(0, 10), .gap = 16});
        }
    }
}

std::string detailOf(const VisibilityLab& lab, const Outcome& outcome) {
    const culling::Report& report = outcome.report;
    if (lab.stepping) {
        return concat("Step ", withCommas(std::ssize(report.steps)), " of ",
                      withCommas(std::ssize(lab.rehearsal(lab.method).steps)));
    }
    if (testsCorners(lab)) {
        return concat(cornersInView(lab, outcome.camera), " of the box's 8 corners are in view");
    }
    if (lab.method == culling::Method::VisibleSets) {
        return lab.setSize ? concat("This cell's set has ", counted(*lab.setSize, "building"))
                           : "The eye is in no cell, so only the frustum culls";
    }
    const std::string tests = counted(report.tests, "frustum test");
    return report.queries > 0 ? concat(tests, " · ", counted(report.queries, "query", "queries"))
                              : tests;
}

} // namespace

AboveFigure::AboveFigure() : blocks_({.label = "town from above", .layout = {{3}, {1}}}) {}

/// A building's block is the larger of its charts: its walls and its roof.
void AboveFigure::follow(const town::Town& town) {
    if (std::exchange(followed_, town.fingerprint()) == town.fingerprint()) {
        return;
    }
    const vec3 towardLight = glm::normalize(vec3(-0.6F, 0.75F, 0.3F));
    std::vector<BlockVertex> vertices;
    std::vector<uint32_t> indices;
    runs_.clear();
    for (const town::Building& building : town.buildings()) {
        const auto firstIndex = static_cast<uint32_t>(indices.size());
        for (const town::Chart& chart : town.designs()[building.design].charts) {
            if (chart.size.x < 4 || chart.normal().y < -0.1F) {
                continue;
            }
            const vec3 normal = transformDirection(building.worldFromModel, chart.normal());
            const auto first = static_cast<uint32_t>(vertices.size());
            for (uint32_t i = 0; i < chart.outline.size(); ++i) {
                vertices.push_back(
                    {transformPoint(building.worldFromModel, chart.pointAt(chart.outline[i])),
                     0.8F + 0.24F * glm::dot(normal, towardLight)});
                if (i >= 2) {
                    indices.insert(indices.end(), {first, first + i - 1, first + i});
                }
            }
        }
        runs_.push_back({firstIndex, static_cast<uint32_t>(indices.size()) - firstIndex});
    }
    blocks_.upload(std::span(vertices), indices);
}

void AboveFigure::draw(const VisibilityLab& lab, View& view, const Outcome& outcome) {
    follow(lab.city->town);
    const std::vector<Fate> fates = fatesOf(lab, outcome);
    const culling::Frustum frustum(view.camera.clipFromWorld());
    std::array<std::vector<gpu::Run>, fateCount> runs;
    std::array<int, fateCount> counts{};
    for (uint32_t building = 0; building < fates.size(); ++building) {
        const auto fate = static_cast<size_t>(fates[building]);
        ++counts.at(fate);
        if (frustum.sideOf(lab.city->boxOf(building)) != culling::Frustum::Side::Outside) {
            runs.at(fate).push_back(runs_[building]);
        }
    }

    gpu::Pass pass = view.clearedPass("from above");
    const std::array swatches = swatchesOf(lab, view.palette, outcome.audited);
    std::vector<Swatch> legend;
    for (size_t fate = 0; fate < fateCount; ++fate) {
        const auto& [color, name] = swatches.at(fate);
        if (counts.at(fate) > 0) {
            legend.push_back({color, concat(withCommas(counts.at(fate)), " ", name)});
        }
        if (!runs.at(fate).empty()) {
            pass.draw(
                {.label = name,
                 .program = view.device.program("visibility/block.vert", "visibility/block.frag"),
                 .mesh = blocks_,
                 .state = {.cull = gpu::Cull::Back},
                 .uniforms = {{"clipFromWorld", view.camera.clipFromWorld()},
                              {"tint", vec3(color)}},
                 .runs = runs.at(fate)});
        }
    }

    Diagram diagram(view);
    Overlay overlay(view);
    diagram.keepLabelsOff(drawHeading(overlay, view, "From above", detailOf(lab, outcome)));
    if (lab.method == culling::Method::VisibleSets) {
        drawCells(lab, view, diagram);
    }
    drawBoxes(lab, view, outcome, diagram);
    if (const std::optional<PlaneTest> test = lab.planeTest(); test && lab.chosenBuilding()) {
        drawDistance(*test, lab.viewer, view, diagram);
    }
    drawFocus(lab, view, outcome.camera, diagram);
    drawPlayer(lab, view, diagram);
    diagram.draw(pass);

    drawSwatches(overlay, view, legend);
    overlay.draw(pass);
}

} // namespace pinhole::visibility
