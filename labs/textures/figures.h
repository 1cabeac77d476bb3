#pragma once
// A function for each view, and the strokes that they share.

#include "labs/textures/painter.h"
#include "render/overlay.h"

namespace pinhole::textures {

void drawSurface(const Textures& lab, View& view, Painter& painter);
void drawLayout(const Textures& lab, View& view, Painter& painter);
void drawPicture(const Textures& lab, View& view, Painter& painter);
void drawTexels(const Textures& lab, View& view, Painter& painter);
void drawLayers(const Textures& lab, View& view, Painter& painter);
void drawCubeScene(const Textures& lab, View& view, Painter& painter);
void drawFaces(const Textures& lab, View& view, Painter& painter);

// What lies on a texture must show on any colour and in either theme, so it is dark on light.

inline constexpr Color markInk = rgb(0x1D2430);
inline constexpr Color markHalo = rgb(0xFFFFFF);
inline constexpr Color markAmber = rgb(0xF7B733);

/// An ink as the light theme has it.
Color onTexture(Ink ink);

/// A line through the points, with a halo.
void trace(Overlay& overlay, std::span<const vec2> points, Color color, float width = 2);

/// The point in question, filled with the colour that it looks up.
void pin(Overlay& overlay, vec2 at, const std::optional<vec3>& color, float radius = 7);

/// Words on a light plate.
void tag(Overlay& overlay, vec2 at, const std::string& text, vec2 anchor = vec2(0.5F),
         Color color = markInk);

Rect rectOf(const ViewArea& panel);

/// "512×256".
std::string sizeText(ivec2 size);

/// The texture as the lab's settings have it.
Skin skinOf(const Textures& lab);

} // namespace pinhole::textures
