#pragma once

#include "gpu/gpu.h"

#include <map>
#include <unordered_map>

namespace pinhole {

struct Font {
    int pixels = 16;
    bool bold = false;
};

/// A letter's quad, in whole pixels.
struct PlacedGlyph {
    ivec2 corner; ///< the top left, from the start of the baseline, with y down
    ivec2 size;
    ivec2 atlasCorner;
};

struct TextLine {
    std::vector<PlacedGlyph> glyphs;
    float width = 0;
    float capHeight = 0;
};

/// Qt shapes the text and supplies outlines. Each letter is rasterised at the size it is shown,
/// which keeps it crisp at any scale, and packed into shelves on one texture.
class GlyphAtlas {
public:
    GlyphAtlas();

    /// The result stays valid until trim().
    const TextLine& line(const std::string& text, Font font);

    /// Starts afresh if the atlas is nearly full. Call it between pictures.
    void trim();

    /// Uploads whatever is new.
    const gpu::Texture& texture();

private:
    ivec2 reserve(ivec2 size);

    Image image_;
    std::optional<gpu::Texture> texture_;
    std::vector<std::pair<ivec2, Image>> pending_;
    ivec2 cursor_{0};
    int shelfHeight_ = 0;
    std::map<std::string, PlacedGlyph> glyphs_;
    std::unordered_map<std::string, TextLine> lines_;
};

} // namespace pinhole
