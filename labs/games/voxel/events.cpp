#include "labs/games/voxel/events.h"

namespace pinhole::voxelgame {
namespace {

using enum Sound::Timbre;

constexpr float earshot = 28;

/// Hard things ring higher than soft ones, and leaves hiss.
float pitchOf(Block block) {
    switch (block) {
    case blocks::dirt:
    case blocks::grass:
        return 420;
    case blocks::log:
    case blocks::planks:
        return 300;
    case blocks::sand:
    case blocks::gravel:
    case blocks::snow:
        return 1300;
    case blocks::glass:
    case blocks::lamp:
    case blocks::gold:
        return 3200;
    case blocks::leaves:
    case blocks::needles:
        return 2300;
    default:
        return blocks::plants.holds(block) ? 2600 : 760;
    }
}

std::vector<Sound> tune(std::initializer_list<float> pitches, float beat) {
    std::vector<Sound> notes;
    for (const float pitch : pitches) {
        notes.push_back({.pitch = pitch,
                         .seconds = 3 * beat,
                         .loudness = 0.35F,
                         .delay = beat * static_cast<float>(notes.size())});
    }
    return notes;
}

std::vector<Sound> voiceOf(Species species) {
    switch (species) {
    case Species::Sheep:
        return {{Reedy, 330, 0.95F, 0.14F, 0.25F},
                {Reedy, 320, 0.95F, 0.14F, 0.22F, 0, 0.1F},
                {Reedy, 310, 0.85F, 0.3F, 0.2F, 0, 0.2F}};
    case Species::Duck:
        return {{Reedy, 560, 0.7F, 0.11F, 0.22F}, {Reedy, 520, 0.7F, 0.13F, 0.2F, 0, 0.17F}};
    case Species::Prowler:
        break;
    }
    return {{Reedy, 85, 0.7F, 0.7F, 0.45F}, {Noise, 240, 0.6F, 0.6F, 0.25F}};
}

/// Each is a timbre, a pitch, a glide, a length and a loudness.
std::vector<Sound> closeUp(const Event& event) {
    const float pitch = pitchOf(event.block);
    switch (event.kind) {
    case Event::Kind::Dug:
        return {{Noise, pitch, 0.55F, 0.17F, 0.55F}, {Pure, 130, 0.6F, 0.08F, 0.3F}};
    case Event::Kind::Placed:
        return {{Pure, 150 + pitch / 8, 0.6F, 0.09F, 0.5F}, {Noise, pitch, 0.8F, 0.05F, 0.25F}};
    case Event::Kind::Refused:
        return {{Reedy, 110, 0.9F, 0.08F, 0.18F}};
    case Event::Kind::Chose:
        return {{Pure, 880, 1.1F, 0.04F, 0.14F}};
    case Event::Kind::Stepped:
        return {{Noise, pitch, 0.7F, 0.07F, 0.14F}};
    case Event::Kind::Landed:
        return {{Noise, pitch, 0.5F, 0.12F, 0.3F}, {Pure, 95, 0.6F, 0.12F, 0.35F}};
    case Event::Kind::Splashed:
        return {{Noise, 1900, 0.35F, 0.45F, 0.45F}, {Pure, 380, 2.2F, 0.1F, 0.18F, 0, 0.12F}};
    case Event::Kind::TookOff:
        return {{Noise, 500, 3, 0.3F, 0.22F}};
    case Event::Kind::Called:
    case Event::Kind::Appeared:
        return voiceOf(event.species);
    case Event::Kind::Struck:
        return {{Pure, 190, 0.45F, 0.12F, 0.6F}, voiceOf(event.species).front()};
    case Event::Kind::Befriended:
        return tune({784, 1047}, 0.09F);
    case Event::Kind::Vanished:
        return {{Noise, 400, 6, 0.55F, 0.4F}};
    case Event::Kind::Hurt:
        return {{Reedy, 220, 0.5F, 0.22F, 0.55F}, {Noise, 500, 0.5F, 0.1F, 0.4F}};
    case Event::Kind::Fainted:
        return tune({392, 330, 262, 196}, 0.18F);
    case Event::Kind::Dusk:
        return tune({330, 311, 220}, 0.35F);
    case Event::Kind::Dawn:
        return tune({392, 494, 587}, 0.25F);
    case Event::Kind::Reached:
        break;
    }
    return tune({523, 659, 784, 1047}, 0.11F);
}

} // namespace

std::vector<Sound> soundsOf(const Event& event, const Viewpoint& ear) {
    const dvec3 offset = event.position - ear.eye;
    const auto distance = static_cast<float>(glm::length(offset));
    if (distance >= earshot) {
        return {};
    }
    std::vector<Sound> sounds = closeUp(event);
    for (Sound& sound : sounds) {
        sound.loudness *= 1 - distance / earshot;
        sound.pan = static_cast<float>(glm::dot(offset, headingOf(ear.yaw - 90))) / (distance + 1);
    }
    return sounds;
}

} // namespace pinhole::voxelgame
