#pragma once

#include "core/image.h"

#include <QImage>

namespace pinhole {

/// A copy, with its rows from the top down as Qt has them.
inline QImage toQImage(const Image& image) {
    const QImage view(reinterpret_cast<const uchar*>(image.pixels.data()), image.size.x,
                      image.size.y, QImage::Format_RGBA8888);
    QImage copy = view.copy();
    copy.mirror();
    return copy;
}

} // namespace pinhole
