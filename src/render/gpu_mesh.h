#pragma once

#include "geometry/model.h"
#include "gpu/gpu.h"

namespace pinhole {

/// With the attributes of shaders/mesh.glsl. Missing colours are white, and the rest zero.
gpu::Mesh uploadMesh(std::string label, const Mesh& mesh);

struct GpuModel {
    GpuModel(const Model& model, int maxTextureSize);

    gpu::Mesh mesh;
    std::vector<gpu::Texture> textures; ///< as Model::textures
};

} // namespace pinhole
