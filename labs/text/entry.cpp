#include "labs/text/entry.h"

#include "labs/text/renderer.h"

namespace pinhole::text {

Entry entry() {
    return {
        .id = "text",
        .title = "Text",
        .summary = "GL has no letters. See how quads and one texture make them, at any size.",
        .keywords = "font glyph atlas baseline advance kerning bitmap signed distance field sdf "
                    "bmfont unicode utf-8 label",
        .simulation = std::make_unique<TextLab>,
        .renderer = std::make_unique<TextRenderer>,
        .sources = {"src/geometry/glyph_raster.cpp", "src/geometry/shelf_packer.cpp",
                    "src/render/glyph_atlas.cpp", "src/render/shape_batch.cpp",
                    "shaders/glyph.frag", "src/core/bmfont_writer.cpp"},
        .related = {"cannon"},
        .thumbnail = {{"topic", "kerning"}, {"text", "Type Ωж"}, {"font.size", 96.0}},
        .opens = Font::kind,
    };
}

} // namespace pinhole::text
