#pragma once
// AngelCode's BMFont format, as text: a line for each glyph, and images for the pages.

#include "core/error.h"
#include "core/font.h"
#include "core/progress.h"

namespace pinhole {

inline constexpr int maxFontPages = 64;
inline constexpr int64_t maxFontTexels = int64_t{8192} * 8192; ///< of all its pages together
inline constexpr int maxGlyphSide = 1024;

/// What the .fnt file says by itself.
struct BmfontDescription {
    struct Page {
        std::string file;
        Place place;
    };

    /// How a glyph is kept in its image.
    struct Source {
        int channels = 15; ///< 1 blue, 2 green, 4 red, 8 alpha
        int line = 0;
    };

    BitmapFont font; ///< without pages
    std::map<int, Page> pages;
    std::map<char32_t, Source> sources;
    ivec2 pageSize{0};
    bool packed = false;       ///< each channel holds other glyphs
    bool multichannel = false; ///< the distance is the median of red, green and blue
    std::vector<std::string> warnings;
};

/// Throws Error, naming the line.
BmfontDescription parseBmfont(std::string bytes, const std::string& path);

/// With its pages. Throws Error.
Font readBmfont(const AssetRequest& request, Progress& progress);

/// Whether the glyph's box lies on a page of this size.
bool fitsOnPage(const PlacedGlyph& quad, ivec2 pageSize);

uint64_t fingerprintOf(const BitmapFont& font);

} // namespace pinhole
