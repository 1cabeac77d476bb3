#pragma once

#include "core/sound.h"
#include "labs/games/voxel/creatures.h"
#include "labs/games/voxel/goals.h"

namespace pinhole::voxelgame {

/// Something that has just happened. All particles, flashes, banners and sounds come from these.
struct Event {
    enum class Kind {
        Dug,
        Placed,
        Refused,
        Chose,
        Stepped,
        Landed,
        Splashed,
        TookOff,
        Called,
        Struck,
        Befriended,
        Appeared,
        Vanished,
        Hurt,
        Fainted,
        Dusk,
        Dawn,
        Reached,
    };

    Kind kind = Kind::Dug;
    dvec3 position{0};
    Block block = voxel::air;
    Species species = Species::Sheep;
    const Goal* goal = nullptr;
    double seconds = 0; ///< on the game's clock
};

/// As they are heard from `ear`: none if it is too far.
std::vector<Sound> soundsOf(const Event& event, const Viewpoint& ear);

} // namespace pinhole::voxelgame
