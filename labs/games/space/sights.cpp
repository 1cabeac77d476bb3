// What the head-up display draws over things in space. Lengths are in logical pixels, times `zoom`.
#include "core/text.h"
#include "labs/games/space/scene.h"

#include <algorithm>
#include <cmath>

namespace pinhole::space {
namespace {

/// The cross and the lead marker both stand this far from the ship, so that they meet exactly when
/// the aim is right, wherever the camera is.
constexpr float sightDistance = 260;

constexpr float hitMarkTime = 0.2F;
constexpr float woundTime = 0.7F;
constexpr float pointerRing = 0.3F; // of the view's shorter side
constexpr Color threatRed = rgb(0xE02818);

class Sights {
public:
    Sights(const Scene& scene, Overlay& overlay, float zoom, std::span<const Rect> covered)
        : scene_(scene), world_(scene.world), overlay_(overlay), zoom_(zoom),
          pose_(scene.poseOf(scene.world.player())),
          cross_(toward(pose_.forward).value_or(scene.view.size() / 2.0F)),
          layout_(scene.view.size()) {
        for (const Rect& area : covered) {
            layout_.reserve(area);
        }
    }

    SightAreas draw() {
        for (const Ship& enemy : world_.enemies()) {
            drawEnemy(enemy);
        }
        for (const Pickup& pickup : world_.pickups) {
            drawPickup(pickup);
        }
        drawPoints();
        drawLead();
        drawCross();
        drawWound();
        drawLabels();
        return areas_;
    }

private:
    struct Label {
        vec2 point;
        float gap; ///< below the point or, if negative, above it, where there is room
        std::string text;
        TextStyle style;
    };

    [[nodiscard]] std::optional<vec2> toward(vec3 direction) const {
        return scene_.project(pose_.position + sightDistance * direction);
    }

    [[nodiscard]] std::optional<vec2> inView(vec3 position) const {
        return scene_.sees(position, 0) ? scene_.project(position) : std::nullopt;
    }

    /// The way across the picture to turn, for a direction in space.
    [[nodiscard]] vec2 bearing(vec3 direction) const {
        const Camera& camera = scene_.view.camera;
        const vec3 side = asideFrom(camera.forward(), direction);
        return {glm::dot(side, camera.right()), -glm::dot(side, camera.up())};
    }

    [[nodiscard]] float ringRadius() const {
        return pointerRing * std::min(scene_.view.size().x, scene_.view.size().y);
    }

    void line(vec2 a, vec2 b, Color color, float width = 2) {
        overlay_.line(a, b, {color, width * zoom_});
    }

    void label(vec2 point, float gap, const std::string& text, Color color, float size = 14) {
        labels_.push_back(
            {point,
             gap,
             text,
             {.color = color, .size = size * zoom_, .halo = withAlpha(Hud::shade, color.a)}});
    }

    void mark(Rect area) {
        layout_.reserve(area);
        areas_.marks.push_back(area);
    }

    /// After the marks, which cannot move.
    void drawLabels() {
        for (const auto& [point, gap, text, style] : labels_) {
            if (const std::optional<Rect> area =
                    layout_.place(point, overlay_.measure(text, style), {0, gap}, std::abs(gap))) {
                overlay_.text(area->center(), text, style);
                areas_.labels.push_back(*area);
            }
        }
    }

    /// Beside an enemy that has the player within its range and its aiming angle.
    void warn(vec2 at) {
        const float radius = (8.5F + static_cast<float>(std::sin(14 * scene_.time))) * zoom_;
        overlay_.disc(at, radius + 1.5F * zoom_, Hud::white);
        overlay_.disc(at, radius, threatRed);
        overlay_.text(at, "!", {.color = Hud::white, .size = 14 * zoom_, .bold = true});
        mark(Rect{at, at}.grown(11 * zoom_));
    }

    /// In degrees clockwise from the right. Its pieces have flat ends, and do not overlap.
    void arc(float radius, float from, float to, Color color, float width) {
        const int pieces = static_cast<int>(std::abs(to - from) / 9) + 1;
        const auto at = [&](int piece, float reach) {
            const float degrees = glm::mix(from, to, static_cast<float>(piece) / pieces);
            return cross_ + reach * vec2(cosDegrees(degrees), sinDegrees(degrees));
        };
        for (int piece = 0; piece < pieces && from != to; ++piece) {
            const float inner = radius - width * zoom_ / 2;
            const float outer = radius + width * zoom_ / 2;
            overlay_.polygon(std::array{at(piece, inner), at(piece, outer), at(piece + 1, outer),
                                        at(piece + 1, inner)},
                             color);
        }
    }

