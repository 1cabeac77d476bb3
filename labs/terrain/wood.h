#pragma once
// A wood on level ground, and one tree that can be moved along the ride through it.

#include "core/camera.h"
#include "geometry/tree_model.h"

namespace pinhole::terrain {

class Wood {
public:
    static constexpr vec3 eye{0, 2.2F, 0};

    // Settings
    Species species = Species::Broadleaf;
    float distance = 24;
    TreeLod lod;
    bool tinted = false;

    // What follows from them, for the one tree
    PlantedTree tree;
    float range = 0; ///< from the eye to its middle
    float pixels = 0;
    TreeDetail detail;
    int leaves = 0;
    int triangles = 0;
    float leafArea = 0; ///< percent of the full tree's

    // For all of them
    int allTriangles = 0;
    int fullTriangles = 0;
    int billboards = 0;

    void refresh();

    /// The one tree comes first.
    [[nodiscard]] std::vector<PlantedTree> trees() const;

    /// Where a tree goes when its foot is dragged across the screen. It follows a drag along the
    /// ride exactly, and a drag upwards also sends it away.
    [[nodiscard]] static float distanceAfter(vec3 foot, vec3 dragged);

    [[nodiscard]] static Camera camera(float aspect);
    [[nodiscard]] static float focalLength();
    [[nodiscard]] static const TreeModel& modelOf(Species species);
};

} // namespace pinhole::terrain
