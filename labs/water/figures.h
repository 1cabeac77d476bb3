#pragma once
// One function for each view, and the marks that they share.

#include "labs/water/painter.h"
#include "render/overlay.h"

namespace pinhole::water {

void drawScene(const WaterLab& lab, View& view, Painter& painter);
void drawOutside(const WaterLab& lab, View& view, const Painter& painter);
void drawTexture(const WaterLab& lab, View& view, Painter& painter);
void drawMaps(const WaterLab& lab, View& view, const WaterSurface& surface);
void drawFresnel(const WaterLab& lab, View& view);
void drawSection(const WaterLab& lab, View& view);

/// The probe looks the same in every view.
void markProbe(Overlay& overlay, const View& view, vec2 position);

/// Words on a plate, which keeps them legible over a picture. `anchor` is as in TextStyle.
void plate(Overlay& overlay, const View& view, vec2 position, const std::string& text, Ink ink,
           vec2 anchor = vec2(0));

} // namespace pinhole::water
