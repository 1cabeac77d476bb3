// What the methods cost: measured side by side, and modelled in time.
#include "core/digits.h"
#include "core/text.h"
#include "labs/visibility/figures.h"
#include "labs/visibility/rehearsal.h"

#include <algorithm>

namespace pinhole::visibility {
namespace {

using culling::Method;

constexpr float margin = 14;
constexpr float top = 66;

TextStyle styleOf(const View& view, Ink ink, float size, vec2 anchor, bool bold = false) {
    return {.color = view.palette[ink], .size = size, .bold = bold, .anchor = anchor};
}

Color colorOf(Schedule::Span::Kind kind, const Palette& palette) {
    constexpr std::array inks{inkOfSeen, inkOfHidden, inkOfMissing};
    const Color color = palette[inks.at(static_cast<size_t>(kind))];
    return kind == Schedule::Span::Kind::Stall ? glm::mix(palette.background, color, 0.4F) : color;
}

void drawLane(Overlay& overlay, const View& view, Rect lane, const std::string& name,
              std::span<const Schedule::Span> spans, float length, float scale) {
    overlay.text({lane.min.x - 8, lane.center().y}, name, styleOf(view, Ink::Muted, 14, {1, 0.5F}));
    const auto part = [&](float start, float end) {
        return Rect{{lane.min.x + scale * start, lane.min.y},
                    {lane.min.x + scale * end, lane.max.y}};
    };
    overlay.fill(part(0, length), view.palette.border);
    for (size_t i = 0; i < spans.size(); ++i) {
        const Schedule::Span first = spans[i];
        while (i + 1 < spans.size() && spans[i + 1].kind == first.kind &&
               spans[i + 1].start == spans[i].end) {
            ++i;
        }
        // One too thin for a pixel is drawn fainter, and not wider.
        const Rect area = part(first.start, spans[i].end);
        const float width = area.size().x;
        overlay.fill({area.min, {area.min.x + std::max(width, 1.0F), area.max.y}},
                     withAlpha(colorOf(first.kind, view.palette), std::min(width, 1.0F)));
    }
}

} // namespace

void drawMethods(const VisibilityLab& lab, View& view, StreetPainter& streets) {
    const std::array<Outcome, 5>& outcomes = streets.comparison(lab, view);
    // An exported picture must not differ from run to run, so its bars are triangles.
    const auto costOf = [&](const Outcome& outcome) {
        return view.interactive ? outcome.milliseconds
                                : static_cast<float>(lab.city->trianglesOf(outcome.report.drawn));
    };
    float dearest = 1e-3F;
    for (const Outcome& outcome : outcomes) {
        dearest = std::max(dearest, costOf(outcome));
    }

    gpu::Pass pass = view.clearedPass("methods");
    Overlay overlay(view);
    const bool stale = streets.comparisonIsStale(lab);
    overlay.caption(stale ? "Five methods: out of date" : "Five methods, one picture",
                    stale              ? "They are timed again once nothing moves"
                    : view.interactive ? "The time to cull and draw, on this computer"
                                       : "The triangles that each draws");
    const float right = view.size().x - margin;
    const float rowHeight = std::clamp((view.size().y - top) / 5, 1.0F, 96.0F);
    for (size_t row = 0; row < outcomes.size(); ++row) {
        const culling::Report& report = outcomes.at(row).report;
        const float cost = costOf(outcomes.at(row));
        const bool chosen = static_cast<Method>(row) == lab.method;
        const float middle = top + rowHeight * (static_cast<float>(row) + 0.5F);
        // The bar lies behind its name, so that a low row still has a thick one.
        const float thickness = std::clamp(rowHeight - 24, 18.0F, 34.0F);
        const float y = middle - 10;
        const float length = std::max((right - margin) * cost / dearest, 3.0F);
        overlay.fill({{margin, y - thickness / 2}, {margin + length, y + thickness / 2}},
                     withAlpha(view.palette[chosen ? inkOfWaste : inkOfSeen], 0.38F), 3);
        overlay.text({margin + 6, y}, titleOf(static_cast<Method>(row)),
                     styleOf(view, Ink::Text, 16, {0, 0.5F}, chosen));
        overlay.text({right - 6, y},
                     view.interactive ? concat(roundedText(cost, cost < 10 ? 1 : 0), " ms")
                                      : withCommas(std::lround(cost)),
                     styleOf(view, Ink::Text, 16, {1, 0.5F}, true));
        std::string counts = concat(withCommas(std::ssize(report.drawn)), " drawn · ",
                                    counted(report.tests, "test"));
        if (report.queries > 0) {
            counts += concat(" · ", counted(report.queries, "query", "queries"), " · ",
                             counted(report.stalls, "stall"));
        }
        overlay.text({margin + 6, y + thickness / 2 + 5}, counts,
                     styleOf(view, Ink::Muted, 14, {0, 0}));
    }
    if (stale) {
        overlay.fill({{0, top}, view.size()}, withAlpha(view.palette.background, 0.7F));
    }
    overlay.draw(pass);
}

void drawTimeline(const VisibilityLab& lab, View& view) {
    constexpr std::array methods{Method::StopAndWait, Method::Coherent};
    const std::array schedules{Schedule(lab.rehearsal(methods[0]), lab.latency),
                               Schedule(lab.rehearsal(methods[1]), lab.latency)};
    constexpr float left = 52;
    const float right = view.size().x - margin;
    const float scale =
        std::max(right - left, 1.0F) / std::max({schedules[0].length, schedules[1].length, 1.0F});
    const float blockHeight = std::clamp((view.size().y - top - 56) / 2, 1.0F, 190.0F);
    const float laneHeight = std::clamp((blockHeight - 52) / 2, 1.0F, 48.0F);

    gpu::Pass pass = view.clearedPass("timeline");
    Overlay overlay(view);
    overlay.caption("One frame, from left to right", "A model, with the real order of the work");
    for (size_t i = 0; i < methods.size(); ++i) {
        const Schedule& schedule = schedules.at(i);
        const float y = top + 12 + blockHeight * static_cast<float>(i);
        overlay.text({left, y}, titleOf(methods.at(i)), styleOf(view, Ink::Text, 16, {0, 0}, true));
        overlay.text({right, y}, concat(withCommas(std::lround(schedule.length)), " units"),
                     styleOf(view, Ink::Text, 16, {1, 0}));
        const Rect cpu{{left, y + 22}, {right, y + 22 + laneHeight}};
        const vec2 down(0, laneHeight + 6);
        drawLane(overlay, view, cpu, "CPU", schedule.cpu, schedule.length, scale);
        drawLane(overlay, view, {cpu.min + down, cpu.max + down}, "GPU", schedule.gpu,
                 schedule.length, scale);
    }
    using enum Schedule::Span::Kind;
    const std::array<Swatch, 4> swatches{{{colorOf(Draw, view.palette), "building"},
                                          {colorOf(Query, view.palette), "query"},
                                          {colorOf(Stall, view.palette), "stall"},
                                          {view.palette.border, "idle"}}};
    drawSwatches(overlay, view, swatches);
    overlay.draw(pass);
}

} // namespace pinhole::visibility
