#include "gpu/target.h"

#include "core/error.h"
#include "core/text.h"

#include <epoxy/gl.h>

namespace pinhole::gpu {
namespace {

void attach(const Object& renderbuffer, GLenum attachment, GLenum format,
            const TargetDescription& description) {
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer.name());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER,
                                     description.samples > 1 ? description.samples : 0, format,
                                     description.size.x, description.size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer.name());
}

} // namespace

Target::Target(TargetDescription description)
    : description_(std::move(description)), color_({.label = description_.label,
                                                    .size = description_.size,
                                                    .format = description_.format,
                                                    .filter = description_.filter}) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, color_.name(), 0);
    if (description_.samples > 1) {
        sampleFramebuffer_ = Object(Object::Kind::Framebuffer);
        samples_ = Object(Object::Kind::Renderbuffer);
        glBindFramebuffer(GL_FRAMEBUFFER, sampleFramebuffer_.name());
        attach(samples_, GL_COLOR_ATTACHMENT0, internalFormat(description_.format), description_);
    }
    attach(depth_, GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8, description_);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw Error(concat("the graphics driver cannot draw a picture of ", size().x, "×", size().y,
                           " pixels"));
    }
}

void Target::bindForDrawing() {
    resolved_ = description_.samples <= 1;
    glBindFramebuffer(GL_FRAMEBUFFER, (resolved_ ? framebuffer_ : sampleFramebuffer_).name());
    glViewport(0, 0, size().x, size().y);
}

const Texture& Target::color() {
    if (!resolved_) {
        glBindFramebuffer(GL_READ_FRAMEBUFFER, sampleFramebuffer_.name());
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_.name());
        glBlitFramebuffer(0, 0, size().x, size().y, 0, 0, size().x, size().y, GL_COLOR_BUFFER_BIT,
                          GL_NEAREST);
        resolved_ = true;
    }
    return color_;
}

void Target::readPixels(uint32_t format, uint32_t type, void* pixels) {
    color();
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.name());
    glReadPixels(0, 0, size().x, size().y, format, type, pixels);
}

Image Target::read() {
    Image image(size());
    readPixels(GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    return image;
}

std::vector<vec4> Target::readFloats() {
    std::vector<vec4> colors(static_cast<size_t>(size().x) * size().y);
    readPixels(GL_RGBA, GL_FLOAT, colors.data());
    return colors;
}

std::vector<float> Target::readDepths() {
    std::vector<float> depths(static_cast<size_t>(size().x) * size().y);
    readPixels(GL_DEPTH_COMPONENT, GL_FLOAT, depths.data());
    return depths;
}

} // namespace pinhole::gpu
