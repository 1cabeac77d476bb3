// The cockpit moves with the eye, so it can be flat. It is laid out in HUD units, for the left
// half, and mirrored.
#include "labs/games/space/scene.h"

namespace pinhole::space {
namespace {

constexpr Color consolePaint = rgb(0x161E2C);
constexpr Color consoleTop = rgb(0x2B384E);
constexpr Color brightEdge = rgb(0x5A7294);
constexpr Color hullPaint = rgb(0x7C879A);
constexpr Color hullStripe = rgb(0x2458B0);

constexpr float consoleHeight = 132;
constexpr float consoleWidth = 262;
constexpr float sillHeight = 22;

constexpr Color gunMetal = rgb(0x4A566C);
constexpr Color hotMetal = rgb(0xFF6A30);
constexpr vec2 gunTip{128, 92}; // from the middle of the bottom edge
constexpr float gunRecoil = 16;

class CockpitHalf {
public:
    CockpitHalf(Overlay& overlay, vec2 viewSize, float zoom, bool right)
        : overlay_(overlay), viewSize_(viewSize), zoom_(zoom), right_(right) {}

    /// x is from the side of the view, and y from its bottom. A line round it smooths its edges.
    void plate(std::initializer_list<vec2> corners, Color color) {
        std::vector<vec2> points(corners.size());
        std::ranges::transform(corners, points.begin(), [this](vec2 at) { return placed(at); });
        overlay_.polygon(points, color);
        points.push_back(points.front());
        overlay_.polyline(points, {color, 1});
    }

    void edge(vec2 from, vec2 to, Color color, float width = 1.5F) {
        overlay_.line(placed(from), placed(to), {color, width * zoom_});
    }

    void glow(vec2 center, float radius, Color color) {
        overlay_.disc(placed(center), radius * zoom_, color, radius * zoom_);
    }

private:
    [[nodiscard]] vec2 placed(vec2 at) const {
        return {right_ ? viewSize_.x - zoom_ * at.x : zoom_ * at.x, viewSize_.y - zoom_ * at.y};
    }

    Overlay& overlay_;
    vec2 viewSize_;
    float zoom_;
    bool right_;
};

/// A barrel that points at the cross. It kicks back as it fires, and reddens as it heats.
void drawGun(CockpitHalf& half, const World& world, vec2 size, bool right) {
    const Ship& player = world.player();
    const bool overdrive = world.arsenal.overdrive > 0;
    const bool firedLast = (world.tally.fired % 2 == 1) == right;
    const float kick = firedLast ? player.reloading / player.build().gun.reload : 0;
    const vec2 rest(size.x / 2 - gunTip.x, gunTip.y);
    const vec2 along = glm::normalize(size / 2.0F - rest);
    const vec2 across(-along.y, along.x);
    const vec2 tip = rest - gunRecoil * kick * along;
    const auto tube = [&](float from, float to, float thickness, Color color) {
        // It widens toward the eye.
        const auto at = [&](float back, float side) {
            return tip - back * along + side * thickness * (1 + back / 70) * across;
        };
        half.plate({at(from, 1), at(to, 1), at(to, -1), at(from, -1)}, color);
        half.edge(at(from, 0.55F), at(to, 0.55F), rgb(0xFFFFFF, 0.25F), 2);
    };
    if (kick > 0.3F) {
        const Color color = overdrive ? Hud::gold : sightGreen;
        half.glow(tip + 12.0F * along, 26 * kick, withAlpha(color, 0.7F));
        half.plate({tip + 9.0F * across, tip + 62 * kick * along, tip - 9.0F * across}, color);
        half.glow(tip + 8.0F * along, 11 * kick, Hud::white);
    }
    const float heat = std::min(world.arsenal.heat, 1.0F);
    tube(0, 70, 4, glm::mix(gunMetal, hotMetal, heat * heat));
    tube(0, 12, 6, overdrive ? Hud::gold : glm::mix(hullPaint, hotMetal, heat));
    tube(52, 170, 7, consoleTop);
    tube(60, 68, 7.5F, hullStripe);
}

} // namespace

std::vector<Rect> consoleAreas(vec2 viewSize, float zoom) {
    const vec2 console = zoom * vec2(consoleWidth + 40, consoleHeight + 10);
    return {{{0, viewSize.y - console.y}, {console.x, viewSize.y}},
            {viewSize - console, viewSize},
            {{0, viewSize.y - zoom * (sillHeight + 14)}, viewSize}};
}

void drawCockpit(const Scene& scene, Overlay& overlay, float zoom) {
    const vec2 size = scene.view.size() / zoom;
    const float middle = size.x / 2;
    const Ship& player = scene.world.player();
    const Color lamp = player.shield > 0 ? shieldBlue : enemyRed;
    for (const bool right : {false, true}) {
        CockpitHalf half(overlay, scene.view.size(), zoom, right);
        drawGun(half, scene.world, size, right);

        const vec4 shade(vec3(right ? 0.72F : 1), 1);
        half.plate({{middle - 120, 0}, {middle - 14, 84}, {middle, 88}, {middle, 0}},
                   shade * hullPaint);
        half.plate({{middle - 26, 0}, {middle - 4, 87}, {middle, 88}, {middle, 0}},
                   shade * hullStripe);

        const vec2 foot(150, consoleHeight - 4);
        const vec2 head(0, 0.76F * size.y);
        half.plate({foot, foot + vec2(26, 0), head + vec2(0, 16), head}, consolePaint);
        half.edge(foot + vec2(26, 0), head + vec2(0, 16), brightEdge);

        const vec2 outer(0, consoleHeight + 10);
        const vec2 shoulder(consoleWidth, consoleHeight);
        const vec2 knee(consoleWidth + 84, sillHeight + 14);
        const vec2 sill(middle, sillHeight);
        half.plate({{0, 0}, outer, shoulder, knee, {knee.x, 0}}, consolePaint);
        half.plate({{knee.x, 0}, knee, sill, {middle, 0}}, consolePaint);
        const vec2 rim(-3, -7);
        for (const auto& [from, to] :
             {std::pair(outer, shoulder), {shoulder, knee}, {knee, sill}}) {
            half.edge(from + rim / 2.0F, to + rim / 2.0F, consoleTop, 8);
            half.edge(from, to, brightEdge);
        }
        half.edge(glm::mix(shoulder, knee, 0.3F) - vec2(16, 6),
                  glm::mix(shoulder, knee, 0.85F) - vec2(16, 6), withAlpha(lamp, 0.8F), 3);
    }
}

} // namespace pinhole::space
