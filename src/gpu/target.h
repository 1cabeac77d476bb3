#pragma once

#include "gpu/texture.h"

namespace pinhole::gpu {

struct TargetDescription {
    std::string label;
    ivec2 size{1};
    int samples = 1;
    Format format = Format::Rgba8;
    Filter filter = Filter::Nearest;

    bool operator==(const TargetDescription&) const = default;
};

/// Colour, depth and stencil to draw into.
class Target {
public:
    /// Throws Error if the driver cannot make one of this size.
    explicit Target(TargetDescription description);

    [[nodiscard]] const TargetDescription& description() const { return description_; }
    [[nodiscard]] ivec2 size() const { return description_.size; }

    /// What has been drawn so far, with its samples averaged.
    const Texture& color();

    // These wait for the GPU. Rows run from the bottom up.
    Image read();
    std::vector<vec4> readFloats();
    std::vector<float> readDepths(); ///< from 0 to 1; only with one sample

private:
    friend class Frame;
    friend class Pass;

    void bindForDrawing();
    void readPixels(uint32_t format, uint32_t type, void* pixels);

    TargetDescription description_;
    Texture color_;
    Object framebuffer_{Object::Kind::Framebuffer};
    Object depth_{Object::Kind::Renderbuffer};

    // With several samples, drawing goes here and is resolved into color_ on demand.
    Object sampleFramebuffer_;
    Object samples_;
    bool resolved_ = true;
};

} // namespace pinhole::gpu
