#pragma once

#include "core/bitmap.h"
#include "render/glyph_atlas.h"
#include "render/gpu_mesh.h"

#include <list>

namespace pinhole {

/// The resources that all the views of one open lab share.
class Toolbox {
public:
    explicit Toolbox(gpu::Device& device);

    /// Uploaded on first use, and dropped once no picture has used it for a while.
    const GpuModel& model(const Model& model);

    /// A simplified copy of a heavy model, for its shadow or its ghost. Null for a light one.
    const gpu::Mesh* standIn(const Model& model);

    /// Kept as a model is. The description's size is not used.
    const gpu::Texture& texture(const Bitmap& bitmap, gpu::TextureDescription description);

    /// Frees what has gone out of use. The Stage calls it before each picture.
    void trim();

    GlyphAtlas atlas;
    gpu::Mesh shapes; ///< for ShapeBatch

    // As in geometry/shapes.h.
    gpu::Mesh sphere;
    gpu::Mesh cylinder;
    gpu::Mesh cone;
    gpu::Mesh cube;

    gpu::Mesh screen; ///< one triangle that covers clip space, with texture coordinates from 0 to 1

private:
    struct CachedModel {
        uint64_t fingerprint;
        int idlePictures;
        GpuModel resources;
        std::optional<gpu::Mesh> standIn;
    };

    struct CachedTexture {
        uint64_t fingerprint;
        int idlePictures;
        gpu::Texture texture;
    };

    CachedModel& cached(const Model& model);

    gpu::Device& device_;
    std::list<CachedModel> models_;
    std::list<CachedTexture> textures_;
};

} // namespace pinhole
