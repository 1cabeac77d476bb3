#include "geometry/view_cells.h"

#include "geometry/painting.h"

#include <algorithm>
#include <limits>
#include <numbers>
#include <numeric>
#include <queue>

namespace pinhole::culling {
namespace {

using Outline = std::array<vec2, 4>;

vec2 onLevel(vec3 point) {
    return {point.x, point.z};
}

float levelDistanceTo(const Box& box, vec2 point) {
    return glm::distance(point, glm::clamp(point, onLevel(box.min), onLevel(box.max)));
}

/// The skyline round one eye: for each bearing, the slope below which all is hidden.
class Horizon {
public:
    explicit Horizon(vec2 eye) : eye_(eye) {}

    /// Only the bearings that the outline covers whole. It must not hold the eye.
    void raise(const Outline& outline, float slope) {
        const auto [low, high] = spanOf(outline);
        const auto end = static_cast<int>(std::floor(high - rounding));
        for (auto bin = static_cast<int>(std::ceil(low + rounding)); bin < end; ++bin) {
            float& kept = slopes_[bin % bins];
            kept = std::max(kept, slope);
        }
    }

    /// In every bearing that the outline so much as touches.
    [[nodiscard]] bool hides(const Outline& outline, float slope) const {
        const auto [low, high] = spanOf(outline);
        const auto last = static_cast<int>(high + rounding);
        for (auto bin = static_cast<int>(low - rounding); bin <= last; ++bin) {
            if (slopes_[bin % bins] <= slope) {
                return false;
            }
        }
        return true;
    }

private:
    static constexpr int bins = 1024;
    static constexpr float halfTurn = bins / 2.0F;
    static constexpr float rounding = 0.01F; // of a bin

    /// From 0 to `bins` round the eye. It rises with the angle, and costs no arc tangent.
    [[nodiscard]] float bearingOf(vec2 point) const {
        const vec2 way = point - eye_;
        const float lean = way.x / (std::abs(way.x) + std::abs(way.y));
        return (way.y >= 0 ? 1 - lean : 3 + lean) * bins / 4;
    }

    /// A whole turn is added, so that both ends are positive.
    [[nodiscard]] std::pair<float, float> spanOf(const Outline& outline) const {
        const float first = bearingOf(outline[0]);
        float low = 0;
        float high = 0;
        for (size_t i = 1; i < outline.size(); ++i) {
            float turn = bearingOf(outline[i]) - first;
            turn += turn > halfTurn ? -bins : turn < -halfTurn ? bins : 0;
            low = std::min(low, turn);
            high = std::max(high, turn);
        }
        return {first + low + bins, first + high + bins};
    }

