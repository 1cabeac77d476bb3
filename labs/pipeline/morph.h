#pragma once
// Where things stand in the outside view as the slider moves. That view has a space of its own,
// the figure, and each of the pipeline's spaces is shifted and scaled to fill it.

#include "labs/pipeline/spaces.h"

namespace pinhole::pipeline {

/// The whole numbers of the slider.
enum class Step {
    Local,
    World,
    View,
    Lighting,
    Clip,
    Clipping,
    Divide,
    Viewport,
    Culling,
    Raster,
    Depth
};

/// 0 up to the step before this one, and 1 from this one on.
inline float progressTo(Step step, double stage) {
    return static_cast<float>(glm::clamp(stage - static_cast<int>(step) + 1, 0.0, 1.0));
}

/// Every stage is one 4×4 matrix, the divide too, since it is only a matter of what w holds. So is
/// every blend of two stages, and triangles stay flat all the way.
struct Morph {
    dmat4 figureFromModel{1};
    dmat4 figureFromWorld{1};

    /// For the frustum. With a wrong view matrix it parts from the camera, which is in the world.
    dmat4 figureFromView{1};
};

Morph morphAt(double stage, const Setup& setup, const Box& modelBounds);

/// Where the coordinates of a step's own space lie in the figure, when the slider is at that step.
/// Clip space is shown by its x, y and z, and window space with each axis from -1 to 1.
dmat4 figureFromSpace(Step step, const Setup& setup, const Spaces& spaces);

} // namespace pinhole::pipeline
