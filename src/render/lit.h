#pragma once
// Lit meshes, and their shadows on level ground.

#include "geometry/model.h"
#include "render/renderer.h"

namespace pinhole {

/// Lights are linear; the fog's colour is sRGB, to match a background.
struct Lighting {
    vec3 towardSun = glm::normalize(vec3(-0.25F, 1, 0.4F));
    vec3 sun{0.62F, 0.6F, 0.56F};
    vec3 sky{0.5F, 0.52F, 0.56F};
    vec3 ground{0.24F, 0.23F, 0.22F};
    Color fog{1};
    float fogDensity = 0; ///< 1 over the distance at which half the light is lost

    /// A lamp over the viewer's left shoulder, so that a figure is well lit from any side.
    static Lighting studio(const Camera& camera);
};

struct Surface {
    /// Multiplies the vertex colours and the texture. With alpha below 1 it is blended, and does
    /// not hide what is drawn later.
    Color color{1};
    const gpu::Texture* texture = nullptr;
    vec4 uvTransform{1, 1, 0, 0}; ///< scale in xy, then offset in zw
    float gloss = 0.15F;
    float glow = 0; ///< at 1 it shows its own colour whatever the light
    gpu::Cull cull = gpu::Cull::None;
    std::optional<mat3> normalFromModel; ///< in place of the right one, normalMatrix()
};

class LitPainter {
public:
    LitPainter(View& view, gpu::Pass& pass, const Camera& camera, const Lighting& lighting);

    /// `mesh` comes from uploadMesh().
    void mesh(const std::string& label, const gpu::Mesh& mesh, const mat4& worldFromModel,
              const Surface& surface);

    /// Each part in its own material, times `surface.color`. A part that has no colour of any sort
    /// takes `plain`, or else the theme's.
    void model(const std::string& label, const Model& model, const mat4& worldFromModel,
               const Surface& surface = {}, std::optional<Color> plain = {});

    /// The mesh flattened along the sun's rays. Draw it after the ground, if there is one.
    void shadow(const gpu::Mesh& mesh, const mat4& worldFromModel, float groundHeight, Color color,
                gpu::Cull cull = gpu::Cull::None);

private:
    void draw(const std::string& label, const gpu::Mesh& mesh, const mat4& worldFromModel,
              const Surface& surface, uint32_t first, uint32_t count);

    View& view_;
    gpu::Pass& pass_;
    mat4 clipFromWorld_;
    vec3 eye_;
    Lighting lighting_;
};

} // namespace pinhole
