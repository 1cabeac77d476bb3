#include "ui/game/game_sound.h"

#include "audio/player.h"
#include "core/game.h"

#include <QCoreApplication>

namespace pinhole {
namespace {

/// The most that a frame runs, when it is slow and the clock is fast. More is a leap in time.
constexpr Tick longestStep = ticksPerSecond;

} // namespace

GameSound::GameSound() {
    const auto player = std::make_shared<audio::Player>(
        [folder = QCoreApplication::applicationDirPath().toStdString()] {
            return audio::openSpeaker(folder);
        });
    listener_ = [player](const Sound& sound) { player->play(sound); };
}

void GameSound::follow(const Session& session, float volume) {
    const auto* game = dynamic_cast<const Game*>(&session.simulation());
    const uint64_t count = game != nullptr ? game->soundCount() : 0;

    // Going back in time replays the journal on a new simulation, whose sounds are all old.
    const bool wentOn = &session.simulation() == simulation_ && session.tick() >= tick_ &&
                        session.tick() - tick_ <= longestStep;
    if (wentOn && count > soundCount_ && volume > 0) {
        const std::deque<Sound>& recent = game->recentSounds();
        const size_t fresh = std::min<uint64_t>(count - soundCount_, recent.size());
        for (size_t i = recent.size() - fresh; i < recent.size(); ++i) {
            Sound sound = recent[i];
            sound.loudness *= volume * volume; // to the ear, the slider's steps are then more even
            listener_(sound);
        }
    }
    simulation_ = &session.simulation();
    tick_ = session.tick();
    soundCount_ = count;
}

} // namespace pinhole
