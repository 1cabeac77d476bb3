#include "render/game_view.h"

#include "core/text.h"
#include "render/diagram.h"

#include <algorithm>

namespace pinhole {
namespace {

constexpr double fadeSeconds = 0.35;

} // namespace

bool wantsDetail(const Game& game, const View& view) {
    return game.quality == Game::Quality::Auto ? !view.device.info().software
                                               : game.quality == Game::Quality::High;
}

float fadeBetween(double time, double from, double to) {
    return std::min(fadeOut(from, time), fadeOut(time, to));
}

float fadeOut(double age, double lasting) {
    return static_cast<float>(std::clamp((lasting - age) / fadeSeconds, 0.0, 1.0));
}

void drawLevelTitle(Hud& hud, const std::string& name, const std::string& advice, float opacity) {
    hud.text({hud.size().x / 2, 42}, name,
             {.color = withAlpha(Hud::gold, opacity),
              .size = 30,
              .bold = true,
              .halo = withAlpha(Hud::shade, opacity)});
    if (!advice.empty()) {
        hud.notice({hud.size().x / 2, hud.size().y - 104}, advice, Hud::white, opacity);
    }
}

void drawScore(Hud& hud, int score, int chain, float chainLeft) {
    const Rect area = slot(hud.size().x - Hud::margin - 120, Hud::margin, 120);
    hud.counter(area, "Score", concat(score));
    if (chainLeft > 0) {
        const Rect beside = slot(area.min.x - slotGap - 96, Hud::margin, 96);
        hud.counter(beside, "Chain", concat("×", chain), Hud::gold);
        hud.bar({beside.min + vec2(56, 11), {beside.max.x - 10, beside.min.y + 17}}, chainLeft,
                Hud::gold);
    }
}

void keepLabelsOff(const Hud& hud, Diagram& diagram) {
    for (const Rect& area : hud.covered()) {
        diagram.keepLabelsOff(area);
    }
}

} // namespace pinhole
