#pragma once

#include "assets/companions.h"

namespace pinhole {

/// A material of an MTL file. Its texture is loaded only if a face uses it.
struct MtlEntry {
    Material material;
    std::string textureName;
    Place texturePlace;
};

/// Adds the file's materials to `entries`, by name. Throws Error.
void readMtl(const std::string& path, std::map<std::string, MtlEntry>& entries);

} // namespace pinhole
