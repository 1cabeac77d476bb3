#include "labs/vectors/entry.h"

#include "labs/vectors/renderer.h"

namespace pinhole::vectors {

Entry entry() {
    return {
        .id = "vectors",
        .title = "Vectors",
        .summary = "Drag two arrows and see what adding, dotting and crossing them means.",
        .keywords =
            "length normalise basis projection angle dot cross product reflection handedness",
        .simulation = std::make_unique<Vectors>,
        .renderer = std::make_unique<VectorsRenderer>,
        .sources = {"src/physics/sweep.cpp"},
        .related = {"cannon"},
        .thumbnail = {{"camera.distance", 9.0}},
    };
}

} // namespace pinhole::vectors
