#pragma once
// The handles that edit a stack. A step is held where it acts, and the steps after it carry its
// handles along, just as they carry the model.

#include "core/simulation.h"
#include "labs/matrices/stack.h"

namespace pinhole::matrices {

/// Where the arc that shows a rotation begins, clear of a model that the earlier steps have placed.
dvec3 arcStart(const Step& rotation, const dmat4& before);

/// For each step that is complete at `progress`. They assign to the setting `stack`, and their keys
/// are "stack.N" for step N, with ".x", ".y" or ".z" after it for a basis vector's tip.
std::vector<Handle> stepHandles(const Steps& steps, double progress);

} // namespace pinhole::matrices
