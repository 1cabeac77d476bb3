#pragma once
// The words of the outside view.

#include "labs/pipeline/pipeline.h"
#include "render/diagram.h"

namespace pinhole::pipeline {

/// Names the stage, and shows whether a shader or fixed hardware does its work.
void captionStage(const Pipeline& lab, const View& view, Diagram& diagram);

/// The point's numbers in the present space, clear of the model at the end of a line.
void labelPoint(const Pipeline& lab, const View& view, vec3 position, Diagram& diagram);

} // namespace pinhole::pipeline
