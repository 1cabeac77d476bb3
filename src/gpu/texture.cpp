#include "gpu/texture.h"

#include "core/mip_levels.h"

#include <epoxy/gl.h>

#include <algorithm>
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
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R}) {
        glTexParameteri(binding, axis, wraps.at(static_cast<size_t>(description.wrap)));
    }
    glTexParameterfv(binding, GL_TEXTURE_BORDER_COLOR, &description.border.x);
    if (description.anisotropy > 1) {
        glTexParameterf(binding, GL_TEXTURE_MAX_ANISOTROPY_EXT, description.anisotropy);
    }
}

/// How texels cross to and from memory.
struct Transfer {
    GLenum channels;
    GLenum scalar;
    size_t bytes;
};

/// One that loses nothing of a format.
Transfer transferOf(Format format) {
    constexpr std::array<Transfer, 7> transfers{{{GL_RGBA, GL_UNSIGNED_BYTE, 4},
                                                 {GL_RGBA, GL_UNSIGNED_BYTE, 4},
                                                 {GL_RGBA, GL_FLOAT, 16},
                                                 {GL_RED, GL_UNSIGNED_BYTE, 1},
                                                 {GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8, 4},
                                                 {GL_RED, GL_UNSIGNED_SHORT, 2},
                                                 {GL_RED, GL_FLOAT, 4}}};
    return transfers.at(static_cast<size_t>(format));
}

void replaceRectangle(const Texture& texture, Format given, const void* texels, ivec2 corner,
                      ivec2 size) {
    const Transfer transfer = transferOf(given);
    glBindTexture(GL_TEXTURE_2D, texture.name());
    glTexSubImage2D(GL_TEXTURE_2D, 0, corner.x, corner.y, size.x, size.y, transfer.channels,
                    transfer.scalar, texels);
}

/// Where a level's images are asked for: a cube's faces one by one, and all else at once.
GLenum imageOf(const Texture& texture, int face) {
    return texture.description().cube ? faceOf(texture.description(), face) : texture.binding();
}

} // namespace

uint32_t internalFormat(Format format) {
    constexpr std::array<GLenum, 7> formats{
        GL_RGBA8, GL_SRGB8_ALPHA8, GL_RGBA32F, GL_R8, GL_DEPTH24_STENCIL8, GL_R16, GL_R32F};
    return formats.at(static_cast<size_t>(format));
}

