#include "labs/pipeline/scan.h"

namespace pinhole::pipeline {

WindowTriangle triangleOf(const Quad& quad, int triangle) {
    const auto corner = [&](int i) {
        return glm::round(quad[quadTriangles[triangle][i]] / subpixel) * subpixel;
    };
    return {corner(0), corner(1), corner(2)};
}

std::vector<ScanStep> scanQuad(const Quad& quad, FillRule rule) {
    std::vector<ScanStep> steps;
    for (const int index : {0, 1}) {
        const WindowTriangle triangle = triangleOf(quad, index);
        const PixelBox box = pixelBox(triangle, closeUpSize);
        for (int y = box.min.y; y <= box.max.y; ++y) {
            for (int x = box.min.x; x <= box.max.x; ++x) {
                steps.push_back({index, {x, y}, sampleTriangle(triangle, {x, y}, rule)});
            }
        }
    }
    return steps;
}

Seam seamOf(const Quad& quad, FillRule rule) {
    Seam seam;
    for (const ScanStep& step : scanQuad(quad, rule)) {
        const dvec3 edges = step.sample.edges;
        if (step.triangle == 0 && edges[1] == 0 && edges[0] >= 0 && edges[2] >= 0) {
            const bool first = step.sample.covered();
            const bool second = sampleTriangle(triangleOf(quad, 1), step.pixel, rule).covered();
            seam.twice += first && second ? 1 : 0;
            // An end of the edge is also on the outline, and may rightly be a neighbour's.
            if (!first && !second && edges[0] > 0 && edges[2] > 0) {
                seam.gaps.push_back(step.pixel);
            }
        }
    }
    return seam;
}

Camera closeUpCamera(float aspect) {
    // There is room for the caption above, and for the numbers of rows and columns.
    const vec2 center = vec2(closeUpSize) / 2.0F + vec2(0, 0.6F);
    const vec2 needed = vec2(closeUpSize) / 2.0F + vec2(1, 1.5F);
    const float height = std::max(needed.y, needed.x / aspect);
    return {.viewFromWorld = glm::translate(mat4(1), vec3(-center, -1)),
            .clipFromView =
                glm::ortho(-height * aspect, height * aspect, -height, height, 0.0F, 2.0F)};
}

} // namespace pinhole::pipeline