    vec2 eye_;
    std::array<float, bins> slopes_{};
};

/// Things by their distance, nearest first.
using Waiting = std::pair<float, uint32_t>;
using NearFirst = std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>>;

/// So near that the bearings of an outline cannot be trusted.
constexpr float touching = 0.01F;

} // namespace

float Occluder::distanceTo(vec2 point) const {
    const vec2 offset = point - center;
    const vec2 local(glm::dot(offset, across), glm::dot(offset, vec2(-across.y, across.x)));
    const vec2 beyond = glm::abs(local) - halfSize;
    return glm::length(glm::max(beyond, 0.0F)) + std::min(std::max(beyond.x, beyond.y), 0.0F);
}

std::array<vec2, 4> Occluder::corners(float shrink) const {
    const vec2 a = across * (halfSize.x - shrink);
    const vec2 b = vec2(-across.y, across.x) * (halfSize.y - shrink);
    return {center - a - b, center + a - b, center + a + b, center - a + b};
}

ViewCells::ViewCells(const BoxTree& tree, std::vector<Occluder> occluders,
                     const CellOptions& options)
    : tree_(&tree), occluders_(std::move(occluders)), options_(options), nodes_(1) {
    std::vector<uint32_t> objects(occluders_.size());
    std::iota(objects.begin(), objects.end(), 0);
    divide(0, options.region, objects);
}

/// Across the longer side, and along the side of an object if one is near the middle: what can be
/// seen changes most at a corner.
void ViewCells::divide(uint32_t node, const Box& region, const std::vector<uint32_t>& objects) {
    const vec3 size = region.max - region.min;
    const int axis = size.x >= size.z ? 0 : 2;
    if (size[axis] <= options_.cellSize) {
        nodes_[node].cell = static_cast<uint32_t>(cells_.size());
        cells_.push_back(region);
        return;
    }
    const auto boxOf = [&](uint32_t object) { return (*tree_)[tree_->leafOf(object)].box; };
    const float middle = region.center()[axis];
    float split = middle;
    float stray = size[axis] / 6;
    for (const uint32_t object : objects) {
        for (const float side : {boxOf(object).min[axis], boxOf(object).max[axis]}) {
            if (std::abs(side - middle) < stray) {
                stray = std::abs(side - middle);
                split = side;
            }
        }
    }

    const auto children = static_cast<uint32_t>(nodes_.size());
    nodes_[node] = {.axis = axis, .split = split, .children = children};
    nodes_.resize(children + 2);
    for (const uint32_t high : {0U, 1U}) {
        Box half = region;
        (high == 1 ? half.min : half.max)[axis] = split;
        std::vector<uint32_t> within;
        std::ranges::copy_if(objects, std::back_inserter(within), [&](uint32_t object) {
            return boxOf(object).min[axis] < half.max[axis] &&
                   boxOf(object).max[axis] > half.min[axis];
        });
        divide(children + high, half, within);
    }
}

/// A negative clearance asks for an eye that far inside.
bool ViewCells::touches(vec3 eye, float clearance) const {
    bool found = false;
    tree_->search(
        [&](const Box& box) {
            return levelDistanceTo(box, onLevel(eye)) <= std::max(clearance, 0.0F);
        },
        [&](uint32_t object) {
            const Occluder& occluder = occluders_[object];
            found = found || (eye.y < occluder.top + std::max(clearance, 0.0F) &&
                              occluder.distanceTo(onLevel(eye)) <= clearance);
        });
    return found;
}

std::optional<uint32_t> ViewCells::cellAt(vec3 eye, float clearance) const {
    if (levelDistanceTo(options_.region, onLevel(eye)) > 0 || eye.y > options_.region.max.y ||
        touches(eye, clearance)) {
        return std::nullopt;
    }
    const Node* node = &nodes_.front();
    while (node->children != 0) {
        node = &nodes_[node->children + (eye[node->axis] < node->split ? 0 : 1)];
    }
    return node->cell;
}

/// Walks the tree outward from the eye. An occluder joins the horizon only once the walk has passed
/// its far corner, since only then is it in front of all that follows.
void ViewCells::markSeenFrom(vec3 eye, float shrink, Marks& seen) const {
    const BoxTree& tree = *tree_;
    const vec2 place = onLevel(eye);
    Horizon horizon(place);
    NearFirst nodes;
    NearFirst passing;
    nodes.emplace(0, BoxTree::root);
    while (!nodes.empty()) {
        const auto [distance, node] = nodes.top();
        nodes.pop();
        for (; !passing.empty() && passing.top().first <= distance; passing.pop()) {
            const auto [far, object] = passing.top();
            horizon.raise(occluders_[object].corners(shrink),
                          (occluders_[object].top - eye.y) / far);
        }

        const Box& box = tree[node].box;
        const Outline outline{onLevel(box.min), vec2(box.max.x, box.min.z), onLevel(box.max),
                              vec2(box.min.x, box.max.z)};
        if (distance > touching &&
            horizon.hides(outline, std::max(box.max.y - eye.y, 0.0F) / distance)) {
            continue;
        }
        if (!tree[node].leaf()) {
            for (const uint32_t child : {tree[node].children, tree[node].children + 1}) {
                nodes.emplace(levelDistanceTo(tree[child].box, place), child);
            }
            continue;
        }

        const uint32_t object = tree.objectOf(node);
        seen[object].store(true, std::memory_order_relaxed);
        const Occluder& occluder = occluders_[object];
        if (std::min(occluder.halfSize.x, occluder.halfSize.y) > shrink &&
            occluder.distanceTo(place) > touching - shrink) {
            float far = 0;
            for (const vec2 corner : occluder.corners(shrink)) {
                far = std::max(far, glm::distance(corner, place));
            }
            passing.emplace(far, object);
        }
    }
}

// Occluders stand on the ground, so a lower eye sees no more than one at the top of the cell.
const std::vector<uint32_t>& ViewCells::setOf(uint32_t cell) const {
    const auto [entry, isNew] = sets_.try_emplace(cell);
    if (!isNew || occluders_.empty()) {
        return entry->second;
    }
    const Box& box = cells_.at(cell);
    const vec2 size = onLevel(box.max - box.min);
    const float shrink = options_.centerOnly ? 0 : options_.margin;
    const float spacing = std::numbers::sqrt2_v<float> * options_.margin;
    const ivec2 eyes =
        options_.centerOnly ? ivec2(1) : glm::max(ivec2(glm::ceil(size / spacing)), 1);

    Marks seen(occluders_.size());
    forEachRow(eyes.x * eyes.y, [&](int i) {
        const vec2 place =
            onLevel(box.min) + size * (vec2(i % eyes.x, i / eyes.x) + 0.5F) / vec2(eyes);
        const vec3 eye(place.x, box.max.y, place.y);
        // No viewer can be within the margin of an eye that is deeper than that inside a wall.
        if (options_.centerOnly || !touches(eye, -shrink)) {
            markSeenFrom(eye, shrink, seen);
        }
    });
    for (uint32_t object = 0; object < seen.size(); ++object) {
        if (seen[object]) {
            entry->second.push_back(object);
        }
    }
    return entry->second;
}

void ViewCells::precompute() const {
    for (uint32_t cell = 0; cell < cells_.size(); ++cell) {
        static_cast<void>(setOf(cell));
    }
}

} // namespace pinhole::culling
