#include "core/game.h"

namespace pinhole {

void Game::start() {
    state = State::Playing;
    score = 0;
    startLevel();
}

void Game::changed(std::string_view key) {
    if (key == "level" || key == "seed") {
        start();
    }
}

void Game::play(const Sound& sound) {
    constexpr size_t kept = 32;
    ++soundCount_;
    recentSounds_.push_back(sound);
    if (recentSounds_.size() > kept) {
        recentSounds_.pop_front();
    }
}

void Game::declareGame(Schema& schema, int levelCount) {
    if (levelCount > 0) {
        schema.setting(level, {.key = "level",
                               .label = "Level",
                               .help = "The level to play. Setting it starts that level afresh.",
                               .range = {1, static_cast<double>(levelCount)},
                               .eases = false});
    }
    schema.setting(seed, {.key = "seed",
                          .label = "Seed",
                          .help = "Decides all that is random. Setting it starts the level afresh.",
                          .range = {0, 2147483647},
                          .slider = Range{0, 100},
                          .eases = false});
    schema.setting(autoplay, {.key = "autoplay",
                              .label = "Autoplay",
                              .help = "A bot plays, with the same buttons as a player."});
    schema.setting(underTheHood,
                   {.key = "under_the_hood",
                    .label = "Under the hood",
                    .help = "Draws colliders, bounds, the bot's plan and timings (F3).",
                    .viewing = true});
    schema.setting(quality,
                   {.key = "quality",
                    .label = "Quality",
                    .help = "How much detail is drawn. Auto is low on a software renderer.",
                    .choices = {"auto", "low", "high"},
                    .viewing = true});
    if (levelCount == 0) {
        return;
    }
    schema.readout(state, {.key = "state",
                           .label = "State",
                           .help = "How this level stands.",
                           .choices = {"playing", "won", "lost"}});
    schema.readout(score,
                   {.key = "score", .label = "Score", .help = "Points earned in this level."});
}

} // namespace pinhole
