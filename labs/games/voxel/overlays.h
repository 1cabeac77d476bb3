#pragma once
// The parts of Figures, each in the file of its name.

#include "labs/games/voxel/block_painter.h"
#include "render/hud.h"

namespace pinhole::voxelgame {

/// The sky's light and the lamps', at a place.
Lighting lightingAt(const Scene& scene, dvec3 place);

void drawParticles(const Scene& scene, gpu::Pass& pass);

/// The block in the player's hand, the crosshair, the hotbar, health, the goal and the clock.
void drawDashboard(const Scene& scene, gpu::Pass& pass, const BlockPainter& painter);

void drawUnderTheHood(const Scene& scene, gpu::Pass& pass,
                      std::vector<std::pair<std::string, std::string>> statistics);

inline float ageOf(const Event& event, const Scene& scene) {
    return static_cast<float>(std::max(scene.seconds - event.seconds, 0.0));
}

} // namespace pinhole::voxelgame
