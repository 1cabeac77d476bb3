#include "labs/meshing/slice.h"

#include <algorithm>

namespace pinhole::meshing {

using namespace voxel;

Slice::Slice(const Grid& grid, Face way, int number, const MeshOptions& options)
    : face(way), index(std::min(number, grid.size()[axesOf(way).normal] - 1)),
      mask(maskOf(grid, face, index, options)) {
    coverGreedily(mask, [this](const GreedyStep& step) {
        steps.push_back(step);
        if (step.kind == GreedyStep::Kind::Emit) {
            ++quads;
            faces += step.rectangle.size.x * step.rectangle.size.y;
        }
    });
}

std::vector<Rectangle> Slice::emittedBy(size_t count) const {
    std::vector<Rectangle> emitted;
    for (const GreedyStep& step : std::span(steps).first(count)) {
        if (step.kind == GreedyStep::Kind::Emit) {
            emitted.push_back(step.rectangle);
        }
    }
    return emitted;
}

Rectangle rectangleOf(glm::ivec4 numbers) {
    return {{numbers.x, numbers.y}, {numbers.z, numbers.w}};
}

bool overlap(const Rectangle& a, const Rectangle& b) {
    return glm::all(glm::lessThan(glm::max(a.corner, b.corner),
                                  glm::min(a.corner + a.size, b.corner + b.size)));
}

Marking mark(const Slice& slice, std::span<const glm::ivec4> rectangles) {
    Marking marking{.uncovered = slice.faces};
    Mask left = slice.mask;
    for (const glm::ivec4 numbers : rectangles) {
        const auto [corner, size] = rectangleOf(numbers);
        bool valid = size.x > 0 && size.y > 0 &&
                     glm::all(glm::lessThanEqual(corner + size, left.size)) &&
                     left[corner].block != air;
        for (int v = 0; valid && v < size.y; ++v) {
            valid = std::count(&left[corner + ivec2(0, v)], &left[corner + ivec2(0, v)] + size.x,
                               left[corner]) == size.x;
        }
        for (int v = 0; valid && v < size.y; ++v) {
            std::fill_n(&left[corner + ivec2(0, v)], size.x, Look());
        }
        marking.valid.push_back(valid);
        marking.faults += valid ? 0 : 1;
        marking.uncovered -= valid ? size.x * size.y : 0;
    }
    return marking;
}

} // namespace pinhole::meshing
