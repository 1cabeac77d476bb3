#pragma once
// What the window writes over the user's picture.

#include "labs/shaders/chain.h"
#include "render/overlay.h"

namespace pinhole::shaders {

/// The read-outs under "runs.". Without pipeline statistics they are the least that the picture
/// needs.
void publishRuns(const Workbench& lab, const Programs& programs, const sandbox::Runs& runs,
                 Measurements& values);

/// Those read-outs, along the bottom.
void drawRuns(const Measurements& values, int shrinkage, const View& view, Overlay& overlay);

/// A few words along the top.
void drawBadge(const std::string& text, Ink ink, const View& view, Overlay& overlay);

void drawLight(const Workbench& lab, const View& view, Overlay& overlay);

} // namespace pinhole::shaders
