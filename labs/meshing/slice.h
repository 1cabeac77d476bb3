#pragma once
// One slice of the volume: how greedy meshing covers it, and how the user does.

#include "voxel/meshers.h"

namespace pinhole::meshing {

struct Slice {
    Slice() = default;
    Slice(const voxel::Grid& grid, voxel::Face way, int number, const voxel::MeshOptions& options);

    /// The rectangles that the first `count` steps have emitted.
    [[nodiscard]] std::vector<voxel::Rectangle> emittedBy(size_t count) const;

    voxel::Face face = voxel::Face::PlusY;
    int index = 0;
    voxel::Mask mask;
    std::vector<voxel::GreedyStep> steps;
    int faces = 0;
    int quads = 0;
};

/// From u, v, width and height.
voxel::Rectangle rectangleOf(glm::ivec4 numbers);

bool overlap(const voxel::Rectangle& a, const voxel::Rectangle& b);

struct Marking {
    std::vector<bool> valid; ///< it covers faces that look alike, and none that is covered already
    int faults = 0;
    int uncovered = 0;
};

Marking mark(const Slice& slice, std::span<const glm::ivec4> rectangles);

} // namespace pinhole::meshing
