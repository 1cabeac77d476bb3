#include "labs/games/space/lights.h"

#include <algorithm>
#include <cmath>

namespace pinhole::space {
namespace {

using Sprites = std::vector<Sprite>;

constexpr Color playerShot = rgb(0x40FFB0);
constexpr Color enemyShot = rgb(0xFF5028);
constexpr Color playerFlame = rgb(0x58A8FF);
constexpr Color enemyFlame = rgb(0xFF8A48);
constexpr float shotSize = 3.2F;
constexpr float shotExposure = 0.022F;    // seconds of flight from a shot's middle to its tip
constexpr vec2 shotSlopes{0.011F, 0.04F}; // size over distance: a far one shows, a near one is slim
constexpr float shieldGlowTime = 0.35F;

constexpr int dustCount = 900;
constexpr float dustBox = 240;
constexpr vec2 dustExposures{0.025F, 0.055F}; // seconds, as the ship cruises and at its fastest
constexpr float dustClearing = 12; // metres round the line of flight, which the sights need

// A sprite costs by the pixels that it covers. The one that would fill the view fades away, and
// those of one draw shrink together to cover no more than a budget, in whole views.
constexpr float fadesAtSlope = 0.7F;
constexpr float goneAtSlope = 1.4F;
constexpr float plainBudget = 0.4F;
constexpr float fineBudget = 8;

void fitBudget(const Scene& scene, Sprites& sprites) {
    const mat4& lens = scene.view.camera.clipFromView;
    float covered = 0;
    for (Sprite& sprite : sprites) {
        const float slope = sprite.size / std::max(glm::distance(sprite.position, scene.eye), 0.1F);
        const bool seen = scene.sees(sprite.position, sprite.size + glm::length(sprite.streak));
        sprite.color.a *= seen ? 1 - glm::smoothstep(fadesAtSlope, goneAtSlope, slope) : 0;
        covered += sprite.color.a > 0 ? slope * slope * lens[0][0] * lens[1][1] / 4 : 0;
    }
    std::erase_if(sprites, [](const Sprite& sprite) { return sprite.color.a <= 0; });
    const float budget = scene.fine ? fineBudget : plainBudget;
    if (covered > budget) {
        for (Sprite& sprite : sprites) {
            sprite.size *= std::sqrt(budget / covered);
        }
    }
}

/// Specks that stand still in a box which repeats through space. Nothing else is near enough to
/// show the speed.
void addDust(const Scene& scene, Sprites& glows) {
    const Ship& player = scene.world.player();
    const vec3 streak =
        glm::mix(dustExposures.x, dustExposures.y, player.haste()) * player.velocity;
    Random random(3);
    for (int i = 0; i < dustCount; ++i) {
        vec3 place(0);
        for (int axis = 0; axis < 3; ++axis) {
            place[axis] = random.uniform();
        }
        const vec3 offset = dustBox * (glm::fract(place - scene.eye / dustBox) - 0.5F);
        const float distance = glm::length(offset);
        const float near = 1 - 2 * distance / dustBox;
        const float aside = glm::length(glm::cross(offset, player.forward));
        if (near > 0 && aside > dustClearing) {
            const float opacity = std::min({2.2F * near, aside / dustClearing - 1, 0.8F});
            glows.push_back({.position = scene.eye + offset,
                             .size = 0.007F * distance,
                             .color = rgb(0xB8CCF0, opacity),
                             .streak = streak});
        }
    }
}

/// A coloured halo round a white core, drawn out along its motion as the player sees it.
void addShot(const Scene& scene, const Shot& shot, Sprites& glows) {
    const vec3 position = scene.drawnAt(shot.position, shot.velocity);
    const float distance = glm::distance(position, scene.eye);
    const vec3 relative = shot.velocity - scene.world.player().velocity;
    const vec3 streak = normalizeOr(relative, vec3(0)) *
                        std::min(shotExposure * glm::length(relative), 0.3F * distance);
    const float size = std::clamp(shotSize, shotSlopes.x * distance, shotSlopes.y * distance) *
                       (shot.quarry ? 2.0F : 1.0F);
    const Color own = scene.world.arsenal.overdrive > 0 ? Hud::gold : playerShot;
    const Color color = shot.quarry ? shieldBlue : shot.friendly() ? own : enemyShot;
    const float opacity = std::clamp(5 * shot.life, 0.0F, 1.0F);
    glows.push_back({position + streak / 2.0F, size, withAlpha(color, opacity), 0, streak});
    glows.push_back(
        {position + streak / 2.0F, 0.45F * size, rgb(0xFFFFFF, opacity), 0, 0.7F * streak});
}

void addFlames(const Scene& scene, const Ship& ship, const Fleet& fleet, Sprites& glows) {
    const mat4 worldFromModel = worldFromShip(scene, ship);
    const vec3 astern = transformDirection(worldFromModel, zAxis);
    const bool player = ship.type == ShipType::Player;
    const float flicker = 0.06F * static_cast<float>(std::sin(47 * scene.time + ship.id));
    const float power = 1 + 0.6F * ship.orders.throttle + flicker;
    const float size = (player ? 0.2F : 0.3F) * glm::length(astern) * (0.6F + 0.4F * power);
    for (const vec3 outlet : fleet.outletsOf(scene, ship)) {
        const vec3 start = transformPoint(worldFromModel, outlet);
        const vec3 streak = 0.26F * power * astern;
        glows.push_back(
            {start + 0.7F * streak, size, player ? playerFlame : enemyFlame, 0, streak});
        glows.push_back({start + 0.2F * streak, 0.7F * size, rgb(0xFFFFFF, 0.8F)});
    }
}

/// Each piece of a wreck burns, with a tail toward where the ship was.
void addEmbers(const Scene& scene, const Wreck& wreck, Sprites& glows) {
    const Wreck shown = wreck.before(scene.ago);
    const float left = 1 - shown.age / wreckTime;
    for (int piece = 0; piece < wreckPieces; ++piece) {
        const vec3 place = shown.placeOf(piece);
        const vec3 tail = 0.2F * (shown.position - place);
        glows.push_back({place + tail, 0.6F * classOf(wreck.type).radius,
                         withAlpha(enemyFlame, left * left), 0, tail});
    }
}

} // namespace

void Lights::draw(const Scene& scene, gpu::Pass& pass, const Fleet& fleet) {
    const World& world = scene.world;
    Sprites glows;
    Sprites rings;
    Sprites stars;
    if (!scene.outside) {
        addDust(scene, glows);
    }
    for (const Shot& shot : world.shots) {
        addShot(scene, shot, glows);
    }
    for (const Ship& ship : world.ships) {
        if (ship.type == ShipType::Player && !scene.showsPlayer()) {
            continue;
        }
        if (scene.burns(ship)) {
            addFlames(scene, ship, fleet, glows);
        }
        if (const float age = world.since(ship.struckAt); ship.shield > 0 && age < shieldGlowTime) {
            const float strength = ship.type == ShipType::Player ? 0.35F : 0.7F;
            rings.push_back({scene.poseOf(ship).position, 2.3F * ship.build().radius,
                             withAlpha(shieldBlue, strength * (1 - age / shieldGlowTime))});
        }
    }
    for (const Wreck& wreck : world.effects.wrecks) {
        addEmbers(scene, wreck, glows);
    }
    for (const Pickup& pickup : world.pickups) {
        const vec3 position = scene.drawnAt(pickup.position, pickup.velocity);
        const Color color = withAlpha(pickup.color(), std::min(pickup.life / 3, 1.0F));
        rings.push_back({position, 13, color});
        stars.push_back({position, 24, color, 60 * pickup.life});
    }
    for (const Flash& flash : world.effects.flashes) {
        const float life = std::max(flash.age - scene.ago, 0.0F) / flash.lifetime;
        const float left = 1 - life;
        const vec3 position = scene.drawnAt(flash.position, flash.velocity);
        if (flash.kind == Flash::Kind::Shockwave) {
            rings.push_back({position, flash.size * (1.05F - left * left),
                             withAlpha(flash.color, left * left)});
        } else {
            (flash.kind == Flash::Kind::Star ? stars : glows)
                .push_back(
                    {position, flash.size * (0.5F + 0.5F * left), withAlpha(flash.color, left)});
        }
    }

    const SpriteBlend blend = scene.game.additive ? SpriteBlend::Additive : SpriteBlend::Alpha;
    const auto draw = [&](const char* label, Sprites sprites, SpriteShape shape) {
        fitBudget(scene, sprites);
        billboards_.draw(scene.view, pass,
                         {.label = label, .sprites = sprites, .look = {shape, blend}});
    };
    const Effects& effects = world.effects;
    draw("trails", effects.trails.sprites(scene.ago), effects.trails.style.look.shape);
    draw("explosions", effects.blasts.sprites(scene.ago), effects.blasts.style.look.shape);
    draw("sparks", effects.sparks.sprites(scene.ago), effects.sparks.style.look.shape);
    draw("shields and shock waves", std::move(rings), SpriteShape::Ring);
    draw("arrivals and supplies", std::move(stars), SpriteShape::Star);
    draw("shots, flames and dust", std::move(glows), SpriteShape::Glow);
}

} // namespace pinhole::space
