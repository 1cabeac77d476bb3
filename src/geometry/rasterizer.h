#pragma once
// The reference rasteriser: what a GPU does between the vertex shader and the framebuffer.
// Window coordinates start at the bottom left, and pixel (x, y) has its centre at (x + ½, y + ½).

#include "geometry/clipping.h"

#include <optional>

namespace pinhole {

using WindowTriangle = std::array<dvec2, 3>;

/// Corners are rounded to this fraction of a pixel. Edge functions are then exact in doubles, so
/// a pixel centre is on an edge for both of its triangles or for neither.
inline constexpr double subpixel = 1.0 / 256;

/// The viewport transform: x and y in pixels, and depth from 0 to 1.
inline dvec3 windowFromNdc(const dvec3& ndc, ivec2 viewport) {
    return (ndc + 1.0) / 2.0 * dvec3(viewport, 1);
}

/// Twice the area of the triangle a, b, p: positive if p is to the left of the line from a to b.
inline double edgeFunction(dvec2 a, dvec2 b, dvec2 p) {
    return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
}

/// Positive if the corners run counter-clockwise, which makes it a front face.
inline double signedArea(const WindowTriangle& triangle) {
    return edgeFunction(triangle[0], triangle[1], triangle[2]) / 2;
}

/// Which edges own the pixel centres that lie exactly on them. Only TopLeft gives each such centre
/// to exactly one of two neighbours.
enum class FillRule { TopLeft, AllEdges, NoEdges };

enum class Coverage { Outside, OnForeignEdge, OnOwnEdge, Inside };

struct Sample {
    dvec3 edges{0};   ///< the function of the edge opposite each corner, positive inside
    dvec3 weights{0}; ///< barycentric, on the screen
    Coverage coverage = Coverage::Outside;

    [[nodiscard]] bool covered() const { return coverage >= Coverage::OnOwnEdge; }
};

/// The triangle may wind either way. One without area covers nothing.
Sample sampleTriangle(const WindowTriangle& triangle, ivec2 pixel, FillRule rule);

/// From `min` to `max` inclusive. It is empty if `min` exceeds `max` on either axis.
struct PixelBox {
    ivec2 min{0};
    ivec2 max{-1};
};

/// The pixels of the viewport whose centres lie in the triangle's bounding box.
PixelBox pixelBox(const WindowTriangle& triangle, ivec2 viewport);

enum class CullFace { Back, Front, None };

inline bool isCulled(double area, CullFace cull) {
    return cull != CullFace::None && (area > 0) == (cull == CullFace::Front);
}

enum class Interpolation { Perspective, Screen };

struct RasterState {
    ivec2 viewport{1};
    CullFace cull = CullFace::None;
    FillRule fillRule = FillRule::TopLeft;
    Interpolation interpolation = Interpolation::Perspective;
};

/// One triangle's claim to one pixel.
struct Fragment {
    ivec2 pixel{0};
    double depth = 0;
    dvec3 weights{1, 0, 0}; ///< of the triangle's corners, to interpolate attributes with
};

/// Clips, divides, maps to the viewport, culls and fills. Appends to `fragments`.
void rasterizeTriangle(const ClipTriangle& triangle, const RasterState& state,
                       std::vector<Fragment>& fragments);

/// A point one pixel wide. Nothing if it is clipped.
std::optional<Fragment> rasterizePoint(const dvec4& position, ivec2 viewport);

/// The nearest depth that a buffer of so many bits can hold.
double quantizeDepth(double depth, int bits);

class DepthBuffer {
public:
    DepthBuffer() = default;

    /// Cleared to 1, the far plane.
    DepthBuffer(ivec2 size, int bits);

    /// GL_LESS: stores the fragment's depth, and returns true, if it is the nearest so far.
    bool testAndWrite(const Fragment& fragment);

    [[nodiscard]] double at(ivec2 pixel) const { return depths_[indexOf(pixel)]; }

private:
    [[nodiscard]] size_t indexOf(ivec2 pixel) const {
        return static_cast<size_t>(pixel.y) * width_ + pixel.x;
    }

    int width_ = 0;
    int bits_ = 24;
    std::vector<double> depths_;
};

} // namespace pinhole
