#pragma once
// What the games' renderers decide alike: how much detail to draw, and how the display is laid out.

#include "core/game.h"
#include "render/hud.h"

namespace pinhole {

class Diagram;

/// Whether the game's quality is high, on this view's device.
bool wantsDetail(const Game& game, const View& view);

/// Whether the window shows a game whose clock has yet to start. Its title menu then stands in
/// front, and the head-up display waits.
inline bool awaitsPlay(const View& view, double seconds) {
    return view.interactive && seconds <= 0;
}

// Opacities.

/// Rises from 0 at `from`, and is back at 0 by `to`.
float fadeBetween(double time, double from, double to);

/// 1 from the start, and 0 by `lasting`.
float fadeOut(double age, double lasting);

// In HUD units.

inline constexpr float slotHeight = 56;
inline constexpr float slotGap = 8;

/// The room for a counter.
inline Rect slot(float left, float top, float width) {
    return {{left, top}, {left + width, top + slotHeight}};
}

/// A level's name at the very top, and its advice above the lower counters, clear of the play.
void drawLevelTitle(Hud& hud, const std::string& name, const std::string& advice, float opacity);

/// At the top right. The chain stands beside it while any share of its time is left.
void drawScore(Hud& hud, int score, int chain, float chainLeft);

/// Keeps the diagram's labels from under the display. Call it once the display is complete.
void keepLabelsOff(const Hud& hud, Diagram& diagram);

} // namespace pinhole
