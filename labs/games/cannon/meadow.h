#pragma once

#include "labs/games/cannon/scenery.h"

namespace pinhole::cannon {

/// One round's scenery on the GPU.
class Meadow {
public:
    Meadow(const Round& round, bool detailed);

    [[nodiscard]] bool isFor(const Round& round, bool detailed) const {
        return round_ == &round && detailed_ == detailed;
    }
    [[nodiscard]] const Look& look() const { return look_; }

    /// From front to back, so that the depth test saves shading what is hidden.
    void draw(View& view, gpu::Pass& pass, double seconds) const;

    void lightRow(View& view, gpu::Pass& pass, float z) const;
    void drawShadows(View& view, gpu::Pass& pass, LitPainter& painter) const;

private:
    Meadow(const Round& round, bool detailed, const Planting& planting);

    [[nodiscard]] gpu::Draw drawOf(View& view, const gpu::Mesh& mesh,
                                   const std::string& variant = "",
                                   const mat4& worldFromModel = mat4(1)) const;

    const Round* round_;
    bool detailed_;
    Look look_;
    gpu::Texture grass_;
    gpu::Mesh ground_;
    gpu::Mesh rowLight_;
    gpu::Mesh hills_;
    gpu::Mesh sails_;
    gpu::Mesh plants_;
    gpu::Mesh plantShadows_;
    gpu::Mesh buildings_;
};

} // namespace pinhole::cannon
