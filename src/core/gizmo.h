#pragma once
// Picking and dragging handles. A free handle, once selected, also offers a grip along each axis.

#include "core/simulation.h"

namespace pinhole {

inline constexpr float handleRadius = 11; ///< logical pixels

/// Something on the screen that moves a handle.
struct Grip {
    Handle handle; ///< with the motion that this grip allows
    vec2 position{0};
    vec2 center{0}; ///< of the handle itself
    bool isAxis = false;
    float bodyReach = 0; ///< the handle's `bodyRadius`, in logical pixels
};

std::vector<Grip> gripsOf(const std::vector<Handle>& handles, std::string_view selected,
                          const Camera& camera, vec2 size);

/// The nearest knob within reach, or else the body that the pointer is deepest in.
std::optional<Grip> gripAt(const std::vector<Grip>& grips, vec2 pointer);

/// Where the handle goes when its grip is taken at `from` and dragged to `to`. A free handle moves
/// parallel to the screen. Nothing where the pointer's ray misses the handle's plane or line.
std::optional<vec3> dragged(const Handle& handle, vec2 from, vec2 to, const Camera& camera,
                            vec2 size);

/// The settings, within their ranges, that put the handle at `position`.
std::vector<Assignment> moveHandle(const Schema& schema, const Handle& handle, vec3 position);

} // namespace pinhole
