#pragma once

#include "render/overlay.h"

namespace pinhole {

/// Places each label near its point, clear of the others and inside the view.
class LabelLayout {
public:
    explicit LabelLayout(vec2 viewSize) : viewSize_(viewSize) {}

    /// Keeps labels off this area.
    void reserve(Rect area) { taken_.push_back(area); }

    /// Keeps labels off this line, where there is room.
    void avoid(vec2 from, vec2 to);

    /// Tries `gap` pixels from `point` along `direction`, then round it, then farther out.
    /// Nothing if the point is out of view or there is no room.
    std::optional<Rect> place(vec2 point, vec2 size, vec2 direction, float gap);

private:
    std::optional<Rect> search(vec2 point, vec2 size, vec2 direction, float gap, bool avoiding);

    vec2 viewSize_;
    std::vector<Rect> taken_;
    std::vector<vec2> avoided_; ///< points along the lines
};

} // namespace pinhole
