// What is written on and beside the spheres: warnings, strength, damage and the exhibits' names.
#include "labs/games/spheres/scene.h"
#include "render/labels.h"

namespace pinhole::spheres {
namespace {

constexpr float numberSeconds = 1.5F;
constexpr Color halo = rgb(0x0A0E1A, 0.85F);

bool isHidden(const Scene& scene, const Sphere& sphere) {
    const vec3 center = scene.centerOf(sphere);
    const vec3 sight = glm::normalize(center - scene.eye);
    return std::ranges::any_of(scene.game.arena.spheres, [&](const Sphere& other) {
        const vec3 offset = scene.centerOf(other) - center;
        const float along = glm::dot(offset, sight);
        return other.alive() && along < 0 &&
               glm::length(offset - along * sight) < other.radius - 0.4F * sphere.radius;
    });
}

void drawWarning(Overlay& overlay, vec2 center, float zoom) {
    const float size = 6.5F * zoom;
    const vec2 top = center - vec2(0, size);
    const std::array<vec2, 4> corners{top, center + size * vec2(1, 0.75F),
                                      center + size * vec2(-1, 0.75F), top};
    overlay.polygon(corners, dangerColor);
    overlay.polyline(corners, {.color = dangerColor, .width = 2.5F * zoom});
    overlay.text(center + vec2(0, 0.5F * zoom), "!",
                 {.color = rgb(0x1A0608), .size = 11 * zoom, .bold = true});
}

void markSphere(const Scene& scene, Overlay& overlay, const Sphere& sphere, float zoom) {
    const vec2 center = scene.onScreen(scene.centerOf(sphere));
    const float radius = sphere.radius * scene.pixelsPerMetre(scene.centerOf(sphere));
    if (isHidden(scene, sphere)) {
        overlay.ring(center, radius,
                     {.color = withAlpha(colorOf(sphere.kind), 0.6F), .width = 1.3F});
        return;
    }
    if (scene.isDangerous(sphere)) {
        drawWarning(overlay, center - vec2(0, radius + 9 * zoom), zoom);
    }
    if (sphere.kind != Kind::Player && sphere.strength < sphere.fullStrength) {
        const vec2 half(std::max(0.7F * radius, 11 * zoom), 2 * zoom);
        const vec2 middle = center + vec2(0, radius + 8 * zoom);
        Rect bar{middle - half, middle + half};
        overlay.fill(bar.grown(1), halo, 3 * zoom);
        bar.max.x = glm::mix(bar.min.x + 2, bar.max.x, sphere.strength / sphere.fullStrength);
        overlay.fill(bar, colorOf(sphere.kind), 2 * zoom);
    }
}

void drawNumbers(const Scene& scene, Overlay& overlay, float zoom) {
    LabelLayout layout(scene.view.size());
    for (const Moment& moment : scene.game.moments) {
        const Event& event = moment.event;
        const float age = scene.ageOf(moment) / numberSeconds;
        const float opacity = std::clamp(3 * (1 - age), 0.0F, 1.0F);
        const auto raise = [&](const Party& party, const std::string& text, Color color,
                               float size) {
            const TextStyle style{.color = withAlpha(color, opacity),
                                  .size = size * zoom,
                                  .bold = true,
                                  .halo = withAlpha(halo, opacity)};
            if (const std::optional<Rect> place =
                    layout.place(scene.onScreen(party.after.position), overlay.measure(text, style),
                                 {0, -1}, 24 * zoom)) {
                overlay.text(place->center() - vec2(0, 26 * zoom * age), text, style);
            }
        };
        if (event.absorbed > 0) {
            raise(event.first, "+" + roundedText(event.absorbed, 0), gainColor, 19);
        }
        // What enemies do to each other shows only in their bars and cracks.
        if (event.first.index != Arena::playerIndex || event.type == Event::Type::Pushed) {
            continue;
        }
        for (const auto& [party, color] :
             {std::pair(&event.first, Hud::alarm), {&event.second, Hud::white}}) {
            if (party->damage >= 1 && party->after.alive()) {
                raise(*party, roundedText(-party->damage, 0), color, 16);
            }
        }
    }
}

void nameExhibits(const Scene& scene, Overlay& overlay, float zoom) {
    LabelLayout layout(scene.view.size());
    for (const Sphere& sphere : scene.game.arena.spheres) {
        const vec3 center = scene.centerOf(sphere);
        const vec2 middle = scene.onScreen(center);
        layout.reserve(
            Rect{middle, middle}.grown(0.8F * sphere.radius * scene.pixelsPerMetre(center)));
    }
    const auto name = [&](size_t index, const std::string& text) {
        const Sphere& sphere = scene.game.arena.spheres[index];
        const TextStyle style{.color =
                                  index == Arena::playerIndex ? colorOf(sphere.kind) : Hud::white,
                              .size = 17 * zoom,
                              .halo = halo};
        const vec3 center = scene.centerOf(sphere);
        const float gap = sphere.radius * scene.pixelsPerMetre(center) + 10 * zoom;
        if (const std::optional<Rect> place =
                layout.place(scene.onScreen(center), overlay.measure(text, style), {0, 1}, gap)) {
            overlay.text(place->center(), text, style);
        }
    };
    name(Showcase::explodingSphere, "Explosion");
    for (const Showcase::Exhibit& exhibit : scene.game.showcase->exhibits()) {
        name(exhibit.sphere, std::string(exhibit.name));
    }
    name(Arena::playerIndex, "Trail");
}

} // namespace

void drawMarks(const Scene& scene, Overlay& overlay, float zoom) {
    if (scene.game.showcase) {
        nameExhibits(scene, overlay, zoom);
        return;
    }
    for (const Sphere& sphere : scene.game.arena.spheres) {
        if (sphere.alive()) {
            markSphere(scene, overlay, sphere, zoom);
        }
    }
    drawNumbers(scene, overlay, zoom);
}

} // namespace pinhole::spheres
