#include "labs/text/text_lab.h"

namespace pinhole::text {

void TextLab::declare(Schema& schema) {
    declareSettings(schema);
    declareReadouts(schema);
    schema.output(
        {.field = {.key = "bmfont",
                   .label = "Export as BMFont",
                   .help = "Writes the atlas as a .fnt text file, with a PNG for each page."},
         .extension = "fnt",
         .make = [this](const std::string& stem) { return exported(stem); }});
    schema.view({.key = "line", .label = "Line", .help = "The text, as a quad for each letter."});
    schema.view(
        {.key = "atlas", .label = "Atlas", .help = "The page that holds the selected letter."});
    schema.view({.key = "metrics",
                 .label = "Metrics",
                 .help = "The selected glyph's box, offset and advance."});
    schema.view({.key = "bitmap",
                 .label = "Bitmap",
                 .help = "The text magnified, from an atlas of coverage."});
    schema.view({.key = "texels",
                 .label = "Texels",
                 .help = "The selected letter in the atlas, close up."});
    schema.view({.key = "field",
                 .label = "Distance field",
                 .help = "The text magnified, from an atlas of distances."});
}

void TextLab::declareSettings(Schema& schema) {
    schema.setting(topic, {.key = "topic",
                           .label = "Topic",
                           .help = "What the pictures and the formulas show.",
                           .choices = {"quads", "coverage", "packing", "metrics", "pen", "kerning",
                                       "encoding", "bleeding", "magnifying", "distance"}});
    schema.setting(text,
                   {.key = "text", .label = "Text", .help = "One line of up to 80 characters."});
    schema.setting(letter, {.key = "letter",
                            .label = "Letter",
                            .help = "The selected letter, counted from 1. A click selects one too.",
                            .range = {1, 4 * maxCharacters},
                            .slider = Range{1, 20},
                            .step = 1,
                            .eases = false});
    schema.setting(font, {.key = "font",
                          .label = "Font",
                          .help = "An installed typeface, or a BMFont text file (.fnt)."});
    schema.setting(size, {.key = "font.size",
                          .label = "Em in atlas",
                          .help = "Texels to the em. A BMFont file keeps its own size.",
                          .unit = "texels",
                          .range = {8, 128},
                          .step = 1,
                          .eases = false});
    schema.setting(
        holds,
        {.key = "atlas.holds",
         .label = "Texels hold",
         .help = "How much of a texel the letter covers, or how far the texel is from the outline.",
         .choices = {"coverage", "distance"}});
    schema.setting(charset,
                   {.key = "atlas.characters",
                    .label = "Characters",
                    .help = "The text's own; those and ASCII; or all of Latin, Greek and Cyrillic.",
                    .choices = {"text", "ascii", "european"}});
    schema.setting(
        order,
        {.key = "atlas.order",
         .label = "Order",
         .help =
             "As the letters are first needed, which is how labels are packed, or tallest first.",
         .choices = {"arrival", "height"}});
    schema.setting(padding,
                   {.key = "atlas.padding",
                    .label = "Padding",
                    .help = "Empty texels round each letter. With none, neighbours bleed into it.",
                    .unit = "texels",
                    .range = {0, 8},
                    .step = 1,
                    .eases = false});
    schema.setting(spread, {.key = "field.spread",
                            .label = "Spread",
                            .help = "How far from the outline a distance field goes on counting.",
                            .unit = "texels",
                            .range = {1, 12},
                            .step = 1,
                            .eases = false});
    schema.setting(weight, {.key = "field.weight",
                            .label = "Weight",
                            .help = "Moves a distance field's edge out or in.",
                            .unit = "texels",
                            .range = {-3, 3},
                            .step = 0.05});
    schema.setting(
        halo,
        {.key = "field.halo",
         .label = "Halo",
         .help = "Draws a distance field once more behind, with its edge this much farther out.",
         .unit = "texels",
         .range = {0, 8}});
    schema.setting(filter, {.key = "filter",
                            .label = "Filter",
                            .help = "A pixel takes the nearest texel, or a blend of four.",
                            .choices = {"nearest", "linear"}});
    schema.setting(
        screenSize,
        {.key = "screen.size",
         .label = "Em on screen",
         .help = "Pixels to the em in the two magnified views. The wheel changes it too.",
         .unit = "px",
         .range = {8, 4000},
         .slider = Range{8, 1200},
         .step = 1,
         .decimals = 0});
    schema.setting(
        pan, {.key = "screen.pan",
              .label = "Pan",
              .help = "From the selected letter to the middle of the magnified views, in ems.",
              .range = {-100, 100},
              .viewing = true});
    schema.setting(
        usesOffsets,
        {.key = "use.offsets",
         .label = "Use the offsets",
         .help = "Turn it off to put the corner of each quad at the pen, a classic mistake.",
         .ink = inkOfOffset});
    schema.setting(usesKerning, {.key = "use.kerning",
                                 .label = "Use kerning",
                                 .help = "Turn it off to space letters by their advances alone.",
                                 .ink = inkOfKerning});
    schema.setting(usesUtf8,
                   {.key = "use.utf8",
                    .label = "Decode UTF-8",
                    .help = "Turn it off to take each byte for a character, a classic mistake."});
    schema.setting(usesBlending,
                   {.key = "use.blending",
                    .label = "Blend",
                    .help = "Turn it off to draw the quads without blending, a classic mistake."});
    schema.setting(showsQuads, {.key = "show.quads",
                                .label = "Outline the quads",
                                .help = "Draws the edges of each quad in the line."});
    schema.setting(
        offsetNudge,
        {.key = "nudge.offset",
         .label = "Offset +",
         .help = "Added to the selected glyph's offset. Dragging its box changes it too.",
         .range = {-200, 200},
         .step = 1,
         .ink = inkOfOffset});
    schema.setting(
        advanceNudge,
        {.key = "nudge.advance",
         .label = "Advance +",
         .help = "Added to the selected glyph's advance. Dragging the next pen changes it too.",
         .range = {-200, 200},
         .slider = Range{-60, 60},
         .step = 1,
         .ink = inkOfAdvance});
    schema.setting(
        kerningNudge,
        {.key = "nudge.kerning",
         .label = "Kerning +",
         .help =
             "Added to the kerning before the selected letter. Dragging the letter changes it too.",
         .range = {-200, 200},
         .slider = Range{-60, 60},
         .step = 1,
         .ink = inkOfKerning});
    schema.setting(packingStep, {.key = "packing.step",
                                 .label = "Packing",
                                 .help = "How many glyphs have been packed.",
                                 .range = {0, lastStep},
                                 .step = 1,
                                 .timeline = true,
                                 .eases = false});
    schema.setting(penStep, {.key = "pen.step",
                             .label = "Pen",
                             .help = "How far the pen's loop has run. A letter takes three steps.",
                             .range = {0, lastStep},
                             .step = 1,
                             .timeline = true,
                             .eases = false});
    schema.setting(hoveredCode, {.key = "hover.code",
                                 .label = "Hovered glyph",
                                 .help = "The code point of the glyph under the mouse, or -1.",
                                 .range = {-1, 0x10FFFF},
                                 .hidden = true,
                                 .eases = false,
                                 .viewing = true});
    schema.setting(hoveredTexel, {.key = "hover.texel",
                                  .label = "Hovered texel",
                                  .help = "The texel under the mouse, or -1, -1.",
                                  .range = {-1, 4096},
                                  .hidden = true,
                                  .eases = false,
                                  .viewing = true});
    schema.setting(grab, {.key = "grab",
                          .label = "Grabbed",
                          .help = "What the mouse is dragging.",
                          .choices = {"nothing", "offset", "advance", "kerning"},
                          .hidden = true,
                          .viewing = true});
    schema.setting(grabbedAt, {.key = "grab.at",
                               .label = "Grabbed at",
                               .help = "Where the mouse would be with no nudge, in texels.",
                               .hidden = true,
                               .eases = false,
                               .viewing = true});
}

void TextLab::declareReadouts(Schema& schema) {
    schema.readout(fontName,
                   {.key = "font.name", .label = "Typeface", .help = "The font's own name."});
    schema.readout(pairCount, {.key = "font.pairs",
                               .label = "Kerned pairs",
                               .help = "How many pairs of the atlas's glyphs have kerning.",
                               .ink = inkOfKerning});
    schema.readout(
        byteCount,
        {.key = "text.bytes", .label = "Bytes", .help = "The length of the text in UTF-8."});
    schema.readout(characterCount, {.key = "text.characters",
                                    .label = "Characters",
                                    .help = "How many the bytes were taken for."});
    schema.readout(missingCount, {.key = "text.missing",
                                  .label = "Missing",
                                  .help = "How many of the characters the font lacks."});
    schema.readout(
        quadCount,
        {.key = "text.quads", .label = "Quads", .help = "One for each character that has a box."});
    schema.readout(
        atlas.line.width,
        {.key = "text.width", .label = "Width", .help = "Where the pen ends.", .unit = "texels"});
    schema.readout(
        glyph.code,
        {.key = "glyph.code",
         .label = "Code point",
         .help = "Of the selected letter. Each glyph read-out is undefined if there is no text."});
    schema.readout(glyph.previous,
                   {.key = "glyph.previous",
                    .label = "Letter before",
                    .help = "The code point before the selected letter, if there is one."});
    schema.readout(glyph.size, {.key = "glyph.size",
                                .label = "Box",
                                .help = "The width and height of its box.",
                                .unit = "texels"});
    schema.readout(glyph.corner, {.key = "glyph.corner",
                                  .label = "In the atlas",
                                  .help = "The top left corner of its box on the page.",
                                  .unit = "texels"});
    schema.readout(glyph.uv,
                   {.key = "glyph.uv",
                    .label = "Texture coordinates",
                    .help = "u and v at the top left of its quad, then at the bottom right.",
                    .decimals = 3});
    schema.readout(glyph.offset, {.key = "glyph.offset",
                                  .label = "Offset",
                                  .help = "From the pen to the top left of its quad, with y down.",
                                  .unit = "texels",
                                  .ink = inkOfOffset});
    schema.readout(glyph.advance, {.key = "glyph.advance",
                                   .label = "Advance",
                                   .help = "How far it moves the pen.",
                                   .unit = "texels",
                                   .ink = inkOfAdvance});
    schema.readout(glyph.kerning, {.key = "glyph.kerning",
                                   .label = "Kerning",
                                   .help = "Between it and the letter before.",
                                   .unit = "texels",
                                   .ink = inkOfKerning});
    schema.readout(glyph.pen, {.key = "glyph.pen",
                               .label = "Pen",
                               .help = "Where the pen stands as it is drawn.",
                               .unit = "texels"});
    schema.readout(glyph.drop,
                   {.key = "glyph.drop",
                    .label = "Below the baseline",
                    .help = "The part of its box that hangs there. Undefined for a space.",
                    .unit = "%",
                    .decimals = 0});
    schema.readout(glyphCount,
                   {.key = "atlas.glyphs", .label = "Glyphs", .help = "How many the atlas holds."});
    schema.readout(pageSize, {.key = "atlas.size",
                              .label = "Page",
                              .help = "The width and height of the atlas's first page.",
                              .unit = "texels"});
    schema.readout(atlasBytes, {.key = "atlas.bytes",
                                .label = "Memory",
                                .help = "Of all its pages, at one byte to a texel.",
                                .unit = "bytes"});
    schema.readout(filled, {.key = "atlas.filled",
                            .label = "Filled",
                            .help = "The area of the boxes, as a part of the pages.",
                            .unit = "%",
                            .decimals = 0});
    schema.readout(bleed, {.key = "bitmap.bleed",
                           .label = "Bleeding texels",
                           .help = "Texels with ink that touch the bitmap's boxes from outside.",
                           .ink = Ink::Bad});
    schema.readout(reach,
                   {.key = "field.reach",
                    .label = "Weight + halo",
                    .help = "How far from the outline the shader needs to know the distance.",
                    .unit = "texels"});
    schema.readout(magnification, {.key = "screen.magnification",
                                   .label = "Magnification",
                                   .help = "Pixels to a texel in the two magnified views.",
                                   .decimals = 1});
}

} // namespace pinhole::text
