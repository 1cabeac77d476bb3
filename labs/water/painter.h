#pragma once
// The passes that draw the lake.

#include "labs/water/water_lab.h"
#include "render/sky.h"
#include "render/water.h"

namespace pinhole::water {

/// How one pass draws everything but the water.
struct SceneryPass {
    mirror::HalfView half;
    bool submerged = false;               ///< the light comes through water
    std::optional<mirror::Plane> cutaway; ///< for an onlooker, who sees no mountains or haze either
    float opacity = 1;
};

class Painter {
public:
    Painter();

    // Each draws its texture for this view, and returns it.
    const gpu::Texture& reflection(const WaterLab& lab, View& view);
    const gpu::Texture& refraction(const WaterLab& lab, View& view);

    /// The whole lake as the eye sees it. Returns the last pass, to draw more into.
    gpu::Pass scene(const WaterLab& lab, View& view);

    void scenery(const WaterLab& lab, View& view, gpu::Pass& pass, const SceneryPass& how) const;

    [[nodiscard]] const WaterSurface& surface() const { return surface_; }

private:
    void sky(const WaterLab& lab, View& view, gpu::Pass& pass, const Camera& camera);
    void flatWater(const WaterLab& lab, View& view, gpu::Pass& pass, const gpu::State& state,
                   Color color);
    const gpu::Mesh& waterMesh(const WaterLab& lab);
    WaterTextures& texturesOf(const View& view) { return textures_[std::string(view.key)]; }

    gpu::Mesh ground_;
    gpu::Mesh mountains_;
    gpu::Mesh ashore_;
    gpu::Mesh awash_;
    gpu::Mesh plinth_;
    gpu::Mesh cork_;
    Sky sky_;

    WaterSurface surface_;
    std::map<std::string, WaterTextures> textures_; ///< by view, since their sizes may differ
    std::optional<gpu::Mesh> water_;
    ivec2 waterCells_{0};
};

/// What the scene is cleared to while the water is blended. Nobody takes it for water.
inline constexpr Color clearMagenta = rgb(0xFF00C8);

/// The time to draw, which may lie between two ticks.
double secondsShown(const WaterLab& lab, const View& view);

} // namespace pinhole::water
