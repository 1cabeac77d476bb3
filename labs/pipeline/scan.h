#pragma once
// The rasteriser's loop over two triangles, recorded so that it can be stepped either way.

#include "core/camera.h"
#include "core/palette.h"
#include "geometry/rasterizer.h"

namespace pinhole::pipeline {

inline constexpr ivec2 closeUpSize{20, 10};

/// The corners A, B, C and D make the triangles ABC and ACD, which share the edge AC.
using Quad = std::array<dvec2, 4>;
inline constexpr std::array<std::array<int, 3>, 2> quadTriangles{{{0, 1, 2}, {0, 2, 3}}};
inline constexpr std::array cornerNames{"A", "B", "C", "D"};
inline constexpr std::array cornerKeys{"corner.a", "corner.b", "corner.c", "corner.d"};
inline constexpr std::array cornerInks{Ink::Orange, Ink::Teal, Ink::Purple, Ink::Muted};

WindowTriangle triangleOf(const Quad& quad, int triangle);

/// One pixel tested against one triangle.
struct ScanStep {
    int triangle = 0;
    ivec2 pixel{0};
    Sample sample;
};

std::vector<ScanStep> scanQuad(const Quad& quad, FillRule rule);

/// Of the pixel centres that lie exactly on the shared edge, between its ends.
struct Seam {
    int twice = 0;
    std::vector<ivec2> gaps;
};

Seam seamOf(const Quad& quad, FillRule rule);

/// Looks straight at the grid, which lies in the plane z = 0 with one unit to a pixel.
Camera closeUpCamera(float aspect);

} // namespace pinhole::pipeline
