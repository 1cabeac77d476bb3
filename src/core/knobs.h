#pragma once
// The values that the user has given to uniforms, as the text of one setting: "tint = 1,0.5,0;
// bands = 4".

#include "core/value.h"

#include <map>

namespace pinhole {

inline constexpr std::string_view knobsKey = "uniforms";

using KnobValues = std::map<std::string, Numbers, std::less<>>;

/// A value may also be true, false, or a colour as #rrggbb. Throws Error.
KnobValues parseKnobs(std::string_view text);

std::string knobsText(const KnobValues& values);

} // namespace pinhole
