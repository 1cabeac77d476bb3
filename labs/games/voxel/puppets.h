#pragma once
// The creatures' models: a trunk, a head and limbs, each of boxes, and turned at its joint.

#include "labs/games/voxel/creatures.h"
#include "render/lit.h"

namespace pinhole::voxelgame {

class Puppets {
public:
    Puppets();

    /// The model stands on the origin and looks along −z.
    void draw(LitPainter& painter, const Creature& creature, const mat4& worldFromFeet,
              double seconds, Surface surface) const;

private:
    void drawSheep(LitPainter& painter, const Creature& sheep, const mat4& root, double seconds,
                   const Surface& surface) const;
    void drawDuck(LitPainter& painter, const Creature& duck, const mat4& root, double seconds,
                  const Surface& surface) const;
    void drawProwler(LitPainter& painter, const Creature& prowler, const mat4& root, double seconds,
                     const Surface& surface) const;

    gpu::Texture mottle_;
    gpu::Mesh sheepTrunk_;
    gpu::Mesh sheepHead_;
    gpu::Mesh sheepLeg_;
    gpu::Mesh sheepBell_;
    gpu::Mesh duckTrunk_;
    gpu::Mesh duckHead_;
    gpu::Mesh duckWing_;
    gpu::Mesh duckLeg_;
    gpu::Mesh prowlerTrunk_;
    gpu::Mesh prowlerEmbers_;
    gpu::Mesh prowlerArm_;
    gpu::Mesh prowlerLeg_;
};

} // namespace pinhole::voxelgame
