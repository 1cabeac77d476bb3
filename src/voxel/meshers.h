#pragma once
// Three ways from blocks to quads, as the textbook states them. bitwise.h has the tuned one.

#include "voxel/quads.h"

#include <functional>

namespace pinhole::voxel {

/// Six quads for every block.
QuadMesh meshNaive(const Grid& grid, const MeshOptions& options = {});

/// A quad for every face that its neighbour does not hide.
QuadMesh meshCulled(const Grid& grid, const MeshOptions& options = {});

/// The same faces, merged into rectangles slice by slice.
QuadMesh meshGreedy(const Grid& grid, const MeshOptions& options = {});

Shades shadesOf(const Grid& grid, ivec3 cell, Face face, BlockRange hiding = {});

/// Two faces can merge if they look alike.
struct Look {
    Block block = air; ///< air where there is no face
    Shades shades = 0;

    bool operator==(const Look&) const = default;
};

/// The visible faces of one slice that look one way.
struct Mask {
    ivec2 size{0};
    std::vector<Look> looks;

    Look& operator[](ivec2 place) { return looks[place.x + size.x * place.y]; }
    const Look& operator[](ivec2 place) const { return looks[place.x + size.x * place.y]; }
};

Mask maskOf(const Grid& grid, Face face, int slice, const MeshOptions& options = {});

struct Rectangle {
    ivec2 corner{0};
    ivec2 size{1};

    bool operator==(const Rectangle&) const = default;
};

struct GreedyStep {
    enum class Kind { Start, Widen, Lengthen, Emit };

    Kind kind;
    Rectangle rectangle; ///< after the step
};

/// Covers the mask with rectangles, and reports each step on the way.
void coverGreedily(Mask mask, const std::function<void(const GreedyStep&)>& report);

} // namespace pinhole::voxel
