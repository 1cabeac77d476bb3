#pragma once
// A model that is one triangle, as the story of a pixel brings, may be thin, pale or far away.

#include "labs/pipeline/views.h"

namespace pinhole::pipeline {

/// Writes A, B and C at those corners that clipping leaves.
void letterCorners(const ClipTriangle& triangle, const ViewArea& screen, const View& view,
                   Overlay& overlay);

/// Outlines such a model and letters its corners, or magnifies it in an inset if it is tiny.
/// `clipFromModel` leads onto `screen`. Any other model gets nothing.
void markLoneTriangle(const Pipeline& lab, const dmat4& clipFromModel, const ViewArea& screen,
                      const View& view, Overlay& overlay);

} // namespace pinhole::pipeline
