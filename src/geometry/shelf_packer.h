#pragma once

#include "core/math.h"

namespace pinhole {

/// Finds room on a page for boxes that come one at a time, as books go on shelves: side by side
/// until one does not fit, and then on a new shelf under the tallest so far.
class ShelfPacker {
public:
    explicit ShelfPacker(ivec2 pageSize) : pageSize_(pageSize) {}

    /// The box's top left corner. A full page doubles, and the boxes on it stay where they are.
    ivec2 place(ivec2 box);

    [[nodiscard]] ivec2 pageSize() const { return pageSize_; }
    [[nodiscard]] int usedHeight() const { return cursor_.y + shelfHeight_; }

private:
    ivec2 pageSize_;
    ivec2 cursor_{0};
    int shelfHeight_ = 0;
};

} // namespace pinhole
