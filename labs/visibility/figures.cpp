#include "labs/visibility/figures.h"

#include "core/digits.h"
#include "core/text.h"

namespace pinhole::visibility {
namespace {

using Kind = culling::Step::Kind;

void drawEdges(Diagram& diagram, const Box& box, Stroke stroke) {
    for (int corner = 0; corner < 8; ++corner) {
        for (const int axis : {1, 2, 4}) {
            if ((corner & axis) == 0) {
                diagram.line(culling::cornerOf(box, corner), culling::cornerOf(box, corner | axis),
                             stroke, Occlusion::Ignored);
            }
        }
    }
}

std::string describeStep(const VisibilityLab& lab) {
    if (lab.stepsTaken().empty()) {
        return "Nothing is drawn yet";
    }
    const culling::Step& step = lab.stepsTaken().back();
    const uint32_t count = lab.city->town.tree()[step.node].count;
    const std::string what = count == 1 ? "a building" : concat("a box of ", withCommas(count));
    switch (step.kind) {
    case Kind::Outside:
        return concat("Outside the frustum: ", what);
    case Kind::Open:
        return concat("Open ", what);
    case Kind::Draw:
        return "Draw a building";
    case Kind::DrawCounted:
        return "Draw a building, and count its samples";
    case Kind::Query:
        return concat("Query ", what);
    case Kind::Hidden:
    case Kind::Visible:
        break;
    }
    return concat(counted(step.samples, "sample"), ": ", what, " is ",
                  step.samples > 0 ? "visible" : "hidden");
}

std::string describeFrame(const VisibilityLab& lab, const View& view, const Outcome& outcome) {
    const culling::Report& report = outcome.report;
    std::string text =
        concat(withCommas(std::ssize(report.drawn)), " of ", withCommas(lab.buildings), " drawn");
    if (lab.method >= culling::Method::StopAndWait) {
        text += concat(" · ", counted(report.stalls, "stall"));
    }
    // A time would make an exported picture differ from run to run.
    return view.interactive
               ? concat(text, " · ",
                        roundedText(outcome.milliseconds, outcome.milliseconds < 10 ? 1 : 0), " ms")
               : text;
}

} // namespace

Rect drawHeading(Overlay& overlay, const View& view, const std::string& title,
                 const std::string& detail) {
    const vec2 words =
        glm::max(overlay.measure(title, {.bold = true}), overlay.measure(detail, {.size = 15}));
    const Rect plate{{6, 6}, {words.x + 22, 57}};
    overlay.fill(plate, withAlpha(view.palette.background, 0.9F), 7);
    overlay.caption(title, detail);
    return plate;
}

void drawSwatches(Overlay& overlay, const View& view, std::span<const Swatch> swatches) {
    constexpr float rowHeight = 22;
    constexpr float margin = 14;
    const TextStyle style{.color = view.palette[Ink::Text], .size = 14, .anchor = {0, 0.5F}};
    std::vector<vec2> places;
    vec2 pen(margin, 0);
    for (const Swatch& swatch : swatches) {
        const float width = 18 + overlay.measure(swatch.name, style).x;
        if (pen.x > margin && pen.x + width > view.size().x - margin / 2) {
            pen = {margin, pen.y + rowHeight};
        }
        places.push_back(pen);
        pen.x += width + margin;
    }
    const float top = view.size().y - pen.y - rowHeight - 10;
    overlay.fill({{-2, top}, view.size() + 2.0F}, withAlpha(view.palette.background, 0.93F));
    for (size_t i = 0; i < swatches.size(); ++i) {
        const vec2 place = places[i] + vec2(0, top + 5 + rowHeight / 2);
        overlay.fill({place - vec2(0, 6), place + vec2(12, 6)}, swatches[i].color, 3);
        overlay.text(place + vec2(18, 0), swatches[i].name, style);
    }
}

int cornersInView(const VisibilityLab& lab, const Camera& player) {
    const culling::Frustum frustum(player.clipFromWorld());
    int count = 0;
    for (int corner = 0; corner < 8; ++corner) {
        count += frustum.contains(culling::cornerOf(lab.boxInFocus(), corner)) ? 1 : 0;
    }
    return count;
}

void drawFocus(const VisibilityLab& lab, const View& view, const Camera& player, Diagram& diagram) {
    const bool byCorners = testsCorners(lab);
    const auto outline = [&](Box box, Ink ink) {
        if (!byCorners) {
            box.min.y = std::max(box.min.y, 0.0F); // the footings are of no interest
        }
        drawEdges(diagram, box, {.color = withAlpha(view.palette.panel, 0.8F), .width = 5});
        drawEdges(diagram, box, {.color = view.palette[ink], .width = 2.5F});
    };
    if (lab.stepping && !lab.stepsTaken().empty()) {
        constexpr std::array inks{Ink::Muted, Ink::Text,   inkOfSeen, inkOfSeen,
                                  inkOfWaste, inkOfHidden, inkOfCell};
        const culling::Step& step = lab.stepsTaken().back();
        outline(lab.city->town.tree()[step.node].box, inks.at(static_cast<size_t>(step.kind)));
    }
    const std::optional<PlaneTest> test = lab.planeTest();
    if (lab.chosenBuilding() || (!lab.stepping && (test || byCorners))) {
        outline(lab.boxInFocus(), inkOfProbe);
    }
    const auto mark = [&](vec3 corner, Ink ink) {
        diagram.dot(corner, view.palette.panel, 6.5F);
        diagram.dot(corner, view.palette[ink], 5);
    };
    if (test) {
        mark(test->corner, inkOfProbe);
    }
    const culling::Frustum frustum(player.clipFromWorld());
    for (int number = 0; byCorners && number < 8; ++number) {
        const vec3 corner = culling::cornerOf(lab.boxInFocus(), number);
        mark(corner, frustum.contains(corner) ? inkOfProbe : inkOfMissing);
    }
}

void drawPlayerView(const VisibilityLab& lab, View& view, StreetPainter& streets) {
    const Outcome& outcome = streets.paint(lab, view);
    const culling::Report& report = outcome.report;
    Measurements& values = view.findings.values;
    values = {{"drawn", static_cast<double>(report.drawn.size())},
              {"triangles", static_cast<double>(lab.city->trianglesOf(report.drawn))},
              {"queries", toValue(report.queries)}};
    if (!lab.stepping) {
        values["tests"] = toValue(report.tests);
        values["stalls"] = toValue(report.stalls);
        values["time"] = snap(outcome.milliseconds, 0.01);
    }
    if (outcome.audited) {
        values["seen"] = static_cast<double>(outcome.seen.size());
        values["missing"] = static_cast<double>(outcome.missing.size());
    }

    gpu::Pass pass = view.frame.pass({.name = "labels", .target = view.target});
    Diagram diagram(view, outcome.camera);
    drawFocus(lab, view, outcome.camera, diagram);
    drawHeading(diagram.overlay(), view, titleOf(lab.method),
                lab.stepping ? describeStep(lab) : describeFrame(lab, view, outcome));
    if (const size_t missing = outcome.missing.size(); missing > 0) {
        const Swatch swatch{
            view.palette[inkOfMissing],
            concat(counted(missing, "building is", "buildings are"), " missing from the picture")};
        drawSwatches(diagram.overlay(), view, std::span(&swatch, 1));
    }
    diagram.draw(pass);
}

} // namespace pinhole::visibility
