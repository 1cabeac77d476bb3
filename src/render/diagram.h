#pragma once
// A textbook figure in 3D. Add things in any order, then draw:
//
//     Diagram diagram(view);
//     diagram.grid();
//     diagram.arrow(vec3(0), u, view.palette[Ink::Orange]);
//     diagram.label(u, "u", {.color = view.palette[Ink::Orange], .awayFrom = vec3(0)});
//     diagram.draw(pass);
//
// Positions are in world space; widths, radii and type sizes are in logical pixels.

#include "render/labels.h"
#include "render/lit.h"

namespace pinhole {

/// What becomes of a line or dot that is behind something solid.
enum class Occlusion { Hidden, Faint, Ignored };

struct GridStyle {
    float height = 0;
    float spacing = 1;
    float radius = 8; ///< at which it has faded away
    vec2 center{0};   ///< x and z
    float opacity = 1;
};

struct LabelStyle {
    std::optional<Color> color; ///< the theme's text colour, if not given
    float size = 18;
    bool bold = false;
    std::optional<vec3> awayFrom; ///< the label prefers the side of its point opposite to this
    float gap = 12;
};

class Diagram {
public:
    explicit Diagram(View& view) : Diagram(view, view.camera) {}
    Diagram(View& view, const Camera& camera);

    void grid(const GridStyle& style = {});

    /// Lettered axes from -`length` to `length`.
    void axes(float length);

    /// From now on, arrows and opaque solids cast shadows on level ground at this height.
    void castShadows(std::optional<float> groundHeight) { groundHeight_ = groundHeight; }

    void line(vec3 a, vec3 b, Stroke stroke, Occlusion occlusion = Occlusion::Hidden);
    void polyline(std::span<const vec3> points, Stroke stroke,
                  Occlusion occlusion = Occlusion::Hidden);
    void dot(vec3 position, Color color, float radius = 5,
             Occlusion occlusion = Occlusion::Ignored);

    /// Convex and unlit, and meant to be see-through. It is outlined if `edge` has a width.
    void polygon(std::span<const vec3> corners, Color fill, Stroke edge = {.width = 0});

    /// From center + `start`, counter-clockwise about the unit vector `axis`. Returns its middle.
    vec3 arc(vec3 center, vec3 start, vec3 axis, float degrees, Stroke stroke,
             bool arrowhead = false);

    /// A solid shaft, `width` thick, with a cone for a head.
    void arrow(vec3 from, vec3 to, Color color, float width = 6);

    // The mesh or model must live until draw().
    void solid(std::string label, const gpu::Mesh& mesh, const mat4& worldFromModel,
               const Surface& surface);
    void model(std::string label, const Model& model, const mat4& worldFromModel,
               const Surface& surface = {});

    /// Labels added earlier get the better places.
    void label(vec3 position, std::string text, const LabelStyle& style = {});

    /// As Overlay::caption, and labels keep clear of it.
    void caption(const std::string& title, const std::string& detail = "");

    /// For flat drawing on top of the figure.
    Overlay& overlay() { return overlay_; }
    void keepLabelsOff(Rect area) { layout_.reserve(area); }

    /// Opaque solids, shadows, lines and polygons, see-through solids, then labels.
    void draw(gpu::Pass& pass);

private:
    struct Solid {
        std::string label;
        const gpu::Mesh* mesh;
        const Model* model;
        mat4 worldFromModel;
        Surface surface;
        std::optional<float> groundHeight;
    };

    struct Label {
        vec3 position;
        std::string text;
        LabelStyle style;
    };

    [[nodiscard]] vec3 toScreen(vec4 clip) const;
    void segment(ShapeBatch& batch, vec3 a, vec3 b, Stroke stroke, Color colorAtB, bool roundEnds);
    void steerLabelsOff(vec3 a, vec3 b);
    void drawSolids(gpu::Pass& pass, bool opaque);
    void drawLabels();

    View& view_;
    Camera camera_;
    mat4 clipFromWorld_;
    std::optional<float> groundHeight_;
    std::vector<Solid> solids_;
    std::vector<Label> labels_;
    std::vector<Label> axisLabels_;
    ShapeBatch tested_;
    ShapeBatch untested_;
    Overlay overlay_;
    LabelLayout layout_;
};

} // namespace pinhole
