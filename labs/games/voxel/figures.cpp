#include "labs/games/voxel/figures.h"

namespace pinhole::voxelgame {

void Figures::draw(const Scene& /*scene*/, gpu::Pass& /*pass*/, const Camera& /*camera*/,
                   bool /*mirrored*/) {}

void Figures::drawOver(const Scene& /*scene*/, const BlockPainter& /*blocks*/,
                       std::vector<std::pair<std::string, std::string>> /*statistics*/) {}

} // namespace pinhole::voxelgame
