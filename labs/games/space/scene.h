#pragma once
// What every painter needs to know about one picture, and the painters that keep no resources.

#include "labs/games/space/space.h"
#include "render/diagram.h"
#include "render/hud.h"

namespace pinhole::space {

inline constexpr Color shieldBlue = rgb(0x6CC4FF);
inline constexpr Color enemyRed = rgb(0xFF7A5C);
inline constexpr Color sightGreen = rgb(0x9CFFE0);

struct Scene {
    /// It also gives the view its camera.
    Scene(const Space& shown, View& into);

    /// Where something was at the moment that is drawn.
    [[nodiscard]] vec3 drawnAt(vec3 position, vec3 velocity) const {
        return position - ago * velocity;
    }
    [[nodiscard]] Pose poseOf(const Ship& ship) const { return ship.poseAt(blend); }

    /// In logical pixels. Nothing for a point behind the camera.
    [[nodiscard]] std::optional<vec2> project(vec3 position) const;

    /// A ball's radius in logical pixels, as if it stood in the middle of the view.
    [[nodiscard]] float pixelsOf(vec3 center, float radius) const;

    /// Whether any of a ball may be in the picture.
    [[nodiscard]] bool sees(vec3 center, float radius) const;

    /// From outside, a ship that would be a speck is drawn larger than its bounding sphere.
    [[nodiscard]] float drawnRadius(const Ship& ship) const;

    /// Whether its engine is lit. From outside, where the forces are shown, that takes a thrust.
    [[nodiscard]] bool burns(const Ship& ship) const {
        const bool adrift = ship.type != ShipType::Player && ship.mind.plan == Mind::Plan::Coast;
        return !adrift && (!outside || ship.thrust != vec3(0));
    }

    [[nodiscard]] bool showsPlayer() const {
        return !world.wreckedAt && (outside || game.seenFromBehind());
    }

    const Space& game;
    View& view;
    bool outside;
    const World& world;
    float blend;
    float ago; ///< seconds from the moment that is drawn to the world's
    double time;
    BodyMotions motions;
    bool fine; ///< high quality
    vec3 eye{0};
    mat4 clipFromWorld{1};
};

/// Where the sights have drawn, in logical pixels.
struct SightAreas {
    std::vector<Rect> marks; ///< such as the cross, the lead marker and the target's brackets
    std::vector<Rect> labels;
};

/// The cross, the brackets round enemies, the lead marker, and arrows to what is out of view.
/// Labels keep off the marks, each other and what is `covered`.
SightAreas drawSights(const Scene& scene, Overlay& overlay, float zoom,
                      std::span<const Rect> covered);

/// The frame of the canopy, the nose, the guns, and the consoles that the gauges and the radar
/// stand on.
void drawCockpit(const Scene& scene, Overlay& overlay, float zoom);
std::vector<Rect> consoleAreas(vec2 viewSize, float zoom);

Rect radarArea(vec2 center, float radius);
void drawRadar(const Scene& scene, Overlay& overlay, vec2 center, float radius);
void drawDashboard(const Scene& scene, Hud& hud);

/// Bounding spheres, forces, plans and the rays of shots.
void drawWorkings(const Scene& scene, Diagram& diagram);

/// What the list says that a ship is doing.
std::string_view activityOf(const Ship& ship);

/// The live list of objects, with the forces on each.
void drawObjectList(const Scene& scene, Diagram& diagram, vec2 topRight, float zoom);
Rect objectListArea(const Scene& scene, vec2 topRight, float zoom);
void drawStatistics(const Scene& scene, Hud& hud);

} // namespace pinhole::space
