#pragma once
// One picture of the game, at a moment between two ticks, and the functions that draw its parts.

#include "labs/games/spheres/spheres.h"
#include "render/hud.h"

namespace pinhole::spheres {

inline constexpr Color powerColor = rgb(0xFF9A2E);
inline constexpr Color strengthColor = rgb(0xF0384A);
inline constexpr Color dangerColor = rgb(0xFF5248);
inline constexpr Color gainColor = rgb(0x8CF0FF);

struct Scene {
    /// Gives the view the camera of this moment.
    Scene(const Spheres& subject, View& picture);

    const Spheres& game;
    View& view;
    float secondsAgo; ///< from this moment to the present tick
    float time;
    bool detailed;
    mat4 clipFromWorld{1};
    vec3 eye{0};

    [[nodiscard]] vec3 centerOf(const Sphere& sphere) const {
        return glm::mix(sphere.before, sphere.position, view.blend);
    }
    [[nodiscard]] float ageOf(const Moment& moment) const;

    /// In logical pixels, with the depth as z. The point must be in front of the camera.
    [[nodiscard]] vec3 project(vec3 point) const;
    [[nodiscard]] vec2 onScreen(vec3 point) const { return project(point); }
    [[nodiscard]] float pixelsPerMetre(vec3 point) const;
    [[nodiscard]] vec2 pointerOnScreen(vec2 pointer) const;

    /// 0 at the back of the world and 1 at its front.
    [[nodiscard]] float nearness(vec3 point) const;

    /// Of the player's rim and halo, which turn orange with the charge.
    [[nodiscard]] Color playerColor() const;

    /// Not while the bot has yet to choose, nor in flight unless a push is on its way.
    [[nodiscard]] bool showsAim() const;

    /// Whether it is marked as too strong.
    [[nodiscard]] bool isDangerous(const Sphere& enemy) const;
};

/// Anti-aliased lines and dots in the world, which the spheres hide.
class Wires {
public:
    explicit Wires(const Scene& scene) : scene_(scene), shapes_(scene.view) {}

    void line(vec3 a, vec3 b, float width, Color colorAtA, Color colorAtB);
    void line(vec3 a, vec3 b, float width, Color color) { line(a, b, width, color, color); }
    void circle(vec3 center, vec3 normal, float radius, float width, Color color);
    void disc(vec3 center, vec3 normal, float radius, Color color);
    void dot(vec3 center, float radius, Color color);

    /// Meridians and parallels, each `every` cells of a grid that is `slices` round.
    void globe(const mat4& worldFromGlobe, int slices, int every, float width,
               const std::function<Color(vec3 point)>& colorAt);

    void draw(gpu::Pass& pass, const std::string& label) {
        shapes_.draw(pass, label, gpu::DepthTest::Less);
    }

private:
    [[nodiscard]] std::vector<vec3> outline(vec3 center, vec3 normal, float radius) const;

    const Scene& scene_;
    ShapeBatch shapes_;
};

// cage.cpp
void drawCage(const Scene& scene, Wires& wires);
void drawDepthCues(const Scene& scene, Wires& wires);

// guides.cpp
void drawPath(const Scene& scene, Wires& wires);
void drawAim(const Scene& scene, Overlay& overlay, float zoom);

// marks.cpp
void drawMarks(const Scene& scene, Overlay& overlay, float zoom);

// flashes.cpp
std::vector<Sprite> halosOf(const Scene& scene);
std::vector<Sprite> flashesOf(const Scene& scene);
std::vector<Sprite> shockwavesOf(const Scene& scene);

// dashboard.cpp
void drawDashboard(const Scene& scene, Hud& hud);

/// The enemy's mass over the player's as they touch, by when the push has been paid for.
std::string massComparison(const Event& contact);

// under_the_hood.cpp
void drawUnderTheHood(const Scene& scene, Overlay& overlay, Hud& hud);

/// Strength as the player is told it: rounded up, so that what shows 0 is dead.
std::string strengthText(float strength);

} // namespace pinhole::spheres
