#pragma once

#include "core/findings.h"
#include "core/simulation.h"
#include "gpu/gpu.h"

#include <map>

namespace pinhole {

class Toolbox;

/// How the window, or the command line, wants a view drawn.
struct ViewOptions {
    ivec2 pixels{1280, 720};
    float scale = 1; ///< pixels to a logical pixel, the unit of line widths and type sizes
    int samples = 4;
    Theme theme = Theme::Light;

    /// How far from the tick before to the present one to draw things that move, from 0 to 1.
    float blend = 1;

    std::string highlight;    ///< the key that the mouse is over, here or in a panel
    bool interactive = false; ///< false for an exported picture, which shows no handles
    std::string selected;     ///< the handle that shows its gizmo
    bool atRest =
        true; ///< false while things move, when a quick picture is worth more than a fine one
    float frameMilliseconds = 0; ///< of recent frames; 0 if unknown

    /// For each of a game's buttons, the key that the player has for it. Empty in an exported
    /// picture.
    std::map<std::string, std::string> keyNames;
    bool behindMenu = false; ///< a game's menu stands in front, so its display makes way
};

/// One picture in the making.
struct View : ViewOptions {
    std::string_view key;
    Camera camera; ///< the one that the schema gives this view, if any
    const Palette& palette;
    gpu::Device& device;
    gpu::Frame& frame;
    gpu::Target& target;
    Toolbox& toolbox;
    Findings& findings; ///< starts empty

    /// The middles of the grips that are drawn over it afterwards, for labels to keep off.
    std::vector<vec2> axisGrips;
    static constexpr float axisGripRadius = 9;

    /// In logical pixels.
    [[nodiscard]] vec2 size() const { return vec2(pixels) / scale; }
    [[nodiscard]] float aspect() const {
        return static_cast<float>(pixels.x) / static_cast<float>(pixels.y);
    }

    /// Begins a pass on the view's own target, cleared to the theme's background.
    gpu::Pass clearedPass(std::string name) {
        return frame.pass({.name = std::move(name), .target = target, .clear = palette.background});
    }
};

/// Draws a simulation and never changes it. It may keep caches, but the picture must depend only
/// on the simulation and the View. It is made, used and destroyed with the Device current.
class Renderer {
public:
    virtual ~Renderer() = default;
    virtual void draw(const Simulation& simulation, View& view) = 0;
};

/// A renderer for one class of simulation.
template <class Subject>
class RendererOf : public Renderer {
public:
    void draw(const Simulation& simulation, View& view) final {
        drawView(dynamic_cast<const Subject&>(simulation), view);
    }

private:
    virtual void drawView(const Subject& subject, View& view) = 0;
};

using RendererFactory = std::function<std::unique_ptr<Renderer>()>;

} // namespace pinhole
