#include "gpu/present.h"

#include <epoxy/gl.h>

namespace pinhole::gpu {

Handover::Handover(const Texture& texture)
    : texture_(texture.name()), size_(texture.description().size),
      fence_(glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0)) {
    glFlush(); // another context may wait only for a fence that has been sent
}

Handover::~Handover() {
    glDeleteSync(static_cast<GLsync>(fence_));
}

void Handover::present(uint32_t framebuffer, ivec2 size) const {
    glWaitSync(static_cast<GLsync>(fence_), 0, GL_TIMEOUT_IGNORED);

    // Contexts share textures but not framebuffers, so this one is made where it is used.
    const Object source(Object::Kind::Framebuffer);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, source.name());
    glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
}

} // namespace pinhole::gpu
