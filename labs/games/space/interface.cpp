// The buttons, settings, read-outs and views.
#include "labs/games/space/cameras.h"

namespace pinhole::space {

void Space::declare(Schema& schema) {
    declareGame(schema, waveCount);
    declareButtons(schema);
    declareSettings(schema);
    declareLessonSettings(schema);
    declareReadouts(schema);
    schema.action([this] { start(); },
                  {.key = "restart", .label = "Restart", .help = "Starts the level afresh."});
    schema.view({.key = "scene", .label = "Scene", .help = "What the player sees."},
                [this](float aspect) { return pilotCamera(*this, aspect, 1); });
    schema.orbitView(outside, {.key = "outside",
                               .label = "From outside",
                               .help = "The objects and their forces. It travels with the ship."});
}

void Space::declareButtons(Schema& schema) {
    const auto button = [&](Button& member, std::vector<Key> keys, const char* key,
                            const char* label, const char* help) {
        schema.button(member, std::move(keys), {.key = key, .label = label, .help = help});
    };
    button(controls_.left, {Key::Left, Key::A}, "left", "Steer left", "Thrusts to the left.");
    button(controls_.right, {Key::Right, Key::D}, "right", "Steer right", "Thrusts to the right.");
    button(controls_.up, {Key::Up}, "up", "Steer up", "Thrusts upward.");
    button(controls_.down, {Key::Down}, "down", "Steer down", "Thrusts downward.");
    button(controls_.thrust, {Key::W}, "thrust", "Speed up", "The speed stays when you let go.");
    button(controls_.brake, {Key::S}, "brake", "Brake", "A slower ship turns tighter.");
    button(controls_.fire, {Key::Space, Key::MouseLeft}, "fire", "Fire",
           "The gun overheats if it is held for long.");
    button(controls_.missile, {Key::F, Key::MouseRight}, "missile", "Missile",
           "It follows the enemy in the brackets.");
    button(controls_.rollLeft, {Key::Q}, "roll_left", "Roll left", "Turns about the nose.");
    button(controls_.rollRight, {Key::E}, "roll_right", "Roll right", "Turns it clockwise.");
    button(viewButton_, {Key::C}, "view", "Chase view",
           "Changes between the cockpit and the view from behind.");
}

void Space::declareSettings(Schema& schema) {
    schema.setting(shipModel, {.key = "ship_model",
                               .label = "Your ship",
                               .help = "Any model, with its nose along −z and y up."});
    schema.setting(rules.difficulty,
                   {.key = "difficulty",
                    .label = "Difficulty",
                    .help = "How much a hit hurts you, and how much the gun helps your aim.",
                    .choices = {"easy", "normal", "hard"}});
    schema.setting(viewpoint, {.key = "viewpoint",
                               .label = "Viewpoint",
                               .help = "Auto is the cockpit, or behind a ship of your own.",
                               .choices = {"auto", "cockpit", "chase"}});
    schema.setting(fieldOfView, {.key = "fov",
                                 .label = "Field of view",
                                 .help = "Across the picture's shorter side, at cruising speed.",
                                 .unit = "°",
                                 .range = {45, 100},
                                 .step = 1,
                                 .decimals = 0,
                                 .viewing = true});
    schema.setting(glow, {.key = "glow",
                          .label = "Glow",
                          .help = "Blurs the bright parts of the picture, and adds them back.",
                          .viewing = true});
    schema.setting(controls_.stick,
                   {.key = "stick",
                    .label = "Stick",
                    .help = "The turn that the mouse has asked for and the ship has yet to make, "
                            "to the right and up.",
                    .unit = "°",
                    .range = {-stickReach, stickReach},
                    .hidden = true,
                    .eases = false});
}

void Space::declareLessonSettings(Schema& schema) {
    schema.setting(rules.gravity, {.key = "gravity",
                                   .label = "Gravity f",
                                   .help = "The constant in F = f·m·M/r², for ships.",
                                   .range = {0, 1},
                                   .step = 0.01,
                                   .ink = inkOfGravity,
                                   .eases = false});
    schema.setting(rules.swept, {.key = "swept",
                                 .label = "Test shots as rays",
                                 .help = "Without it, only the end of each step is tested."});
    schema.setting(rules.avoidance, {.key = "avoidance",
                                     .label = "Enemies look ahead",
                                     .help = "Without it, they fly into planets and each other."});
    schema.setting(additive, {.key = "additive",
                              .label = "Additive blending",
                              .help = "Without it, shots and flames cover what is behind them.",
                              .viewing = true});
    schema.setting(practice, {.key = "practice",
                              .label = "Practice",
                              .help = "A small scene that repeats, in place of the level.",
                              .choices = {"off", "free", "target", "crossing", "planet", "duel"}});
    schema.setting(practiceDistance,
                   {.key = "practice.distance",
                    .label = "Distance",
                    .help = "From the ship to the practice drone, or to the planet's centre.",
                    .unit = "m",
                    .range = {20, 800},
                    .step = 5,
                    .decimals = 0,
                    .eases = false});
    schema.setting(stepping, {.key = "stepping",
                              .label = "Step the loop",
                              .help = "Holds the game, to run it one phase at a time."});
    schema.setting(phase, {.key = "phase",
                           .label = "Phase",
                           .help = "How many phases have run since the game was held.",
                           .range = {0, steppedFrames * phaseCount},
                           .step = 1,
                           .timeline = true});
    schema.setting(stepTime, {.key = "step_time",
                              .label = "Step dt",
                              .help = "The length of a stepped frame. In play it is 1/60 s.",
                              .unit = "s",
                              .range = {0.01, 0.25},
                              .step = 0.01,
                              .eases = false});
    schema.setting(views, {.key = "show.views",
                           .label = "Views",
                           .help = "What the player sees, the objects from outside, or both.",
                           .choices = {"scene", "outside", "both"},
                           .viewing = true});
    schema.setting(working,
                   {.key = "show.working",
                    .label = "Working",
                    .help = "What stands under the picture, with live numbers.",
                    .choices = {"nothing", "loop", "gravity", "turn", "lead", "phases", "forces"},
                    .viewing = true});
}

void Space::declareReadouts(Schema& schema) {
    const auto readout = [&](const auto& member, const char* key, const char* label,
                             const char* help, const char* unit = "", Ink ink = Ink::Text) {
        schema.readout(
            member,
            {.key = key, .label = label, .help = help, .unit = unit, .decimals = 1, .ink = ink});
    };
    readout(playerPosition, "player.position", "Position", "From the sun's centre.", "m");
    readout(playerVelocity, "player.velocity", "Velocity", "The nose points along it.", "m/s",
            inkOfVelocity);
    readout(speed, "player.speed", "Speed", "The length of the velocity.", "m/s", inkOfVelocity);
    readout(turnRate, "player.turn_rate", "Turn rate", "How fast thrust turns the velocity.",
            "°/s");
    readout(thrust, "player.thrust", "Thrust", "Of the engine and the steering together.", "kN",
            inkOfThrust);
    readout(pull, "player.pull", "Planet's pull", "Of the planet that the level is fought at.",
            "kN", inkOfGravity);
    readout(shield, "player.shield", "Shield", "It grows back while nothing hits the ship.");
    readout(hull, "player.hull", "Hull", "At 0 the level is lost.");
    readout(missiles, "missiles", "Missiles", "Left to launch.");
    readout(enemies, "enemies", "Enemies here", "In the list of objects now.");
    readout(enemiesLeft, "enemies_left", "Enemies left", "With those that have yet to arrive.");
    readout(shots, "shots", "Shots", "In the list of objects now.");
    readout(kills, "kills", "Destroyed", "Enemies, by any cause.");
    readout(crashes, "crashes", "Crashes", "Of enemies, into planets or each other.");
    readout(crashesInAll, "crashes_in_all", "Crashes so far",
            "Over every restart, and every repeat of a practice scene.");
    readout(time, "time", "Time", "Spent in this level.", "s");
}

bool Space::shows(std::string_view view) const {
    return views != (view == "scene" ? Views::Outside : Views::Scene);
}

std::vector<std::string> Space::front() const {
    return {"difficulty", "ship_model", "viewpoint", "fov", "glow", "enemies_left"};
}

std::vector<std::string> Space::marks(std::string_view /*key*/) const {
    if (!stepping) {
        return {};
    }
    std::vector<std::string> names{"Start"};
    for (int frame = 0; frame < steppedFrames; ++frame) {
        names.insert(names.end(), phaseNames.begin(), phaseNames.end());
    }
    return names;
}

} // namespace pinhole::space
