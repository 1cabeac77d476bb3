#include "geometry/rasterizer.h"

#include <cmath>

namespace pinhole {
namespace {

/// Counter-clockwise and with y up, a left edge runs down and a top edge runs to the left.
bool ownsEdge(dvec2 direction, FillRule rule) {
    if (rule != FillRule::TopLeft) {
        return rule == FillRule::AllEdges;
    }
    return direction.y < 0 || (direction.y == 0 && direction.x < 0);
}

/// Fills a triangle that lies wholly in view.
void fill(const std::array<ClipVertex, 3>& corners, const RasterState& state,
          std::vector<Fragment>& fragments) {
    WindowTriangle triangle{};
    dvec3 depths{0};
    dvec3 inverseW{0};
    for (int i = 0; i < 3; ++i) {
        const dvec4& clip = corners[i].position;
        if (!(clip.w > 0)) {
            return; // only (0, 0, 0, 0) gets here, and that is no point at all
        }
        inverseW[i] = 1 / clip.w;
        const dvec3 window = windowFromNdc(dvec3(clip) * inverseW[i], state.viewport);
        triangle[i] = glm::floor(dvec2(window) / subpixel + 0.5) * subpixel;
        depths[i] = window.z;
    }
    if (isCulled(signedArea(triangle), state.cull)) {
        return;
    }
    const PixelBox box = pixelBox(triangle, state.viewport);
    for (int y = box.min.y; y <= box.max.y; ++y) {
        for (int x = box.min.x; x <= box.max.x; ++x) {
            const Sample sample = sampleTriangle(triangle, {x, y}, state.fillRule);
            if (!sample.covered()) {
                continue;
            }
            // An attribute is not linear on the screen, but attribute / w and 1 / w both are.
            dvec3 weights = sample.weights;
            if (state.interpolation == Interpolation::Perspective) {
                weights = weights * inverseW / glm::dot(weights, inverseW);
            }
            // Depth has been divided by w already, so it takes the weights as they are.
            fragments.push_back({.pixel = {x, y},
                                 .depth = glm::dot(sample.weights, depths),
                                 .weights = weights[0] * corners[0].weights +
                                            weights[1] * corners[1].weights +
                                            weights[2] * corners[2].weights});
        }
    }
}

} // namespace

Sample sampleTriangle(const WindowTriangle& triangle, ivec2 pixel, FillRule rule) {
    const double area = signedArea(triangle);
    if (area == 0) {
        return {};
    }
    const double winding = area > 0 ? 1 : -1;
    Sample sample{.coverage = Coverage::Inside};
    for (int i = 0; i < 3; ++i) {
        const dvec2 from = triangle[(i + 1) % 3];
        const dvec2 to = triangle[(i + 2) % 3];
        sample.edges[i] = winding * edgeFunction(from, to, dvec2(pixel) + 0.5);
        if (sample.edges[i] < 0) {
            sample.coverage = Coverage::Outside;
        } else if (sample.edges[i] == 0) {
            const bool owned = ownsEdge(winding * (to - from), rule);
            sample.coverage =
                std::min(sample.coverage, owned ? Coverage::OnOwnEdge : Coverage::OnForeignEdge);
        }
    }
    sample.weights = sample.edges / (2 * std::abs(area));
    return sample;
}

PixelBox pixelBox(const WindowTriangle& triangle, ivec2 viewport) {
    const auto& [a, b, c] = triangle;
    const dvec2 first = glm::ceil(glm::min(a, glm::min(b, c)) - 0.5);
    const dvec2 last = glm::floor(glm::max(a, glm::max(b, c)) - 0.5);
    return {.min = glm::clamp(first, dvec2(0), dvec2(viewport)),
            .max = glm::clamp(last, dvec2(-1), dvec2(viewport - 1))};
}

void rasterizeTriangle(const ClipTriangle& triangle, const RasterState& state,
                       std::vector<Fragment>& fragments) {
    const std::vector<ClipVertex> polygon = clipTriangle(triangle);
    for (size_t i = 2; i < polygon.size(); ++i) {
        fill({polygon[0], polygon[i - 1], polygon[i]}, state, fragments);
    }
}

std::optional<Fragment> rasterizePoint(const dvec4& position, ivec2 viewport) {
    if (outcode(position) != 0 || !(position.w > 0)) {
        return std::nullopt;
    }
    const dvec3 window = windowFromNdc(dvec3(position) / position.w, viewport);
    return Fragment{.pixel = glm::min(ivec2(window), viewport - 1), .depth = window.z};
}

double quantizeDepth(double depth, int bits) {
    const double steps = std::ldexp(1.0, bits) - 1;
    return std::round(depth * steps) / steps;
}

DepthBuffer::DepthBuffer(ivec2 size, int bits)
    : width_(size.x), bits_(bits), depths_(static_cast<size_t>(size.x) * size.y, 1.0) {}

bool DepthBuffer::testAndWrite(const Fragment& fragment) {
    double& stored = depths_[indexOf(fragment.pixel)];
    const double depth = quantizeDepth(fragment.depth, bits_);
    if (depth >= stored) {
        return false;
    }
    stored = depth;
    return true;
}

} // namespace pinhole
