#pragma once

#include "core/lab_topic.h"
#include "core/tex.h"
#include "core/view_area.h"
#include "geometry/mesh.h"

#include <tuple>

namespace pinhole::modelling {

inline constexpr Ink inkOfU = Ink::Orange;
inline constexpr Ink inkOfV = Ink::Purple;
inline constexpr Ink inkOfNormal = Ink::Teal;

/// It never changes, so whoever holds the pointer can tell a new mesh from the one it has seen.
using SharedMesh = std::shared_ptr<const Mesh>;

/// `camera` is that of its 3D view.
class Topic : public LabTopic {
public:
    [[nodiscard]] virtual std::vector<Handle> handles(const Camera& /*camera*/) const { return {}; }
    [[nodiscard]] virtual std::vector<Assignment> pointAt(const Pointer& pointer,
                                                          const Camera& camera) const = 0;
};

/// Remembers what something was last made from.
template <class... Inputs>
class MadeFrom {
public:
    /// Whether they differ from the last ones. They are the last ones from now on.
    bool outdatedBy(const Inputs&... inputs) {
        if (last_ && *last_ == std::tie(inputs...)) {
            return false;
        }
        last_.emplace(inputs...);
        return true;
    }

private:
    std::optional<std::tuple<Inputs...>> last_;
};

/// Where the unit square of (u, v) stands in the flat view.
struct Sheet : ViewArea {
    /// `aspect` is its width over its height. `footer` is more room to leave under it.
    explicit Sheet(vec2 view, float aspect = 1, float footer = 0) {
        constexpr vec2 before{46, 70};
        constexpr vec2 after{30, 42};
        const vec2 room = glm::max(view - before - after - vec2(0, footer), 1.0F);
        size = std::min(room.x / aspect, room.y) * vec2(aspect, 1);
        corner = before + (room - size) / 2.0F;
    }
};

using tex::inked;

} // namespace pinhole::modelling
