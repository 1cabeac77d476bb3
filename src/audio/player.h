#pragma once

#include "audio/output.h"

namespace pinhole::audio {

/// Mixes sounds into an output on a thread of its own, so that a slow frame leaves no gap in them
/// and a slow device holds up no frame. The thread starts with the first sound. After a few quiet
/// seconds the output is closed, and the thread sleeps until the next.
class Player {
public:
    /// `open` is called on that thread. Sounds that find no output are dropped.
    explicit Player(OutputOpener open);
    ~Player();

    void play(const Sound& sound);

private:
    class Feeder;

    OutputOpener open_;
    std::unique_ptr<Feeder> feeder_;
};

} // namespace pinhole::audio
