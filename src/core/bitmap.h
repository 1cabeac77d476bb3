#pragma once

#include "core/asset.h"
#include "core/image.h"

namespace pinhole {

/// What an image file holds.
struct Bitmap : Asset {
    static constexpr std::string_view kind = "image";

    explicit Bitmap(Image pixels);

    Image image;
};

} // namespace pinhole
