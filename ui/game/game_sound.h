#pragma once

#include "core/sound.h"
#include "session/session.h"

namespace pinhole {

/// Plays the sounds of the game that is open. The window keeps one, and calls
///
///     sound_.follow(workspace.session(), volume);
///
/// after each frame's ticks and each change: that is, on Workspace::changed(). Rewinding, undoing,
/// restarting and opening something else need no other call, and a lab is simply silent.
class GameSound {
public:
    using Listener = std::function<void(const Sound&)>;

    /// Plays on the default device, which is not touched before the first sound.
    GameSound();
    explicit GameSound(Listener listener) : listener_(std::move(listener)) {}

    /// Plays what the game has sounded since the last call, and never waits. `volume` is a
    /// slider's place, from 0 (off) to 1.
    void follow(const Session& session, float volume);

private:
    Listener listener_;

    // As of the last call
    const Simulation* simulation_ = nullptr; ///< only compared: it may be gone
    Tick tick_ = 0;
    uint64_t soundCount_ = 0;
};

} // namespace pinhole
