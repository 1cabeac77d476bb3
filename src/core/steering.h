#pragma once
// From keys and the mouse to a heading.

#include "core/input.h"

#include <cmath>

namespace pinhole {

/// 1 or −1 while just one of them is down, and otherwise 0.
inline float axisOf(const Button& plus, const Button& minus) {
    return (plus.down() ? 1.0F : 0.0F) - (minus.down() ? 1.0F : 0.0F);
}

/// The same angle, from −180° to 180°.
template <class Number>
Number wrapped(Number degrees) {
    return std::remainder(degrees, Number{360});
}

} // namespace pinhole
