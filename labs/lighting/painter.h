#pragma once

#include "labs/lighting/shading.h"
#include "labs/lighting/subject.h"
#include "render/renderer.h"

namespace pinhole::lighting {

/// Draws the subject with the lab's own shaders, and keeps its meshes on the GPU.
class Painter {
public:
    struct Options {
        bool wireframe = false;
        bool small = false; ///< a heavy model may be simplified
        std::optional<glm::ivec4> scissor;
    };

    void paint(View& view, gpu::Pass& pass, const Subject& subject, const Setup& setup,
               const Camera& camera, const Options& options);

    /// On the ground under the subject, as the light throws it.
    void shadow(View& view, gpu::Pass& pass, const Subject& subject, const Light& light);

    /// Whether a small picture shows a simplified copy.
    static bool simplifies(const Subject& subject, const Setup& setup);

private:
    const gpu::Mesh& meshOf(const Subject& subject, bool simple, bool flat);

    Subject::Recipe recipe_;
    std::map<std::pair<bool, bool>, gpu::Mesh> meshes_; ///< by whether simplified, and whether flat
};

} // namespace pinhole::lighting
