#include "labs/meshing/renderer.h"

#include "sandbox/clocks.h"

#include <utility>

namespace pinhole::meshing {
namespace {

constexpr int mostRuns = 5;
// Seconds, after which no further run starts. One slow run may only have been interrupted.
constexpr double patience = 0.004;
constexpr double patienceForSecondRun = 0.03;

/// The best of a few runs, since the first also pays for memory.
std::optional<double> timeOf(const Meshes& meshes, Algorithm algorithm) {
    if (!meshes.has(algorithm)) {
        return std::nullopt;
    }
    voxel::BitMasks masks;
    voxel::QuadMesh mesh;
    double best = std::numeric_limits<double>::infinity();
    const sandbox::Stopwatch all;
    for (int run = 0; run == 0 || (run < mostRuns &&
                                   all.seconds() < (run == 1 ? patienceForSecondRun : patience));
         ++run) {
        const sandbox::Stopwatch one;
        meshes.run(algorithm, masks, mesh);
        best = std::min(best, one.seconds());
    }
    return snap(best * 1e6, 0.1);
}

} // namespace

void MeshingRenderer::drawView(const Meshing& lab, View& view) {
    const bool stale = std::exchange(timed_, lab.meshes().fingerprint) != lab.meshes().fingerprint;
    for (size_t i = 0; i < algorithms.size(); ++i) {
        times_[i] = stale ? timeOf(lab.meshes(), algorithms[i]) : times_[i];
        view.findings.values[concat(algorithmKeys[i], ".time")] = toValue(times_[i]);
    }
    view.findings.values["time"] = toValue(times_.at(static_cast<size_t>(lab.algorithm)));

    if (view.key == "scene") {
        drawScene(lab, view, painter_, times_);
    } else if (view.key == "mask") {
        drawMask(lab, view);
    } else if (view.key == "bits") {
        drawBits(lab, view);
    } else if (view.key == "map") {
        drawMap(lab, view);
    } else if (view.key == "stores") {
        drawStores(lab, view);
    } else if (view.key == "borders") {
        drawBorders(lab, view);
    } else {
        drawHole(lab, view, painter_);
    }
}

} // namespace pinhole::meshing
