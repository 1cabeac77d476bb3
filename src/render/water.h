#pragma once
// Water with reflection, refraction, ripples, glints and waves, from above or below. A frame is
//
//     textures.drawReflection(view, mirror::reflectionView(camera, surface), 0.5F, sky, drawWorld);
//     textures.drawRefraction(view, mirror::refractionView(camera, surface), 1, deep, drawWorld);
//     gpu::Pass pass = view.clearedPass("scene");
//     drawWorld(pass, {.camera = camera});
//     water.draw(view, pass, mesh, worldFromModel, textures, {.camera = camera, .seconds = now});
//
// `drawWorld` writes gl_ClipDistance from HalfView::keep, and culls as cullFor() says. With the eye
// under water, it also dims the scene and the reflection with shaders/absorption.glsl.

#include "geometry/mirror.h"
#include "geometry/water_look.h"
#include "geometry/waves.h"
#include "render/renderer.h"

namespace pinhole {

/// The side to cull, so that back faces go.
inline gpu::Cull cullFor(const mirror::HalfView& half) {
    return half.clockwise ? gpu::Cull::Front : gpu::Cull::Back;
}

/// The two pictures that the surface of one view mixes.
class WaterTextures {
public:
    using DrawWorld = std::function<void(gpu::Pass&, const mirror::HalfView&)>;

    // Each is a pass of its own. `scale` is the texture's size over the view's.
    void drawReflection(View& view, const mirror::HalfView& half, float scale, Color clear,
                        const DrawWorld& drawWorld);
    void drawRefraction(View& view, const mirror::HalfView& half, float scale, Color clear,
                        const DrawWorld& drawWorld);

    // As last drawn.
    gpu::Target& reflection() { return reflection_.value(); }
    gpu::Target& refraction() { return refraction_.value(); }

private:
    std::optional<gpu::Target> reflection_;
    std::optional<gpu::Target> refraction_;
};

/// The water in one picture.
struct WaterScene {
    Camera camera; ///< with a perspective projection
    float level = 0;
    WaterLook look;
    std::span<const Wave> waves; ///< at most maxWaves
    vec3 towardSun = yAxis;
    vec3 sunLight{1}; ///< linear
    double seconds = 0;

    /// Where x = z = 0 really is, for a world that is drawn relative to its camera.
    dvec2 origin{0};
};

class WaterSurface {
public:
    WaterSurface();

    /// The mesh's first attribute is the position of the water at rest. The surface is opaque
    /// and dear to shade, so draw it after the land that hides part of it.
    void draw(View& view, gpu::Pass& pass, const gpu::Mesh& mesh, const mat4& worldFromModel,
              WaterTextures& textures, const WaterScene& scene) const;

    // For a program of one's own that includes shaders/water.glsl or shaders/waves.glsl.
    [[nodiscard]] std::vector<gpu::Uniform>
    shadingUniforms(const View& view, WaterTextures& textures, const WaterScene& scene) const;
    [[nodiscard]] static std::string shadingDefines(const WaterLook& look);
    [[nodiscard]] static std::vector<gpu::Uniform> waveUniforms(const WaterScene& scene);

    [[nodiscard]] const gpu::Texture& offsetMap() const { return offsetMap_; }
    [[nodiscard]] const gpu::Texture& normalMap() const { return normalMap_; }

private:
    gpu::Texture offsetMap_;
    gpu::Texture normalMap_;
};

} // namespace pinhole
