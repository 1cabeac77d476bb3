#pragma once
// A gradient, a sun or moon, stars and drifting clouds.

#include "render/renderer.h"

namespace pinhole {

struct SkyStyle {
    Color horizon = rgb(0xD9EEF7);
    Color zenith = rgb(0x4A9BE8);
    Color cloud = rgb(0xFFFFFF);
    Color disc = rgb(0xFFF8DC); ///< the sun or the moon
    vec2 discPlace{-20, 12};    ///< degrees to the right of −z, and above the horizon
    float stars = 0;            ///< their brightness, from 0 to 1

    /// If not 0, what is further than this on the level is lost in fog, and hides no cloud or star.
    float fogEnd = 0;

    /// Without it, clear the target to `horizon`, which looks the same and costs less.
    bool lowerHalf = true;
};

class Sky {
public:
    Sky();

    /// Draw it after all that is opaque: the depth test then spares the pixels that are covered.
    void draw(View& view, gpu::Pass& pass, const Camera& camera, const SkyStyle& style,
              double seconds);

private:
    gpu::Texture sprites_;
    gpu::Mesh mesh_;
};

} // namespace pinhole
