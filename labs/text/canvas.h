#pragma once

#include "labs/text/framing.h"
#include "render/overlay.h"

#include <list>

namespace pinhole::text {

/// The pages that were drawn lately, as textures.
class PageTextures {
public:
    const gpu::Texture& of(const std::shared_ptr<const BitmapFont>& font, int page,
                           gpu::Filter filter);

    /// Call it between pictures.
    void trim();

private:
    struct Page {
        std::shared_ptr<const BitmapFont> font;
        int number;
        int idlePictures;
        gpu::Texture texture;
    };

    std::list<Page> pages_;
};

/// A flat figure in three layers. The letters go through ShapeBatch, as every label does.
class Canvas {
public:
    Canvas(const TextLab& subject, View& target, PageTextures& textures)
        : lab(subject), view(target), palette(target.palette), under(target), over(target),
          letters_(target), textures_(textures) {}

    /// Letters as the settings would have them drawn.
    void write(const Typeset& typeset, std::span<const Letter> letters, Lens lens, Color color);

    /// Boxes of a page, each texel as it is stored.
    void copy(const Typeset& typeset, int page, std::span<const PlacedGlyph> quads, Lens lens,
              Color color, gpu::Filter filter);

    /// Legible on anything.
    Rect label(vec2 position, const std::string& words, Color color, vec2 anchor = vec2(0.5F),
               float size = 16);

    void baseline(Lens lens);
    void caption(const std::string& title, const std::string& detail);

    /// Whether the mouse is over this setting or read-out in a panel.
    [[nodiscard]] bool highlights(std::string_view part) const {
        return view.highlight.ends_with(part);
    }

    void draw();

    const TextLab& lab;
    View& view;
    const Palette& palette;
    Overlay under;
    Overlay over;

private:
    ShapeBatch letters_;
    PageTextures& textures_;
};

inline Rect rectOf(ivec2 corner, ivec2 size, Lens lens) {
    return {lens.toView(corner), lens.toView(corner + size)};
}

/// The quad that shows a box where it is on its page.
inline PlacedGlyph inPlace(ivec2 corner, ivec2 size) {
    return {corner, size, corner};
}

// One for each view.
void drawLine(Canvas& canvas);
void drawAtlas(Canvas& canvas);
void drawMetrics(Canvas& canvas);
void drawTexels(Canvas& canvas);
void drawMagnified(Canvas& canvas, const Typeset& typeset);

} // namespace pinhole::text
