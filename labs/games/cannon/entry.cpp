#include "labs/games/cannon/entry.h"

#include "labs/games/cannon/renderer.h"

namespace pinhole::cannon {

Entry entry() {
    return {
        .id = "cannon",
        .kind = Entry::Kind::Game,
        .title = "Cannon",
        .summary = "Lob cannonballs at hopping bunnies, then see how the game is made.",
        .keywords =
            "bunny projectile parabola ballistics hierarchy triangle strip collision sphere",
        .simulation = std::make_unique<Cannon>,
        .renderer = std::make_unique<CannonRenderer>,
        .sources = {"src/physics/ballistics.cpp", "src/physics/sweep.cpp",
                    "src/geometry/shapes.cpp", "src/geometry/simplify.cpp", "src/render/sky.cpp",
                    "shaders/cannon/meadow.vert"},
        .related = {"vectors", "matrices", "pipeline"},
        .thumbnail = {{"level", 3.0}, {"autoplay", true}},
        .thumbnailTicks = 350,
    };
}

} // namespace pinhole::cannon