    void pointer(vec3 position, Color color, float size) {
        const vec2 way = bearing(position - pose_.position);
        const vec2 base = cross_ + ringRadius() * way;
        const vec2 wing = 0.6F * size * zoom_ * vec2(-way.y, way.x);
        const std::array corners{base + size * zoom_ * way, base + wing, base - wing,
                                 base + size * zoom_ * way};
        overlay_.polyline(corners, {Hud::shade, 4.5F * zoom_});
        overlay_.polygon(corners, withAlpha(color, 0.85F));
        overlay_.polyline(corners, {color, 1.5F * zoom_});
        const vec2 middle = base + 0.35F * size * zoom_ * way;
        mark(Rect{middle, middle}.grown(0.65F * size * zoom_));
    }

    void drawPickup(const Pickup& pickup) {
        const vec3 position = scene_.drawnAt(pickup.position, pickup.velocity);
        if (const std::optional<vec2> at = inView(position)) {
            label(*at, scene_.pixelsOf(position, 8) + 7 * zoom_, std::string(pickup.name()),
                  pickup.color());
        } else {
            overlay_.ring(cross_ + (ringRadius() + 5) * bearing(position - pose_.position),
                          4 * zoom_, {pickup.color(), 2 * zoom_});
        }
    }

    void drawEnemy(const Ship& enemy) {
        const vec3 position = scene_.poseOf(enemy).position;
        const bool target = enemy.id == world_.targetId;
        const Color color = target ? Hud::gold : withAlpha(enemyRed, 0.85F);
        const std::optional<vec2> at = inView(position);
        if (!at) {
            const float size = target ? 22 : 14;
            pointer(position, color, size);
            if (enemy.orders.fire) {
                warn(cross_ +
                     (ringRadius() + (size + 13) * zoom_) * bearing(position - pose_.position));
            }
            return;
        }
        const ShipClass& build = enemy.build();
        const float half =
            std::clamp(scene_.pixelsOf(position, build.radius), 11 * zoom_, 150 * zoom_);
        const float arm = (target ? 8 : 4) * zoom_;
        for (const vec2 side : {vec2(1, 1), vec2(1, -1), vec2(-1, 1), vec2(-1, -1)}) {
            const vec2 corner = *at + half * side;
            line(corner, corner - vec2(arm * side.x, 0), color, target ? 2 : 1.5F);
            line(corner, corner - vec2(0, arm * side.y), color, target ? 2 : 1.5F);
        }
        if (enemy.orders.fire) {
            warn(*at - vec2(0, half + (target ? 23 : 13) * zoom_));
        }
        if (!target) {
            return;
        }
        const float width = std::max(2 * half, 44 * zoom_);
        const vec2 left = *at - vec2(width / 2, half + 9 * zoom_);
        const vec2 perUnit(width / (build.hull + build.shield), 0);
        const vec2 thick(0, 3.5F * zoom_);
        const vec2 joint = left + enemy.hull * perUnit;
        overlay_.fill({left, left + vec2(width, 0) + thick}, rgb(0xFFFFFF, 0.25F));
        overlay_.fill({left, joint + thick}, enemyRed);
        if (enemy.shield > 0) {
            overlay_.fill({joint, joint + enemy.shield * perUnit + thick}, shieldBlue);
        }
        mark({left, *at + vec2(width / 2, half)});
        const double metres = snap(glm::distance(position, pose_.position), 10);
        if (!scene_.game.underTheHood) {
            label(*at, half + 9 * zoom_, concat(build.name, "  ", roundedText(metres, 0), " m"),
                  color);
        }
    }

    void drawPoints() {
        for (const Flash& flash : world_.effects.flashes) {
            const std::optional<vec2> at = inView(scene_.drawnAt(flash.position, flash.velocity));
            if (at && flash.points > 0 && scene_.game.practice == Practice::Off) {
                const float life = flash.age / flash.lifetime;
                label(*at, -(32 + 30 * life) * zoom_, concat("+", flash.points),
                      withAlpha(Hud::gold, std::min(3 * (1 - life), 1.0F)), 22);
            }
        }
    }

    void drawLead() {
        const Ship* target = world_.target();
        if (target == nullptr) {
            return;
        }
        const Gun& gun = world_.player().build().gun;
        const vec3 position = scene_.poseOf(*target).position;
        const auto lead = leadOf({pose_.position, world_.player().velocity},
                                 {position, target->velocity}, gun.speed);
        const std::optional<vec2> from = inView(position);
        const std::optional<vec2> at = lead ? toward(lead->direction) : std::nullopt;
        if (!from || !at) {
            return;
        }
        const bool inRange = lead->seconds * gun.speed < gun.range;
        const Color color = withAlpha(Hud::gold, inRange ? 1 : 0.4F);
        const float size = 8 * zoom_;
        const std::array corners{*at + vec2(size, 0), *at + vec2(0, size), *at - vec2(size, 0),
                                 *at - vec2(0, size), *at + vec2(size, 0)};
        overlay_.line(*from, *at, {withAlpha(color, 0.55F), 1.5F * zoom_, 4 * zoom_});
        overlay_.polyline(corners, {Hud::shade, 4 * zoom_});
        overlay_.polyline(corners, {color, 2 * zoom_});
        mark(Rect{*at, *at}.grown(size + 2 * zoom_));
    }

