#include "labs/games/warp/sounds.h"

#include "core/tune.h"

namespace pinhole::warp::sounds {

Sound hum(bool squeezing, float radius) {
    return {.pitch = 520 / std::sqrt(radius),
            .glide = squeezing ? 1.3F : 1 / 1.3F,
            .seconds = 0.25F,
            .loudness = 0.14F};
}

std::vector<Sound> ending(bool cleared) {
    if (cleared) {
        return tuneOf({0, 7, 12, 16}, 0, 0.14F);
    }
    std::vector<Sound> tune = tuneOf({-7, -8, -13}, 0.3F, 0.25F);
    tune.push_back({.timbre = Noise, .pitch = 900, .glide = 0.2F, .seconds = 0.35F});
    return tune;
}

} // namespace pinhole::warp::sounds
