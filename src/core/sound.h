#pragma once

namespace pinhole {

/// A short sound, as the numbers that it is synthesised from. It starts at once and dies away.
struct Sound {
    enum class Timbre {
        Pure,  ///< a sine: thuds, drips and pings
        Reedy, ///< rich in overtones: voices and horns
        Noise, ///< round the pitch: steps, splashes and blasts
    };

    Timbre timbre = Timbre::Pure;
    float pitch = 440; ///< in hertz, at the start
    float glide = 1;   ///< the pitch at the end over that at the start
    float seconds = 0.15F;
    float loudness = 0.5F; ///< from 0 to 1
    float pan = 0;         ///< from −1 on the left to 1 on the right
    float delay = 0;       ///< in seconds, for the later notes of a tune
};

} // namespace pinhole
