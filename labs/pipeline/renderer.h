#pragma once

#include "labs/pipeline/pipeline.h"
#include "render/renderer.h"

namespace pinhole::pipeline {

class PipelineRenderer final : public RendererOf<Pipeline> {
public:
    PipelineRenderer();

private:
    /// What the camera's picture depends on. The stage is not among these, so a large model is
    /// drawn only once, for the outside view, while the slider moves.
    struct Shot {
        uint64_t model = 0;
        Setup setup;
        Theme theme = Theme::Light;
        float scale = 1;
        gpu::TargetDescription target;

        bool operator==(const Shot&) const = default;
    };

    void drawView(const Pipeline& lab, View& view) override;
    void drawPicture(const Pipeline& lab, View& view);
    const gpu::Texture& photograph(const Pipeline& lab, View& view, ivec2 pixels);

    gpu::Mesh square_;
    std::optional<gpu::Target> film_;
    std::optional<Shot> shot_;
};

} // namespace pinhole::pipeline