    void drawCross() {
        const bool locked = world_.locked();
        const Color color = locked ? Hud::white : sightGreen;
        for (const vec2 way : {vec2(1, 0), vec2(-1, 0), vec2(0, 1), vec2(0, -1)}) {
            const vec2 inner = cross_ + (locked ? 10 : 13) * zoom_ * way;
            line(inner, inner + 9 * zoom_ * way, withAlpha(Hud::shade, 0.7F), 4);
            line(inner, inner + 9 * zoom_ * way, color);
            if (world_.since(world_.tally.hitAt) < hitMarkTime) {
                const vec2 slant = zoom_ * (way + vec2(-way.y, way.x));
                line(cross_ + 12.0F * slant, cross_ + 19.0F * slant, Hud::gold, 2.5F);
            }
        }
        overlay_.disc(cross_, 1.6F * zoom_, color);
        mark(Rect{cross_, cross_}.grown(22 * zoom_));

        // The shield on the left, and the gun's overdrive or heat on the right, while there is news
        // of them.
        const Ship& player = world_.player();
        const float radius = 66 * zoom_;
        const Rect gauge{zoom_ * vec2(52, -40), zoom_ * vec2(70, 40)};
        if (player.shield < player.build().shield) {
            mark({cross_ - gauge.max, cross_ - gauge.min});
        }
        if (world_.arsenal.overdrive > 0 || world_.arsenal.heat > 0) {
            mark({cross_ + gauge.min, cross_ + gauge.max});
        }
        if (const float shield = player.shield / player.build().shield; shield < 1) {
            arc(radius, 145 + 70 * shield, 215, rgb(0xFFFFFF, 0.14F), 4);
            arc(radius, 145, 145 + 70 * shield, withAlpha(shieldBlue, 0.8F), 4);
        }
        if (const float left = world_.arsenal.overdrive / overdriveTime; left > 0) {
            arc(radius, 35 - 70 * left, -35, rgb(0xFFFFFF, 0.14F), 7);
            arc(radius, 35, 35 - 70 * left, withAlpha(Hud::gold, 0.9F), 7);
            label(cross_ + vec2(radius + 42 * zoom_, -8 * zoom_), 1, "Overdrive", Hud::gold, 13);
        } else if (const float heat = std::min(world_.arsenal.heat, 1.0F); heat > 0) {
            const Color hot = world_.arsenal.overheated ? enemyRed : Hud::gold;
            arc(radius, 35 - 70 * heat, -35, rgb(0xFFFFFF, 0.14F), 4);
            arc(radius, 35, 35 - 70 * heat, withAlpha(hot, 0.8F), 4);
        }

        // Where the mouse has asked the nose to go.
        const vec2 stick = scene_.game.stick();
        if (glm::length(stick) > 1.5F) {
            const vec3 side = stick.x * pose_.right() + stick.y * pose_.up;
            if (const auto at = toward(turnedToward(pose_.forward, side, glm::length(stick)))) {
                overlay_.ring(*at, 6 * zoom_, {withAlpha(sightGreen, 0.6F), 1.5F * zoom_});
            }
        }
    }

    /// An arc on the side that the last hit came from, and a flush round the picture's edge.
    void drawWound() {
        const Ship& player = world_.player();
        const float left = 1 - world_.since(player.struckAt) / woundTime;
        if (left <= 0) {
            return;
        }
        const Color color = player.shield > 0 ? shieldBlue : rgb(0xFF4830);
        const vec2 way = bearing(player.struckFrom);
        const float degrees = glm::degrees(std::atan2(way.y, way.x));
        arc(ringRadius() - 14 * zoom_, degrees - 24, degrees + 24, withAlpha(color, 0.7F * left),
            7);
        const vec2 size = scene_.view.size();
        const float reach = 30 * zoom_;
        for (const float x : {-reach, size.x}) {
            overlay_.fill({{x, -reach}, {x + reach, size.y + reach}},
                          withAlpha(color, 0.9F * left * left), 0, 2 * reach);
        }
    }

    const Scene& scene_;
    const World& world_;
    Overlay& overlay_;
    float zoom_;
    Pose pose_;
    vec2 cross_;
    LabelLayout layout_;
    std::vector<Label> labels_;
    SightAreas areas_;
};

} // namespace

SightAreas drawSights(const Scene& scene, Overlay& overlay, float zoom,
                      std::span<const Rect> covered) {
    return scene.world.wreckedAt ? SightAreas() : Sights(scene, overlay, zoom, covered).draw();
}

} // namespace pinhole::space
