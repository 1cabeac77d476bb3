#pragma once
// The fragments that covered a pixel, and what became of each, in words.

#include "inspect/story.h"
#include "ui/inspector/report.h"

namespace pinhole {

inline constexpr int depthDecimals = 6;

/// As its target holds it.
Report::Cell colorCell(vec4 color, gpu::Format format);

gpu::Format formatOf(const inspect::Capture& capture, const inspect::Story& story);
QString primitiveName(const inspect::CapturedDraw& draw, uint32_t number);
QString fateOf(const inspect::Fragment& fragment, const gpu::State& state, size_t samples);

/// The table of them all. A draw that left nothing in the pixel has one row, until it is chosen.
void tellFragments(Report& report, const inspect::Capture& capture, const inspect::Story& story,
                   std::optional<size_t> chosen);

} // namespace pinhole
