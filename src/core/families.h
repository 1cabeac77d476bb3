#pragma once
// The typefaces that Pinhole asks the system for, each with those that may stand in for it.

#include <array>

namespace pinhole {

inline constexpr std::array sansFamilies{"Inter", "DejaVu Sans"};
inline constexpr std::array serifFamilies{"STIX", "STIXGeneral", "DejaVu Serif"};
inline constexpr std::array monoFamilies{"DejaVu Sans Mono", "Menlo", "Consolas"};

} // namespace pinhole
