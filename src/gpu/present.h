#pragma once

#include "gpu/texture.h"

namespace pinhole::gpu {

/// Hands a finished texture from the Device's context to a widget's. Make it while the first is
/// current, and call present() while the second is.
class Handover {
public:
    explicit Handover(const Texture& texture);
    Handover(const Handover&) = delete;
    Handover& operator=(const Handover&) = delete;
    ~Handover();

    /// Waits for the drawing on the GPU, then copies the texture over the whole framebuffer.
    void present(uint32_t framebuffer, ivec2 size) const;

private:
    uint32_t texture_;
    ivec2 size_;
    void* fence_;
};

} // namespace pinhole::gpu