Texture::Texture(TextureDescription description) : description_(std::move(description)) {
    const bool depth = description_.format == Format::Depth;
    glBindTexture(binding(), name());
    const auto format = static_cast<GLint>(internalFormat(description_.format));
    if (description_.slices > 0) {
        glTexImage3D(binding(), 0, format, description_.size.x, description_.size.y,
                     description_.slices, 0, GL_RGBA, GL_FLOAT, nullptr);
    }
    const bool flat = description_.layers == 0 && description_.slices == 0;
    for (int face = 0; flat && face < (description_.cube ? 6 : 1); ++face) {
        glTexImage2D(faceOf(description_, face), 0, format, description_.size.x,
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
           : description_.slices > 0 ? GL_TEXTURE_3D
                                     : GL_TEXTURE_2D;
}

void Texture::uploadBlock(std::span<const vec4> texels, ivec3 corner, ivec3 size) {
    stamp_.renew();
    const ivec2 whole = description_.size;
    const size_t first = corner.x + whole.x * (corner.y + static_cast<size_t>(whole.y) * corner.z);
    glBindTexture(binding(), name());
    glPixelStorei(GL_UNPACK_ROW_LENGTH, whole.x);
    glPixelStorei(GL_UNPACK_IMAGE_HEIGHT, whole.y);
    glTexSubImage3D(binding(), 0, corner.x, corner.y, corner.z, size.x, size.y, size.z, GL_RGBA,
                    GL_FLOAT, &texels[first]);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    glPixelStorei(GL_UNPACK_IMAGE_HEIGHT, 0);
}

std::vector<vec4> Texture::readTexels() const {
    std::vector<vec4> texels(static_cast<size_t>(description_.size.x) * description_.size.y *
                             description_.slices);
    glBindTexture(binding(), name());
    glGetTexImage(binding(), 0, GL_RGBA, GL_FLOAT, texels.data());
    return texels;
}

void Texture::upload(const Image& image, ivec2 corner) {
    stamp_.renew();
    glBindTexture(binding(), name());
    for (int face = 0; face < (description_.cube ? 6 : 1); ++face) {
        glTexSubImage2D(faceOf(description_, face), 0, corner.x, corner.y, image.size.x,
                        image.size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    }
    if (description_.filter == Filter::Nearest || description_.filter == Filter::Linear) {
        return;
    }
    if (image.size != description_.size) {
        glGenerateMipmap(binding());
        return;
    }
    // For glGenerateMipmap, llvmpipe compiles shaders that it never caches: up to 0.3 s a start.
    const bool srgb = description_.format == Format::Srgba8;
    int level = 1;
    for (const Image& smaller :
         smallerLevels(image, srgb ? TexelEncoding::Srgb : TexelEncoding::Raw)) {
        for (int face = 0; face < (description_.cube ? 6 : 1); ++face) {
            uploadLevel(smaller, level, face);
        }
        ++level;
    }
}

void Texture::uploadRectangle(std::span<const uint16_t> texels, ivec2 corner, ivec2 size) {
    stamp_.renew();
    replaceRectangle(*this, Format::R16, texels.data(), corner, size);
}

void Texture::uploadRectangle(std::span<const float> texels, ivec2 corner, ivec2 size) {
    stamp_.renew();
    replaceRectangle(*this, Format::R32f, texels.data(), corner, size);
}

void Texture::uploadRectangle(std::span<const vec4> texels, ivec2 corner, ivec2 size) {
    stamp_.renew();
    replaceRectangle(*this, Format::Rgba32f, texels.data(), corner, size);
}

std::vector<ivec2> Texture::levels() const {
    std::vector<ivec2> sizes;
    glBindTexture(binding(), name());
    while (sizes.empty() || sizes.back() != ivec2(1)) {
        const auto level = static_cast<GLint>(sizes.size());
        ivec2 size(0);
        glGetTexLevelParameteriv(imageOf(*this, 0), level, GL_TEXTURE_WIDTH, &size.x);
        glGetTexLevelParameteriv(imageOf(*this, 0), level, GL_TEXTURE_HEIGHT, &size.y);
        if (size.x == 0) {
            break;
        }
        sizes.push_back(size);
    }
    return sizes;
}

int Texture::sheets() const {
    return description_.cube ? 6 : std::max({description_.layers, description_.slices, 1});
}

std::vector<vec4> Texture::readSheet(int level, int sheet) const {
    const ivec2 size = levels().at(level);
    const ptrdiff_t count = static_cast<ptrdiff_t>(size.x) * size.y;
    std::vector<vec4> texels(count * (description_.cube ? 1 : sheets()));
    if (description_.format == Format::Depth) {
        std::vector<float> depths(texels.size());
        glGetTexImage(imageOf(*this, sheet), level, GL_DEPTH_COMPONENT, GL_FLOAT, depths.data());
        std::ranges::transform(depths, texels.begin(),
                               [](float depth) { return vec4(depth, 0, 0, 1); });
    } else {
        glGetTexImage(imageOf(*this, sheet), level, GL_RGBA, GL_FLOAT, texels.data());
    }
    const auto first = texels.begin() + (description_.cube ? 0 : sheet * count);
    return {first, first + count};
}

Texture Texture::copy() const {
    Texture twin(description_);
    const auto [channels, scalar, bytes] = transferOf(description_.format);
    const auto format = static_cast<GLint>(internalFormat(description_.format));
    const int depth = std::max(description_.layers, description_.slices);
    int level = 0;
    for (const ivec2 size : levels()) {
        std::vector<std::byte> texels(bytes * size.x * size.y * std::max(depth, 1));
        for (int face = 0; face < (description_.cube ? 6 : 1); ++face) {
            glBindTexture(binding(), name());
            glGetTexImage(imageOf(*this, face), level, channels, scalar, texels.data());
            glBindTexture(binding(), twin.name());
            if (depth > 0) {
                glTexImage3D(binding(), level, format, size.x, size.y, depth, 0, channels, scalar,
                             texels.data());
            } else {
                glTexImage2D(imageOf(*this, face), level, format, size.x, size.y, 0, channels,
                             scalar, texels.data());
            }
        }
        ++level;
    }
    return twin;
}

void Texture::uploadLevel(const Image& image, int level, int face) {
    stamp_.renew();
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
