#pragma once

#include "core/image.h"
#include "gpu/object.h"

#include <span>
#include <string>

namespace pinhole::gpu {

enum class Format {
    Rgba8,  ///< read as stored
    Srgba8, ///< decoded to linear light as it is read
    Rgba32f,
};

enum class Filter { Nearest, Linear, Trilinear };
enum class Wrap { Clamp, Repeat };

struct TextureDescription {
    std::string label;
    ivec2 size{1};
    Format format = Format::Rgba8;
    Filter filter = Filter::Linear;
    Wrap wrap = Wrap::Clamp;
};

class Texture {
public:
    explicit Texture(TextureDescription description);

    /// Takes its size from the image.
    Texture(TextureDescription description, const Image& image);

    /// Copies the image in, with its bottom left corner at `corner`.
    void upload(const Image& image, ivec2 corner = ivec2(0));

    [[nodiscard]] const TextureDescription& description() const { return description_; }
    [[nodiscard]] uint32_t name() const { return texture_.name(); }

private:
    TextureDescription description_;
    Object texture_{Object::Kind::Texture};
};

/// GL's own name for the format.
uint32_t internalFormat(Format format);

} // namespace pinhole::gpu
