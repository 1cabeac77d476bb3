#pragma once

#include "glsl/listing.h"
#include "glsl/macros.h"

namespace pinhole::glsl {

struct Watch {
    Part part = Part::Fragment;
    int line = 0; ///< the expression is evaluated after the statement there; 0 is the shader's end
    std::string expression;

    bool operator==(const Watch&) const = default;
};

/// A watched value is drawn as four floats. Those that it does not have, or all of them where its
/// line was not reached, hold this.
inline constexpr float absent = -0x1p127F;

/// Makes the shader keep the expression's last value in `pinhole_watched`, and how many numbers it
/// has in `pinhole_size`. Throws SourceError.
void insertWatch(const Outline& outline, const Function& entry, Macros macros, const Watch& watch,
                 Rewrite& rewrite, Listing& prelude);

} // namespace pinhole::glsl
