#pragma once
// The surfaces in the outside view. outside.cpp draws the lines and labels round them.

#include "labs/pipeline/pipeline.h"
#include "render/renderer.h"

namespace pinhole::pipeline {

/// The model and the floor, with what clipping and culling have removed left as a ghost.
void drawSurfaces(const Pipeline& lab, View& view, gpu::Pass& pass);

/// From rasterisation on: every fragment of the coarse grid, as a tile.
void drawFragments(const Pipeline& lab, View& view, gpu::Pass& pass);

} // namespace pinhole::pipeline
