#pragma once
// What the cube map shows.

#include "labs/textures/cube_map.h"
#include "labs/textures/mip_chain.h"

namespace pinhole::textures {

/// A tiled court among hills, with a tower in its axis's colour towards each of +x and +z.
const CubeMap& landscape();

/// The image as 360° by 180°, with its middle towards −z.
CubeMap panorama(const MipChain& image);

/// The whole image on every face.
CubeMap sixCopies(const MipChain& image);

} // namespace pinhole::textures
