#pragma once
// The lab's views, and what they share.

#include "labs/shadows/painter.h"
#include "render/overlay.h"

namespace pinhole::shadows {

/// The scene, the overview or the player's view.
void drawScene(const ShadowsLab& lab, View& view, Painter& painter);

void drawLightView(const ShadowsLab& lab, View& view, Painter& painter);
void drawMap(const ShadowsLab& lab, View& view, Painter& painter);
void drawSection(const ShadowsLab& lab, View& view);
void drawTaps(const ShadowsLab& lab, View& view);

// Light and shadow look the same in both themes.
inline constexpr Color sunshine = rgb(0xF7C548);
inline constexpr Color shade = rgb(0x566179);

/// `light` is the share that reaches the point.
Color colorOf(Verdict verdict, float light, const Palette& palette);

/// The verdict on the probe, in a few words.
std::string verdictText(const ShadowsLab& lab);

/// A plate for the caption of a view whose picture runs under it.
void backCaption(Overlay& overlay, const View& view, const std::string& title,
                 const std::string& detail);

/// A dot with a rim that stands out on anything.
void drawMarker(Overlay& overlay, const View& view, vec2 center, Ink ink);

struct LegendEntry {
    Color color;
    std::string name;
};

/// Swatches and their names, in a row along the bottom of the view.
void drawLegend(Overlay& overlay, const View& view, std::span<const LegendEntry> entries);

} // namespace pinhole::shadows
