#pragma once
// What each event sounds like.

#include "core/sound.h"

#include <array>

namespace pinhole::cannon::sounds {

using enum Sound::Timbre;

// Pitches in hertz, from middle C up
inline constexpr float c4 = 261.6F;
inline constexpr float eFlat4 = 311.1F;
inline constexpr float g4 = 392;
inline constexpr float c5 = 523.3F;
inline constexpr float e5 = 659.3F;
inline constexpr float g5 = 784;
inline constexpr float c6 = 1046.5F;
inline constexpr float e6 = 1318.5F;
inline constexpr float g6 = 1568;

/// How far to the side a sound at the field's edge stands.
inline constexpr float panAtEdge = 0.7F;

/// Each further bunny that one ball hits sounds a major third higher.
inline constexpr float chainInterval = 1.26F;

inline constexpr std::array fired{
    Sound{.timbre = Noise, .pitch = 900, .glide = 0.12F, .seconds = 0.5F, .loudness = 0.8F},
    Sound{.timbre = Pure, .pitch = 150, .glide = 0.3F, .seconds = 0.35F, .loudness = 0.7F},
};
inline constexpr std::array landed{
    Sound{.timbre = Pure, .pitch = 130, .glide = 0.45F, .seconds = 0.18F, .loudness = 0.5F},
    Sound{.timbre = Noise, .pitch = 380, .glide = 0.5F, .seconds = 0.2F, .loudness = 0.35F},
};
inline constexpr std::array blocked{
    Sound{.timbre = Pure, .pitch = 190, .glide = 0.6F, .seconds = 0.1F, .loudness = 0.4F},
    Sound{.timbre = Noise, .pitch = 2800, .glide = 0.6F, .seconds = 0.35F, .loudness = 0.3F},
};
inline constexpr std::array burrowed{
    Sound{.timbre = Noise, .pitch = 600, .glide = 1.8F, .seconds = 0.25F, .loudness = 0.12F},
};

inline constexpr std::array hit{
    Sound{.timbre = Reedy, .pitch = g4, .glide = 2, .seconds = 0.16F, .loudness = 0.35F},
    Sound{.timbre = Pure, .pitch = c6, .seconds = 0.35F, .loudness = 0.35F, .delay = 0.08F},
};

// These two come on top of a hit.
inline constexpr std::array balloonPopped{
    Sound{.timbre = Noise, .pitch = 2200, .glide = 0.4F, .seconds = 0.07F, .loudness = 0.7F},
};
inline constexpr std::array timeWon{
    Sound{.timbre = Pure, .pitch = e6, .seconds = 0.3F, .loudness = 0.25F, .delay = 0.16F},
    Sound{.timbre = Pure, .pitch = g6, .seconds = 0.5F, .loudness = 0.25F, .delay = 0.24F},
};

/// One for each of the last seconds.
inline constexpr std::array countdown{
    Sound{.timbre = Pure, .pitch = g5, .seconds = 0.08F, .loudness = 0.25F},
};

inline constexpr std::array won{
    Sound{.timbre = Reedy, .pitch = c5, .seconds = 0.25F, .loudness = 0.35F, .delay = 0.35F},
    Sound{.timbre = Reedy, .pitch = e5, .seconds = 0.25F, .loudness = 0.35F, .delay = 0.48F},
    Sound{.timbre = Reedy, .pitch = g5, .seconds = 0.25F, .loudness = 0.35F, .delay = 0.61F},
    Sound{.timbre = Reedy, .pitch = c6, .seconds = 0.8F, .loudness = 0.4F, .delay = 0.74F},
};
inline constexpr std::array lost{
    Sound{.timbre = Reedy, .pitch = g4, .seconds = 0.4F, .loudness = 0.35F, .delay = 0.2F},
    Sound{.timbre = Reedy, .pitch = eFlat4, .seconds = 0.4F, .loudness = 0.35F, .delay = 0.5F},
    Sound{.timbre = Reedy,
          .pitch = c4,
          .glide = 0.85F,
          .seconds = 1,
          .loudness = 0.4F,
          .delay = 0.8F},
};

} // namespace pinhole::cannon::sounds
