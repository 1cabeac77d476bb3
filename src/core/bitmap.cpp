#include "core/bitmap.h"

#include "core/hash.h"

namespace pinhole {

Bitmap::Bitmap(Image pixels) : image(std::move(pixels)) {
    Hash hash;
    hash.add(image.size);
    hash.addBytes(std::as_bytes(std::span(image.pixels)));
    fingerprint = hash.value();
}

} // namespace pinhole
