#pragma once
// The lake and all that stands still in and around it, in metres. It is the same in every run.

#include "geometry/ray_cast.h"

namespace pinhole::water {

/// The water's mesh reaches this far along x and z, well under the banks.
inline constexpr float lakeReach = 15;

/// Of the bed, the banks and the mountains. The mesh follows it to within a few centimetres.
float groundHeight(vec2 point);

struct Lake {
    Mesh ground;    ///< the bed and the banks, with the lowest triangles first
    Mesh mountains; ///< all round them
    Mesh ashore;    ///< trees and buildings, which the water never reaches
    Mesh awash;     ///< stones, reeds, the jetty and the gauge
    MeshTree tree;  ///< of all four
    MeshTree bed;   ///< of the ground alone

    // For each triangle of the ground: its lowest corner, and the highest corner so far.
    std::vector<float> lowest;
    std::vector<float> highestSoFar;
};

const Lake& lake();

} // namespace pinhole::water
