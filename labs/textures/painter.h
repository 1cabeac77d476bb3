#pragma once
// The lab's meshes and textures on the GPU, and the draws that use them.

#include "labs/textures/textures.h"
#include "render/renderer.h"

#include <list>

namespace pinhole::textures {

/// Triangles, and where they go.
struct Piece {
    std::string label;
    const gpu::Mesh& mesh;
    mat4 clipFromModel{1};
    vec4 uvTransform{1, 1, 0, 0}; ///< scale in xy, then offset in zw
    bool unfolded = false;        ///< drawn in uv space
    gpu::State state{.depthTest = gpu::DepthTest::Off};
};

struct Skin {
    const MipChain& chain;
    Sampler sampler;
    bool driverAnisotropy = false;
    vec3 towardLamp{0}; ///< zero for no shading
    Color veil{0};      ///< laid over it, to make it pale

    struct Detail {
        const MipChain& chain;
        Sampler sampler;
        float scale = 1;
        float gain = 1;
        int fromColumn = 0;
    };
    std::optional<Detail> detail;
};

/// With more triangles than this, their edges would hide the texture.
inline constexpr size_t mostWiredTriangles = 20000;

/// Whether anisotropic filtering is left to the driver, and not done by the shader.
bool driverFilters(const gpu::DeviceInfo& device, bool wanted);

class Painter {
public:
    Painter();

    /// A rectangle of the view, showing this part of uv space.
    [[nodiscard]] Piece patch(const View& view, std::string label, const ViewArea& panel,
                              const UvBox& window = {}) const;

    /// From 0 to 1 in x and y, and in u and v.
    [[nodiscard]] const gpu::Mesh& square() const { return square_; }

    // Their normals are the directions to look up.
    [[nodiscard]] const gpu::Mesh& box() const { return box_; }
    [[nodiscard]] const gpu::Mesh& cross() const { return cross_; }

    const gpu::Mesh& triangles(const Textures& lab);

    /// Of every triangle or, for a heavy model, of the islands alone.
    const gpu::Mesh& edges(const Textures& lab);

    void textured(View& view, gpu::Pass& pass, const Piece& piece, const Skin& skin);
    void texels(View& view, gpu::Pass& pass, const Piece& piece, const MipChain& chain, Wrap wrap,
                int level);

    /// With `mirrorEye`, the piece is a mirror seen from there.
    void cubeMapped(View& view, gpu::Pass& pass, const Piece& piece, const CubeMap& cube,
                    std::optional<vec3> mirrorEye = {});

    static void flat(View& view, gpu::Pass& pass, const Piece& piece, Color color);

    /// A target of this size, to be drawn into and then enlarged.
    gpu::Target& picture(ivec2 pixels);
    void enlarge(View& view, gpu::Pass& pass, const ViewArea& panel);

private:
    struct Uploaded {
        uint64_t fingerprint;
        gpu::Texture texture;
    };

    const gpu::Texture& textureOf(const MipChain& chain, const Sampler& sampler, float anisotropy);
    void uploadLayout(const Textures& lab);

    gpu::Mesh square_;
    gpu::Mesh box_;
    gpu::Mesh cross_;
    uint64_t layoutKey_ = 0;
    std::optional<gpu::Mesh> triangles_;
    std::optional<gpu::Mesh> edges_;
    std::list<Uploaded> textures_; ///< the latest first
    std::optional<Uploaded> cube_;
    std::optional<gpu::Target> picture_;
};

} // namespace pinhole::textures
