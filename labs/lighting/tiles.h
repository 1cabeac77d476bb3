#pragma once
// The views that show the subject four times over, each time lit in another way.

#include "labs/lighting/lighting.h"

namespace pinhole::lighting {

struct Tile {
    std::string title;
    std::string key; ///< hovering it highlights the tile
    Setup setup;
    bool chosen = false;           ///< the scene uses it
    std::vector<Assignment> click; ///< chooses it

    // Logical pixels from the top left of the view.
    vec2 min{0};
    vec2 max{0};

    /// From the scene's eye, so that V is the same, but framing the subject in this tile.
    Camera camera;
};

/// None for a view of another sort.
std::vector<Tile> tilesOf(const LightingLab& lab, std::string_view view, vec2 size);

} // namespace pinhole::lighting
