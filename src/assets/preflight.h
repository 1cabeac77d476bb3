#pragma once
// What is done to a file before Assimp sees it.

#include "core/math.h"

#include <string>

namespace pinhole {

struct Preflight {
    std::string bytes;
    dvec3 offset{0}; ///< that was taken from every position, and is to be added back
};

/// Cleans the encoding of a text format, and refuses a file that is cut short or malformed, with
/// the line where it can. Moves Collada positions that are too far out for floats. Throws Error.
Preflight preflight(std::string bytes, const std::string& format, const std::string& path);

} // namespace pinhole
