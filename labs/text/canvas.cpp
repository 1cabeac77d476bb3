#include "labs/text/canvas.h"

namespace pinhole::text {

const gpu::Texture& PageTextures::of(const std::shared_ptr<const BitmapFont>& font, int page,
                                     gpu::Filter filter) {
    for (Page& known : pages_) {
        if (known.font == font && known.number == page &&
            known.texture.description().filter == filter) {
            known.idlePictures = 0;
            return known.texture;
        }
    }
    // The top row goes first, so v runs down the page as y does.
    const GrayImage& texels = font->pages[page];
    Image image(texels.size);
    std::ranges::transform(texels.texels, image.pixels.begin(),
                           [](uint8_t value) { return Pixel(value, 0, 0, 255); });
    const gpu::TextureDescription description{.label = "font page",
                                              .format = gpu::Format::R8,
                                              .filter = filter,
                                              .wrap = gpu::Wrap::Border};
    pages_.push_back({font, page, 0, gpu::Texture(description, image)});
    return pages_.back().texture;
}

void PageTextures::trim() {
    constexpr int maxIdlePictures = 8;
    pages_.remove_if([](Page& page) { return ++page.idlePictures > maxIdlePictures; });
}

void Canvas::write(const Typeset& typeset, std::span<const Letter> letters, Lens lens,
                   Color color) {
    const gpu::Filter filter =
        lab.filter == Filter::Linear ? gpu::Filter::Linear : gpu::Filter::Nearest;
    const auto layer = [&](Color ink, float grow) {
        for (const Letter& letter : letters) {
            if (letter.hasQuad()) {
                letters_.glyphs({&letter.quad, 1}, lens.origin * view.scale,
                                {.color = ink,
                                 .atlas = &textures_.of(typeset.font, letter.page, filter),
                                 .pixelsPerTexel = lens.zoom * view.scale,
                                 .distanceRange = typeset.font->distanceRange,
                                 .grow = grow,
                                 .blend = lab.usesBlending});
            }
        }
    };
    if (lab.halo > 0 && typeset.font->distanceRange > 0) {
        layer(withAlpha(glm::mix(palette[Ink::Teal], palette.background, 0.5F), color.a),
              lab.weight + lab.halo);
    }
    layer(color, lab.weight);
}

void Canvas::copy(const Typeset& typeset, int page, std::span<const PlacedGlyph> quads, Lens lens,
                  Color color, gpu::Filter filter) {
    letters_.glyphs(quads, lens.origin * view.scale,
                    {.color = color,
                     .atlas = &textures_.of(typeset.font, page, filter),
                     .pixelsPerTexel = lens.zoom * view.scale});
}

Rect Canvas::label(vec2 position, const std::string& words, Color color, vec2 anchor, float size) {
    return over.text(position, words,
                     {.color = color, .size = size, .anchor = anchor, .halo = palette.background});
}

void Canvas::baseline(Lens lens) {
    under.line({0, lens.origin.y}, {view.size().x, lens.origin.y},
               {.color = withAlpha(palette.grid, 0.7F), .width = 1.5F});
}

void Canvas::caption(const std::string& title, const std::string& detail) {
    over.fill({vec2(-1), {view.size().x + 1, captionHeight}}, palette.background);
    over.caption(title, detail);
}

void Canvas::draw() {
    gpu::Pass pass = view.clearedPass(std::string(view.key));
    under.draw(pass, "guides");
    letters_.draw(pass, "letters", gpu::DepthTest::Off);
    over.draw(pass, "annotations");
}

} // namespace pinhole::text
