#pragma once
// Assimp runs in a child process with caps on time and memory, so that a damaged file costs a
// message and not the user's work. The child is this same program, started again.

#include "assets/raw_model.h"

namespace pinhole {

/// `format` is the file's usual extension. Needs a QCoreApplication. Throws Error or Cancelled.
Model importInChildProcess(const ModelSource& source, const std::string& format);

/// Every main() calls this first. If the arguments are a child's, it does the child's work and
/// returns the exit status.
std::optional<int> runImportProcess(const std::vector<std::string>& arguments);

} // namespace pinhole
