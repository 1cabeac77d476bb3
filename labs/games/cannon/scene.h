#pragma once
// What the parts of the renderer share: the game at the instant that a picture shows.

#include "labs/games/cannon/cannon.h"
#include "labs/games/cannon/rig.h"
#include "render/hud.h"

namespace pinhole::cannon {

struct Scene {
    Scene(const Cannon& shown, View& target);

    const Cannon& game;
    View& view;
    double time; ///< of the game, between the last two ticks
    Pose pose;

    /// The shot that `pose` would fire.
    [[nodiscard]] Launch aim() const;

    // For flat drawing over the picture. Nothing in the game is ever behind the camera.
    [[nodiscard]] vec2 onScreen(vec3 point) const;
    [[nodiscard]] float pixelsPerMeter(vec3 point) const;

    /// The path from one time to another, as points on the screen.
    [[nodiscard]] std::vector<vec2> trace(const Launch& launch, double from, double to) const;

    [[nodiscard]] float ageOf(const Event& event) const {
        return static_cast<float>(std::max(time - event.time, 0.0));
    }
};

/// The trajectory preview and, in practice, the velocity's arrow.
void drawAim(const Scene& scene, ShapeBatch& ground, Overlay& overlay);

/// Trails, smoke, dust and the star of each hit.
void drawEffects(const Scene& scene, Overlay& overlay, float zoom);

/// Time, hits, score, angle and speed.
void drawDashboard(const Scene& scene, Hud& hud);

/// Colliders, the points at which they are tested, the bunnies' arcs and the bot's plan.
void drawUnderTheHood(const Scene& scene, Overlay& overlay, Hud& hud);

} // namespace pinhole::cannon
