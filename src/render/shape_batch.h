#pragma once

#include "render/glyph_atlas.h"
#include "render/renderer.h"

namespace pinhole {

/// Anti-aliased shapes and text, gathered into few draws. Overlay and Diagram stand on this.
/// A position is in logical pixels from the top left, with a depth from -1 to 1 as its z. Depth
/// after the divide is linear across the screen, so a projected line is still tested exactly.
class ShapeBatch {
public:
    struct Style {
        float radius = 0;   ///< of the corners
        float stroke = 0;   ///< the width of an outline; 0 fills the shape
        float dash = 0;     ///< the length of a dash
        float softness = 0; ///< how far the edge blurs
    };

    /// How quads take their letters from an atlas. Labels leave all but the colour as it is.
    struct GlyphStyle {
        Color color{0, 0, 0, 1};
        const gpu::Texture* atlas = nullptr; ///< the toolbox's, if null; it must live until draw()
        vec2 channels{1, 0};                 ///< how much to take of red and of green
        float pixelsPerTexel = 1;
        float distanceRange = 0; ///< as in BitmapFont
        float grow = 0;          ///< moves a distance field's edge out by this many texels
        bool blend = true;
    };

    explicit ShapeBatch(View& view) : view_(view) {}

    void box(vec3 center, vec2 halfSize, Color color, Style style);

    /// With a radius of 0 the ends are flat, and pieces of one line meet without overlap.
    void line(vec3 a, vec3 b, float width, Color colorAtA, Color colorAtB, Style style);

    /// Not anti-aliased, so that neighbours leave no seam.
    void triangle(vec3 a, vec3 b, vec3 c, Color color);

    /// `start` is the left end of the baseline.
    void text(const TextLine& line, vec2 start, Color color, Color halo);

    /// A quad for each letter. `origin` is in the target's own pixels.
    void glyphs(std::span<const PlacedGlyph> quads, vec2 origin, const GlyphStyle& style);

    /// Draws everything in the order it was added, and forgets it.
    void draw(gpu::Pass& pass, const std::string& label, gpu::DepthTest depthTest);

private:
    struct Vertex {
        vec3 position;
        vec4 box;
        vec4 style;
        Color color;
    };

    /// What changes the program, the texture or the state.
    struct Kind {
        bool glyphs = false;
        const gpu::Texture* atlas = nullptr;
        bool distance = false;
        bool blend = true;

        bool operator==(const Kind&) const = default;
    };

    /// Consecutive shapes of one kind.
    struct Run {
        Kind kind;
        uint32_t first;
    };

    [[nodiscard]] vec3 toPixels(vec3 position) const;
    [[nodiscard]] vec4 toPixels(Style style) const;
    void add(Kind kind, std::initializer_list<Vertex> strip);

    View& view_;
    std::vector<Vertex> vertices_;
    std::vector<uint32_t> indices_;
    std::vector<Run> runs_;
};

} // namespace pinhole
