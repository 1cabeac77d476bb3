#pragma once
// Voxel files and presets. All of these throw Error.

#include "voxel/volume.h"

namespace pinhole {

/// MagicaVoxel's .vox: the visible models of the first frame, placed by the scene graph, and
/// turned so that y is up.
voxel::Volume parseVox(std::string_view bytes);

/// n³ bytes, with x fastest, then z, then y. 0 is air.
voxel::Volume parseRawVolume(std::string_view bytes);

std::vector<std::string> volumePresetNames();

/// One of those names, or any "box:XxYxZ".
voxel::Volume volumePreset(const std::string& name);

} // namespace pinhole
