#include "core/bmfont_writer.h"

#include "core/text.h"

namespace pinhole {

std::string bmfontText(const BitmapFont& font, std::span<const std::string> pageFiles) {
    const std::string padding = join(std::vector(4, concat(font.padding)), ",");
    const ivec2 pageSize = font.pages.at(0).size;
    std::string text = concat(
        "info face=\"", replaceAll(font.name, "\"", "'"), "\" size=", font.size,
        " bold=0 italic=0 charset=\"\" unicode=1 stretchH=100 smooth=1 aa=1 padding=", padding,
        " spacing=0,0 outline=0\n");
    text += concat("common lineHeight=", font.lineHeight, " base=", font.ascent,
                   " scaleW=", pageSize.x, " scaleH=", pageSize.y, " pages=", font.pages.size(),
                   " packed=0 alphaChnl=0 redChnl=4 greenChnl=4 blueChnl=4\n");
    for (size_t page = 0; page < pageFiles.size(); ++page) {
        text += concat("page id=", page, " file=\"", pageFiles[page], "\"\n");
    }
    text += concat("chars count=", font.glyphs.size(), "\n");
    for (const auto& [code, glyph] : font.glyphs) {
        const PlacedGlyph& quad = glyph.quad;
        // The format measures yoffset from the top of the line.
        text += concat("char id=", code, " x=", quad.atlasCorner.x, " y=", quad.atlasCorner.y,
                       " width=", quad.size.x, " height=", quad.size.y, " xoffset=", quad.corner.x,
                       " yoffset=", font.ascent + quad.corner.y, " xadvance=", glyph.advance,
                       " page=", glyph.page, " chnl=15\n");
    }
    text += concat("kernings count=", font.kerning.size(), "\n");
    for (const auto& [pair, amount] : font.kerning) {
        text +=
            concat("kerning first=", pair.first, " second=", pair.second, " amount=", amount, "\n");
    }
    // AngelCode defines no such line. It comes last, after all that a strict reader counts on.
    if (font.distanceRange > 0) {
        text += concat("distanceField fieldType=sdf distanceRange=", font.distanceRange, "\n");
    }
    return text;
}

Image bmfontPage(const GrayImage& page) {
    Image image(page.size);
    for (int y = 0; y < page.size.y; ++y) {
        for (int x = 0; x < page.size.x; ++x) {
            image.at(x, page.size.y - 1 - y) = {255, 255, 255, page.valueAt(x, y)};
        }
    }
    return image;
}

} // namespace pinhole
