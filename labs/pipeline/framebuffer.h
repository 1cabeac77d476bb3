#pragma once
// The scene drawn by the reference rasteriser on a coarse grid, with every fragment kept to look
// at.

#include "labs/pipeline/scene.h"

namespace pinhole::pipeline {

struct ShadedFragment : Fragment {
    Color color{1};
    ClipTriangle triangle{}; ///< that it came from; three times the same corner for a point
    bool passed = false;     ///< the depth test, when it arrived
};

struct Framebuffer {
    ivec2 size{0};
    DepthBuffer depths;
    int fragmentCount = 0;

    /// In order of arrival. Once there are very many, only those that can be seen are kept.
    std::vector<ShadedFragment> fragments;
    std::vector<int> winners; ///< for each pixel, the index of the fragment that it shows, or -1

    [[nodiscard]] size_t indexOf(ivec2 pixel) const {
        return static_cast<size_t>(pixel.y) * size.x + pixel.x;
    }

    /// Null where only the background shows.
    [[nodiscard]] const ShadedFragment* shownAt(ivec2 pixel) const {
        const int index = winners[indexOf(pixel)];
        return index < 0 ? nullptr : &fragments[index];
    }
};

/// So many rows, and as many columns as the viewport's shape asks for.
ivec2 gridSize(const Setup& setup, int rows);

Framebuffer renderOnCpu(const Model& model, const Setup& setup, ivec2 size);

} // namespace pinhole::pipeline
