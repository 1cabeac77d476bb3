#include "geometry/shelf_packer.h"

#include <algorithm>
#include <utility>

namespace pinhole {

ivec2 ShelfPacker::place(ivec2 box) {
    if (cursor_.x + box.x > pageSize_.x) {
        cursor_ = {0, cursor_.y + std::exchange(shelfHeight_, 0)};
    }
    while (cursor_.x + box.x > pageSize_.x || cursor_.y + box.y > pageSize_.y) {
        const bool wider = box.x > pageSize_.x || pageSize_.y > pageSize_.x;
        pageSize_ *= wider ? ivec2(2, 1) : ivec2(1, 2);
    }
    const ivec2 corner = cursor_;
    cursor_.x += box.x;
    shelfHeight_ = std::max(shelfHeight_, box.y);
    return corner;
}

} // namespace pinhole
