#pragma once
// The lab's views, and what they share.

#include "labs/visibility/street_painter.h"
#include "render/diagram.h"

namespace pinhole::visibility {

void drawPlayerView(const VisibilityLab& lab, View& view, StreetPainter& streets);
void drawMethods(const VisibilityLab& lab, View& view, StreetPainter& streets);
void drawTimeline(const VisibilityLab& lab, View& view);

/// The town as plain blocks, tinted by what became of them.
class AboveFigure {
public:
    AboveFigure();
    void draw(const VisibilityLab& lab, View& view, const Outcome& outcome);

private:
    void follow(const town::Town& town);

    gpu::Mesh blocks_;
    std::vector<gpu::Run> runs_; ///< of each building
    uint64_t followed_ = 0;
};

/// The two views of baking, and the bake that they show.
class YardFigures {
public:
    YardFigures();
    void drawYard(const VisibilityLab& lab, View& view);
    void drawAtlas(const VisibilityLab& lab, View& view);

private:
    /// As far as the simulation says or, for an exported picture, to the end.
    void catchUp(const VisibilityLab& lab, const View& view);

    TownPainter painter_;
    gpu::Mesh ground_;
    std::optional<town::LightBaker> baker_;
    std::pair<uint64_t, int> baking_; ///< the version that it started as, and the round
};

/// A caption on a plate, for a view whose picture runs under it.
Rect drawHeading(Overlay& overlay, const View& view, const std::string& title,
                 const std::string& detail);

struct Swatch {
    Color color;
    std::string name;
};

/// Along the bottom of the view, in as many rows as they need.
void drawSwatches(Overlay& overlay, const View& view, std::span<const Swatch> swatches);

/// The box that the present step is about, the building under the cursor, and the corners that its
/// test looks at. `player` is the camera that culls.
void drawFocus(const VisibilityLab& lab, const View& view, const Camera& player, Diagram& diagram);

/// Whether the method goes by the corners of boxes, as Mistake::Corners makes it.
inline bool testsCorners(const VisibilityLab& lab) {
    return lab.mistake == Mistake::Corners && lab.method != culling::Method::Nothing;
}

/// The corners of the box in focus that a camera sees, which is all that Mistake::Corners asks.
int cornersInView(const VisibilityLab& lab, const Camera& player);

} // namespace pinhole::visibility
