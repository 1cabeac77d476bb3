// The particle system in its scene.
#include "core/digits.h"
#include "labs/effects/figures.h"

#include <cmath>

namespace pinhole::effects {
namespace {

constexpr float windArrowSeconds = 0.3F;
constexpr float velocityArrowSeconds = 0.4F;

/// The wind at the points of a lattice, 5 wide, 4 high and 3 deep.
void drawWind(Diagram& diagram, const View& view, const ParticleSystem& system) {
    const Color color = view.palette[inkOfWind];
    for (int i = 0; i < 5 * 4 * 3; ++i) {
        const vec3 point =
            vec3(ivec3(i % 5 - 2, i / 5 % 4, i / 20 - 1)) * vec3(1.4F, 1.2F, 1.4F) + 0.4F * yAxis;
        const vec3 blown = point + windArrowSeconds * system.style.wind.at(point, system.time());
        const std::optional<vec2> from = view.camera.project(point, view.size());
        const std::optional<vec2> to = view.camera.project(blown, view.size());
        if (from && to && glm::distance(*from, *to) < view.size().x) {
            const Stroke stroke{withAlpha(color, 0.55F), widthOf(view, "wind.", 1.3F)};
            diagram.overlay().disc(*from, 1.5F, stroke.color);
            diagram.overlay().arrow(*from, *to, stroke);
        }
    }
}

/// The three rings of the ellipsoid that a vector is drawn from.
void drawSpread(Diagram& diagram, vec3 center, vec3 radii, Stroke stroke) {
    for (int axis = 0; axis < 3; ++axis) {
        std::vector<vec3> ring = circle(vec3(0), 1);
        for (vec3& point : ring) {
            std::swap(point.y, point[axis]);
            point = center + radii * point;
        }
        diagram.polyline(ring, stroke, Occlusion::Ignored);
    }
}

void drawSettings(Diagram& diagram, const View& view, const ParticleEditor& editor) {
    const Emitter& emitter = editor.emitter;
    for (const Arrow& arrow : editor.arrows()) {
        const Color color = view.palette[arrow.ink];
        diagram.arrow(arrow.tail, arrow.tip(), color, widthOf(view, arrow.key, 5));
        diagram.dot(arrow.tail, color, 3.5F);
        drawSpread(diagram, arrow.tip(), arrow.scale * arrow.value.spread,
                   {withAlpha(color, 0.5F), 1.3F});
        diagram.label(
            arrow.tip(), arrow.name,
            {.color = color, .size = 16, .bold = true, .awayFrom = arrow.tail, .gap = 16});
    }
    const Color muted = view.palette[Ink::Muted];
    if (view.highlight.starts_with("position.") || view.highlight == "source.position") {
        drawSpread(diagram, emitter.sourceAt(editor.run.tick) + emitter.style.position.mean,
                   emitter.style.position.spread, {muted, 1.5F});
    }
    if (editor.page != ParticleEditor::Page::Motion) {
        diagram.dot(emitter.position, view.palette.background, 4.5F);
        diagram.dot(emitter.position, muted, 3);
    }
    if (emitter.orbit > 0) {
        diagram.polyline(circle(emitter.position, emitter.orbit), {withAlpha(muted, 0.3F), 1});
    }
}

void drawFollowed(Diagram& diagram, const View& view, const ParticleEditor& editor) {
    const Life& life = *editor.life;
    const Color color = view.palette[Ink::Text];
    const Color shade = withAlpha(view.palette.background, 0.55F); // for where the scene is bright
    constexpr int ticksBetweenDots = 3;
    for (int64_t i = 1; i < std::ssize(life.states) && life.birthTick + i <= editor.run.tick; ++i) {
        diagram.line(life.states[i - 1].position, life.states[i].position, {shade, 4},
                     Occlusion::Ignored);
    }
    for (int64_t i = 1; i < std::ssize(life.states); ++i) {
        if (life.birthTick + i <= editor.run.tick) {
            diagram.line(life.states[i - 1].position, life.states[i].position, {color, 2},
                         Occlusion::Ignored);
        } else if (i % ticksBetweenDots == 0) {
            diagram.dot(life.states[i].position, withAlpha(color, 0.8F), 1.4F);
        }
    }
    if (const std::optional<Particle>& particle = editor.particle) {
        const Sprite sprite = particle->sprite();
        const std::array corners =
            cornersOf(sprite, billboardFrame(Facing::Spherical, view.camera));
        outline(diagram, corners, {shade, 3.5F});
        outline(diagram, corners, {color, widthOf(view, "size.", 1.5F)});
        diagram.arrow(sprite.position, sprite.position + velocityArrowSeconds * particle->velocity,
                      view.palette[inkOfVelocity], 3.5F);
        diagram.dot(sprite.position, view.palette.background, 5);
        diagram.dot(sprite.position, color, 3.5F);
    }
}

} // namespace

void drawParticles(const ParticleEditor& editor, const gpu::Texture* picture,
                   Billboards& billboards, View& view) {
    View night = inTheme(view, Theme::Dark);
    const ParticleSystem& system = editor.run.system;
    gpu::Pass pass = night.clearedPass("particles");
    Diagram ground(night);
    ground.grid({.radius = 6, .opacity = 0.8F});
    ground.draw(pass);

    billboards.draw(night, pass,
                    {.label = "particles",
                     .sprites = system.sprites(editor.playing ? (1 - view.blend) * tickSeconds : 0),
                     .look = system.style.look,
                     .texture = picture,
                     .sorted = editor.sorted,
                     .depthWrite = editor.writesDepth});

    Diagram marks(night);
    marks.caption(counted(editor.count, "particle"),
                  editor.playing ? "Two triangles each, in one draw" : "Click one to follow it");
    if (editor.page == ParticleEditor::Page::Air) {
        drawWind(marks, night, system);
    }
    drawSettings(marks, night, editor);
    if (editor.marksFollowed && editor.life) {
        drawFollowed(marks, night, editor);
    }
    marks.draw(pass);
}

} // namespace pinhole::effects
