#pragma once
// One function for each sort of view, and the strokes that they share.

#include "labs/lighting/lighting.h"
#include "labs/lighting/painter.h"
#include "render/diagram.h"

namespace pinhole::lighting {

void drawScene(const LightingLab& lab, View& view, Painter& painter);
void drawTiles(const LightingLab& lab, View& view, Painter& painter);
void drawLobe(const LightingLab& lab, View& view);
void drawCloseUp(const LightingLab& lab, View& view);
void drawFalloff(const LightingLab& lab, View& view);
void drawMap(const LightingLab& lab, View& view);

/// One of N, L, V, R and H.
struct Arrow {
    std::string name;
    vec3 direction;
    Color color;
    float width; ///< thin if the formula does not use it, and thick while its numbers are hovered
};

/// R and H are left out while there is no specular term.
std::vector<Arrow> arrowsOf(const Directions& directions, const Setup& setup, const View& view);

std::string nameOf(Reflection reflection);

/// The probe, as a dot that shows on any colour.
void markProbe(Overlay& overlay, vec2 position, const View& view);

} // namespace pinhole::lighting
