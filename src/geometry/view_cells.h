#pragma once
// View cells in a kd-tree, each with its potentially visible set: every object that can be seen
// from anywhere in the cell, and a few that cannot.
//
// A set is found from a grid of eyes, so spaced that every point of the cell is within `margin` of
// one. Each eye looks past occluders that are shrunk by `margin`. A line of sight that still hits
// one would hit the whole occluder from anywhere within `margin` of that eye, so nothing visible
// is missed (Wonka, Wimmer and Schmalstieg, 2000).

#include "geometry/box_tree.h"

#include <atomic>
#include <map>

namespace pinhole::culling {

/// An upright block inside an object. It is opaque from the ground up to `top`.
struct Occluder {
    vec2 center{0};    ///< x and z
    vec2 halfSize{0};  ///< along `across`, and at right angles to it
    vec2 across{1, 0}; ///< of unit length
    float top = 0;

    /// On the level; negative inside.
    [[nodiscard]] float distanceTo(vec2 point) const;

    /// In order round it, after each side has moved in by `shrink`.
    [[nodiscard]] std::array<vec2, 4> corners(float shrink = 0) const;
};

struct CellOptions {
    Box region;          ///< where an eye may be; only the top of its height counts
    float cellSize = 16; ///< no cell is longer or wider
    float margin = 1.2F;

    /// A mistake: each set holds only what is seen from the centre of its cell.
    bool centerOnly = false;
};

class ViewCells {
public:
    /// There is one occluder for each of the tree's objects. The tree must outlive this.
    ViewCells(const BoxTree& tree, std::vector<Occluder> occluders, const CellOptions& options);

    [[nodiscard]] const std::vector<Box>& cells() const { return cells_; }

    /// Nothing for an eye outside the region, or within `clearance` of an occluder, where the near
    /// plane could cut a hole in it.
    [[nodiscard]] std::optional<uint32_t> cellAt(vec3 eye, float clearance = 0) const;

    /// The objects in rising order. A set is worked out when it is first asked for, in a few
    /// milliseconds, and then kept.
    [[nodiscard]] const std::vector<uint32_t>& setOf(uint32_t cell) const;

    /// Works out every set, so that no frame has to.
    void precompute() const;

private:
    /// A leaf has no children, and names its cell.
    struct Node {
        int axis = 0;
        float split = 0;
        uint32_t children = 0;
        uint32_t cell = 0;
    };

    /// For each object. Several threads set them.
    using Marks = std::vector<std::atomic<bool>>;

    void divide(uint32_t node, const Box& region, const std::vector<uint32_t>& objects);
    [[nodiscard]] bool touches(vec3 eye, float clearance) const;
    void markSeenFrom(vec3 eye, float shrink, Marks& seen) const;

    const BoxTree* tree_;
    std::vector<Occluder> occluders_;
    CellOptions options_;
    std::vector<Node> nodes_;
    std::vector<Box> cells_;
    mutable std::map<uint32_t, std::vector<uint32_t>> sets_;
};

} // namespace pinhole::culling
