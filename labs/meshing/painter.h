#pragma once
// Draws quads from packed vertices, and keeps them on the GPU while they stay the same.

#include "labs/meshing/meshing.h"
#include "render/renderer.h"

namespace pinhole::meshing {

struct QuadStyle {
    mat4 clipFromGrid{1};
    Color tint{0};             ///< its alpha is how much of it replaces the blocks' colours
    std::optional<Color> back; ///< of faces seen from behind; without it they are culled
    Edges edges = Edges::Quads;
    float darkening = darkeningPerLevel;
    float opacity = 1;
    vec4 cutPlane{0, 0, 0, 1}; ///< what lies on its negative side is cut away
    std::optional<ivec4> scissor;
};

class QuadPainter {
public:
    /// The mesh of this name. `quads` is asked only if the version, or `flip`, has changed.
    const gpu::Mesh& mesh(const std::string& name, uint64_t version, bool flip,
                          const std::function<std::vector<voxel::Quad>()>& quads);

    void useColors(const voxel::BlockColors& colors);

    void draw(View& view, gpu::Pass& pass, const gpu::Mesh& mesh, const QuadStyle& style) const;

    /// On the plane y = 0 of the grid.
    static void drawShadow(View& view, gpu::Pass& pass, const gpu::Mesh& mesh,
                           const QuadStyle& style);

private:
    struct Kept {
        uint64_t version;
        bool flip;
        gpu::Mesh mesh;
    };

    std::map<std::string, Kept> meshes_;
    voxel::BlockColors colors_{};
    std::optional<gpu::Texture> colorTexture_;
};

} // namespace pinhole::meshing
