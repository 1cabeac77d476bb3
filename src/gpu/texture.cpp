#include "gpu/texture.h"

#include <epoxy/gl.h>

#include <array>

namespace pinhole::gpu {
namespace {

TextureDescription sized(TextureDescription description, ivec2 size) {
    description.size = size;
    return description;
}

} // namespace

uint32_t internalFormat(Format format) {
    constexpr std::array<GLenum, 3> formats{GL_RGBA8, GL_SRGB8_ALPHA8, GL_RGBA32F};
    return formats.at(static_cast<size_t>(format));
}

Texture::Texture(TextureDescription description) : description_(std::move(description)) {
    constexpr std::array<GLint, 3> shrinking{GL_NEAREST, GL_LINEAR, GL_LINEAR_MIPMAP_LINEAR};
    const auto& [label, size, format, filter, wrap] = description_;
    glBindTexture(GL_TEXTURE_2D, name());
    glTexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(internalFormat(format)), size.x, size.y, 0,
                 GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    shrinking.at(static_cast<size_t>(filter)));
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER,
                    filter == Filter::Nearest ? GL_NEAREST : GL_LINEAR);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T}) {
        glTexParameteri(GL_TEXTURE_2D, axis, wrap == Wrap::Clamp ? GL_CLAMP_TO_EDGE : GL_REPEAT);
    }
}

Texture::Texture(TextureDescription description, const Image& image)
    : Texture(sized(std::move(description), image.size)) {
    upload(image);
}

void Texture::upload(const Image& image, ivec2 corner) {
    glBindTexture(GL_TEXTURE_2D, name());
    glTexSubImage2D(GL_TEXTURE_2D, 0, corner.x, corner.y, image.size.x, image.size.y, GL_RGBA,
                    GL_UNSIGNED_BYTE, image.pixels.data());
    if (description_.filter == Filter::Trilinear) {
        glGenerateMipmap(GL_TEXTURE_2D);
    }
}

} // namespace pinhole::gpu
