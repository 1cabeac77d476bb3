#include "assets/images.h"
#include "assets/kind.h"
#include "assets/patterns.h"
#include "core/bitmap.h"
#include "core/error.h"

#include <array>
#include <cstring>

namespace pinhole {
namespace {

constexpr int32_t archiveVersion = 1;

using Header = std::array<int32_t, 3>; ///< version, width and height; the pixels follow

std::string packBitmap(const Asset& asset) {
    const Image& image = dynamic_cast<const Bitmap&>(asset).image;
    const Header header{archiveVersion, image.size.x, image.size.y};
    std::string bytes(reinterpret_cast<const char*>(header.data()), sizeof header);
    return bytes.append(reinterpret_cast<const char*>(image.pixels.data()),
                        image.pixels.size() * sizeof(Pixel));
}

SharedAsset unpackBitmap(std::string_view bytes) {
    Header header{};
    std::memcpy(header.data(), bytes.data(), std::min(bytes.size(), sizeof header));
    const auto [version, width, height] = header;
    if (version != archiveVersion || std::min(width, height) < 1 ||
        std::max(width, height) > maxTextureSide ||
        bytes.size() != sizeof header + sizeof(Pixel) * width * height) {
        throw Error("the stored image is damaged, or from a newer Pinhole");
    }
    Image image({width, height});
    std::copy(bytes.begin() + sizeof header, bytes.end(),
              reinterpret_cast<char*>(image.pixels.data()));
    return std::make_shared<Bitmap>(std::move(image));
}

} // namespace

AssetKind imageKind() {
    return {
        .name = Bitmap::kind,
        .extensions = {"png", "jpg", "jpeg", "bmp", "tga", "tif", "tiff", "webp", "gif", "ppm",
                       "pgm"},
        .presets = patternNames(),
        .preset = [](const std::string& name) -> SharedAsset {
            return std::make_shared<Bitmap>(pattern(name));
        },
        .read = [](const AssetRequest& request, Progress& /*progress*/) -> SharedAsset {
            return std::make_shared<Bitmap>(readImage(request.path));
        },
        .pack = packBitmap,
        .unpack = unpackBitmap,
    };
}

} // namespace pinhole
