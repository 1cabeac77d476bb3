#pragma once

#include "assets/raw_model.h"

namespace pinhole {

/// Reads a model in any format that Pinhole knows. Safe on any thread.
/// Throws Error, with the file, the line and the cause, or Cancelled.
Model readModel(const ModelSource& source);

} // namespace pinhole
