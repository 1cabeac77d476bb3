// The waves from the side: the surface, and the paths of the water in it.
#include "core/text.h"
#include "labs/water/figures.h"
#include "labs/water/graphs.h"

#include <cmath>

namespace pinhole::water {
namespace {

struct Section {
    const WaterLab& lab;
    const View& view;
    Overlay& overlay;
    Axes axes = sectionAxes(view.size(), lab.waveLength);
    double seconds = secondsShown(lab, view);

    /// Of the water that rests `along` metres from the cork.
    [[nodiscard]] WavePoint water(float along, double time) const {
        return waveAt(lab.waves, lab.cork + vec2(along, 0), time);
    }

    [[nodiscard]] vec2 place(float along, double time) const {
        return axes.toScreen(vec2(along, 0) + vec2(water(along, time).displacement));
    }

    void surface() const {
        constexpr int pieces = 320;
        const float reach = sectionWaves / 2 * lab.waveLength + crestHeightOf(lab.waves);
        const float bottom = view.size().y;
        const Color color = view.palette[inkOfRefraction];
        const Color body = glm::mix(view.palette.background, color, 0.22F);
        const auto restOf = [&](int i) { return reach * (2 * static_cast<float>(i) / pieces - 1); };
        for (int i = 0; i < pieces; ++i) {
            const vec2 a = place(restOf(i), seconds);
            const vec2 b = place(restOf(i + 1), seconds);
            overlay.polygon(std::array{a, b, vec2(b.x, bottom), vec2(a.x, bottom)}, body);
        }
        overlay.line({0, axes.origin.y}, {view.size().x, axes.origin.y},
                     {.color = view.palette.grid, .width = 1, .dash = 5});
        for (int i = 0; i < pieces; ++i) {
            const bool looped = water(restOf(i), seconds).spread < 0;
            overlay.line(place(restOf(i), seconds), place(restOf(i + 1), seconds),
                         {.color = looped ? view.palette[Ink::Bad] : color, .width = 3.5F});
        }
    }

    /// Where it has been for the last period, and where it is.
    void path(float along, Stroke stroke, float radius) const {
        constexpr int pieces = 40;
        std::vector<vec2> points;
        for (int i = 0; i <= pieces; ++i) {
            points.push_back(place(along, seconds - lab.readouts.period * i / pieces));
        }
        overlay.polyline(points, stroke);
        overlay.disc(points.front(), radius, stroke.color);
    }

    /// An arrow that rides on a crest of the first wave, and a ruler for its length.
    void crest() const {
        const Wave& wave = lab.waves.front();
        const float along = -wave.phaseAt(lab.cork, seconds) / static_cast<float>(wave.number());
        const vec2 tail = axes.toScreen({along, crestHeightOf(lab.waves)}) - vec2(0, 26);
        const Color color = view.palette[Ink::Text];
        overlay.arrow(tail, tail + vec2(44, 0), {.color = color});
        overlay.text(tail + vec2(20, -18), concat(roundedText(wave.speed(), 1), " m/s"),
                     {.color = color, .size = 15, .halo = view.palette.background});

        const float y = view.size().y - 26;
        const vec2 left(axes.toScreen({-wave.length / 2, 0}).x, y);
        const vec2 right(axes.toScreen({wave.length / 2, 0}).x, y);
        const vec2 middle = (left + right) / 2.0F;
        for (const vec2 end : {left, right}) {
            overlay.arrow(middle, end, {.color = color, .width = 1.5F});
        }
        overlay.text(middle - vec2(0, 16), concat("λ = ", roundedText(wave.length), " m"),
                     {.color = color, .size = 15});
    }
};

} // namespace

void drawSection(const WaterLab& lab, View& view) {
    Overlay overlay(view);
    const Section section{lab, view, overlay};
    section.surface();
    for (int i = -6; i <= 6; ++i) {
        section.path(lab.waveLength * static_cast<float>(i) / 8,
                     {.color = glm::mix(view.palette.background, view.palette[Ink::Muted], 0.7F),
                      .width = 1},
                     3.5F);
    }
    const Color color = view.palette[inkOfThings];
    section.path(0, {.color = color, .width = 3}, view.highlight.starts_with("cork") ? 12 : 9);
    overlay.text(section.axes.toScreen({0, -crestHeightOf(lab.waves)}) + vec2(0, 24), "cork",
                 {.color = color, .size = 16, .bold = true});
    if (!lab.waves.empty()) {
        section.crest();
    }
    overlay.caption("A section through the cork", lab.waves.empty()
                                                      ? "The surface is flat until the waves stage"
                                                      : "Drag up or down to set the amplitude");
    gpu::Pass pass = view.clearedPass("section");
    overlay.draw(pass);
}

} // namespace pinhole::water
