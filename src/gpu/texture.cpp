#include "gpu/texture.h"

#include <epoxy/gl.h>

#include <array>

namespace pinhole::gpu {
namespace {

TextureDescription sized(TextureDescription description, ivec2 size) {
    description.size = size;
    return description;
}

GLenum faceOf(const TextureDescription& description, int face) {
    return description.cube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + face : GL_TEXTURE_2D;
}

void setSampling(GLenum binding, const TextureDescription& description) {
    constexpr std::array<GLint, 5> shrinking{GL_NEAREST, GL_LINEAR, GL_LINEAR_MIPMAP_LINEAR,
                                             GL_LINEAR_MIPMAP_NEAREST, GL_NEAREST_MIPMAP_NEAREST};
    const bool square =
        description.filter == Filter::Nearest || description.filter == Filter::NearestTexel;
    constexpr std::array<GLint, 4> wraps{GL_CLAMP_TO_EDGE, GL_REPEAT, GL_MIRRORED_REPEAT,
                                         GL_CLAMP_TO_BORDER};
    glTexParameteri(binding, GL_TEXTURE_MIN_FILTER,
                    shrinking.at(static_cast<size_t>(description.filter)));
    glTexParameteri(binding, GL_TEXTURE_MAG_FILTER, square ? GL_NEAREST : GL_LINEAR);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T}) {
        glTexParameteri(binding, axis, wraps.at(static_cast<size_t>(description.wrap)));
    }
    glTexParameterfv(binding, GL_TEXTURE_BORDER_COLOR, &description.border.x);
    if (description.anisotropy > 1) {
        glTexParameterf(binding, GL_TEXTURE_MAX_ANISOTROPY_EXT, description.anisotropy);
    }
}

} // namespace

uint32_t internalFormat(Format format) {
    constexpr std::array<GLenum, 5> formats{GL_RGBA8, GL_SRGB8_ALPHA8, GL_RGBA32F, GL_R8,
                                            GL_DEPTH24_STENCIL8};
    return formats.at(static_cast<size_t>(format));
}

Texture::Texture(TextureDescription description) : description_(std::move(description)) {
    const bool depth = description_.format == Format::Depth;
    glBindTexture(binding(), name());
    for (int face = 0; description_.layers == 0 && face < (description_.cube ? 6 : 1); ++face) {
        glTexImage2D(faceOf(description_, face), 0,
                     static_cast<GLint>(internalFormat(description_.format)), description_.size.x,
                     description_.size.y, 0, depth ? GL_DEPTH_STENCIL : GL_RGBA,
                     depth ? GL_UNSIGNED_INT_24_8 : GL_UNSIGNED_BYTE, nullptr);
    }
    setSampling(binding(), description_);
}

Texture::Texture(TextureDescription description, const Image& image)
    : Texture(sized(std::move(description), image.size)) {
    upload(image);
}

uint32_t Texture::binding() const {
    return description_.cube         ? GL_TEXTURE_CUBE_MAP
           : description_.layers > 0 ? GL_TEXTURE_2D_ARRAY
                                     : GL_TEXTURE_2D;
}

void Texture::upload(const Image& image, ivec2 corner) {
    glBindTexture(binding(), name());
    for (int face = 0; face < (description_.cube ? 6 : 1); ++face) {
        glTexSubImage2D(faceOf(description_, face), 0, corner.x, corner.y, image.size.x,
                        image.size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    }
    if (description_.filter != Filter::Nearest && description_.filter != Filter::Linear) {
        glGenerateMipmap(binding());
    }
}

void Texture::uploadLevel(const Image& image, int level, int face) {
    glBindTexture(binding(), name());
    const auto format = static_cast<GLint>(internalFormat(description_.format));
    if (const int layers = description_.layers; layers > 0) {
        glTexImage3D(binding(), level, format, image.size.x, image.size.y / layers, layers, 0,
                     GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    } else {
        glTexImage2D(faceOf(description_, face), level, format, image.size.x, image.size.y, 0,
                     GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    }
}

} // namespace pinhole::gpu
