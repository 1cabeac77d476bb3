// The followed particle's life, as graphs over its age.
#include "labs/effects/figures.h"
#include "render/graph.h"

namespace pinhole::effects {
namespace {

std::string statusOf(const ParticleEditor& editor) {
    if (editor.particle) {
        return concat(roundedText(editor.particle->age), " s old, of ",
                      roundedText(editor.particle->lifetime), " s");
    }
    return editor.run.tick < editor.life->birthTick ? "Not yet born" : "Dead";
}

/// Where any particle's line may lie, with the two means that can be dragged.
void drawBand(Overlay& overlay, const View& view, const GraphAxes& axes, Varied<float> start,
              Varied<float> end, Ink ink) {
    const float last = axes.high.x;
    const std::array corners{
        axes.pixelOf({0, start.mean - start.spread}), axes.pixelOf({last, end.mean - end.spread}),
        axes.pixelOf({last, end.mean + end.spread}), axes.pixelOf({0, start.mean + start.spread})};
    overlay.polygon(corners, withAlpha(view.palette[ink], 0.16F));
    for (const vec2 mean : {vec2(0, start.mean), vec2(last, end.mean)}) {
        overlay.disc(axes.pixelOf(mean), 8, withAlpha(view.palette[ink], 0.2F));
        overlay.ring(axes.pixelOf(mean), 8, {view.palette[ink], 1.5F});
    }
}

/// The particle itself at evenly spaced ages, all of one size. Its positions are pixels.
std::vector<Sprite> portraitsOf(const Life& life, const GraphAxes& axes, float fadeIn) {
    const vec2 room = axes.bottomRight - axes.topLeft;
    const int count = static_cast<int>(std::clamp(room.x / room.y, 1.0F, 30.0F));
    std::vector<Sprite> sprites;
    for (int i = 0; i < count; ++i) {
        Particle particle = life.states.front();
        particle.age = (static_cast<float>(i) + 0.5F) / static_cast<float>(count) * axes.high.x;
        Sprite& sprite = sprites.emplace_back(particle.sprite(fadeIn));
        sprite.position = vec3(axes.pixelOf({particle.age, 0.5F}) * vec2(1, -1), 0);
        sprite.size = room.y;
    }
    return sprites;
}

} // namespace

void drawLife(const ParticleEditor& editor, const gpu::Texture* picture, Billboards& billboards,
              View& view) {
    const ParticleEditor::Graphs rows = editor.graphs(view.size());
    const ParticleStyle& style = editor.emitter.style;
    const Palette& palette = view.palette;
    Overlay overlay(view);
    if (editor.life) {
        const int64_t index = editor.indexOf(editor.life->states[0]);
        overlay.caption(concat("The life of particle ", roundedText(static_cast<double>(index))),
                        concat(statusOf(editor), index < 0 ? "; born before particle 0" : ""));
    } else {
        overlay.caption("No particle to follow", "None with that number is born");
    }
    overlay.fill({rows.color.topLeft, rows.color.bottomRight}, paletteOf(Theme::Dark).background,
                 4);
    for (const GraphAxes* axes : {&rows.size, &rows.opacity, &rows.speed}) {
        overlay.fill({axes->topLeft, axes->bottomRight}, palette.panel, 4);
        drawRules(overlay, palette, *axes, {axes == &rows.speed ? 6 : 0, 2});
    }
    drawBand(overlay, view, rows.size, style.startSize, style.endSize, inkOfSize);
    drawBand(overlay, view, rows.opacity, editor.startPaint.opacity, editor.endPaint.opacity,
             inkOfOpacity);

    const auto plot = [&](const GraphAxes& axes, const std::string& name, Ink ink,
                          const std::function<float(const Particle&)>& number) {
        std::vector<vec2> values;
        if (editor.life) {
            for (const Particle& state : editor.life->states) {
                values.emplace_back(state.age, number(state));
            }
        }
        drawCurve(overlay, axes, values, {palette[ink], widthOf(view, name + ".", 2.5F)});
        std::string words = name;
        if (const std::optional<Particle>& now = editor.particle) {
            overlay.line(axes.pixelOf({now->age, 0}), axes.pixelOf({now->age, axes.high.y}),
                         {palette[Ink::Muted], 1});
            drawMarker(overlay, view, axes.pixelOf({now->age, number(*now)}), ink);
            words += " " + roundedText(number(*now));
        }
        overlay.text(axes.topLeft + vec2(14, -6), words,
                     {.color = palette[ink], .size = 15, .bold = true, .anchor = {0, 1}});
    };
    plot(rows.size, "size", inkOfSize, [](const Particle& each) { return each.sprite().size; });
    plot(rows.opacity, "opacity", inkOfOpacity,
         [&](const Particle& each) { return each.sprite(style.fadeIn).color.a; });
    plot(rows.speed, "speed", inkOfVelocity,
         [](const Particle& each) { return glm::length(each.velocity); });
    overlay.text(vec2(rows.speed.bottomRight.x, rows.speed.topLeft.y - 6), "by age, in seconds",
                 {.color = palette[Ink::Muted], .size = 14, .anchor = {1, 1}});

    gpu::Pass pass = view.clearedPass("life");
    overlay.draw(pass);
    if (editor.life) {
        const vec2 size = view.size();
        billboards.draw(
            view, pass,
            {.label = "portraits",
             .sprites = portraitsOf(*editor.life, rows.color, style.fadeIn),
             .look = style.look,
             .texture = picture,
             .depthTest = gpu::DepthTest::Off,
             .camera = Camera{.clipFromView = glm::ortho(0.0F, size.x, -size.y, 0.0F)}});
    }
}

} // namespace pinhole::effects
