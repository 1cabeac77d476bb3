#pragma once

#include "core/glyph.h"
#include "geometry/shelf_packer.h"
#include "gpu/gpu.h"

#include <map>
#include <unordered_map>

namespace pinhole {

struct LabelType {
    int pixels = 16;
    bool bold = false;
};

struct TextLine {
    std::vector<PlacedGlyph> glyphs; ///< from the start of the baseline
    float width = 0;
    float capHeight = 0;
};

/// Qt shapes the text and supplies outlines. Each letter is rasterised at the size it is shown,
/// which keeps it crisp at any scale, and packed into shelves on one texture.
class GlyphAtlas {
public:
    GlyphAtlas();

    /// The result stays valid until trim().
    const TextLine& line(const std::string& text, LabelType type);

    /// Starts afresh if the atlas is nearly full. Call it between pictures.
    void trim();

    /// Uploads whatever is new.
    const gpu::Texture& texture();

private:
    /// Returns where it went.
    ivec2 store(Image letter);

    ShelfPacker packer_;
    Image image_;
    std::optional<gpu::Texture> texture_;
    std::vector<std::pair<ivec2, Image>> pending_;
    std::map<std::string, PlacedGlyph> glyphs_;
    std::unordered_map<std::string, TextLine> lines_;
};

} // namespace pinhole
