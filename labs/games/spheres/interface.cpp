// What the game shows to the window, the command line and lessons.
#include "core/digits.h"
#include "core/error.h"
#include "labs/games/spheres/spheres.h"

namespace pinhole::spheres {

void Spheres::declare(Schema& schema) {
    declareGame(schema, levelCount);
    declareSettings(schema);
    declareActions(schema);
    declareReadouts(schema);
    declareButtons(schema);
    schema.view({.key = "scene", .label = "World", .help = "The game."},
                [this](float aspect) { return viewpoint.camera(aspect); });
}

void Spheres::declareSettings(Schema& schema) {
    schema.setting(difficulty,
                   {.key = "difficulty",
                    .label = "Difficulty",
                    .help = "You absorb 1.3, 1 or 0.9 times an enemy's energy, and "
                            "score 0.5, 1 or 1.5 times the points. A change after your first "
                            "push waits for the next level.",
                    .choices = {"easy", "normal", "hard"}});
    schema.setting(glow, {.key = "glow",
                          .label = "Glow",
                          .help = "Blurs the bright parts of the picture, and adds them back.",
                          .viewing = true});
    schema.setting(
        depthCues,
        {.key = "depth_cues",
         .label = "Depth cues",
         .help = "A floor through the middle of the world, with a stalk to it from each sphere.",
         .viewing = true});
    schema.setting(pointer, {.key = "aim.pointer",
                             .label = "Pointer",
                             .help = "Where the mouse is, from the middle of the view with y up. "
                                     "Half of the view's shorter side is 1.",
                             .range = {-8, 8},
                             .slider = Range{-1, 1},
                             .step = 0.01,
                             .eases = false});
    schema.setting(viewpoint.yaw,
                   {.key = "camera.yaw",
                    .label = "Camera yaw",
                    .help = "How far round the world the camera is. At 0 it stands on the +z side.",
                    .unit = "°",
                    .range = {-180, 180},
                    .step = 1,
                    .decimals = 0});
    schema.setting(viewpoint.pitch, {.key = "camera.pitch",
                                     .label = "Camera pitch",
                                     .help = "How far above the floor the camera is.",
                                     .unit = "°",
                                     .range = {-steepestPitch, steepestPitch},
                                     .step = 1,
                                     .decimals = 0});
    schema.setting(testScene, {.key = "test_scene",
                               .label = "Test scene",
                               .help = "Shows off the effects, in place of the level."});
    schema.setting(
        practice,
        {.key = "practice",
         .label = "Practice",
         .help = "A small scene with no score, which sets itself up again once it is won or lost.",
         .choices = {"off", "duel", "order"}});
    schema.setting(practiceStrength, {.key = "practice.strength",
                                      .label = "Enemy's strength",
                                      .help = "In a duel. Yours is 100. Setting it starts afresh.",
                                      .range = {10, 600},
                                      .step = 5,
                                      .decimals = 0,
                                      .ink = inkOfEnemy,
                                      .eases = false});
    schema.setting(working,
                   {.key = "show.working",
                    .label = "Working",
                    .help = "What stands under the picture, with live numbers. Auto is the "
                            "latest push and hit, or the test scene's particles.",
                    .choices = {"auto", "cost", "ray", "slowing", "path", "bounce", "impulse",
                                "shares", "growth", "cracks", "bot"},
                    .viewing = true});
}

void Spheres::declareActions(Schema& schema) {
    const auto aimAt = [this](std::string_view arguments) {
        const double number = parseNumber(trim(arguments)).value_or(0);
        const size_t last = arena.spheres.size() - 1;
        if (!(number >= 1 && number <= static_cast<double>(last)) || number != std::floor(number)) {
            throw Error(concat("aim_at takes an enemy's number, from 1 to ", last, ", but got ",
                               quote(arguments)));
        }
        const Sphere& enemy = arena.spheres[static_cast<size_t>(number)];
        if (!enemy.alive()) {
            throw Error(concat("enemy ", number, " is destroyed"));
        }
        pointer = viewpoint.pointerAt(enemy.position);
    };
    schema.action(aimAt, "ENEMY",
                  {.key = "aim_at",
                   .label = "Aim at",
                   .help = "Puts the pointer on the middle of an enemy. F3 shows their numbers."});

    const auto pushNow = [this](std::string_view arguments) {
        const double given = parseNumber(trim(arguments)).value_or(0);
        if (!(given >= 0.1 && given <= 1)) {
            throw Error(concat("push takes a power from 0.1 to 1, but got ", quote(arguments),
                               decimalCommaAdvice(arguments)));
        }
        if (mayPush() && arena.player().alive()) {
            push(static_cast<float>(given));
            reportEvents();
        }
    };
    schema.action(pushNow, "POWER",
                  {.key = "push",
                   .label = "Push",
                   .help = "Pushes at once along the aim, with a power from 0.1 to 1."});
    schema.action([this] { start(); }, {.key = "restart",
                                        .label = "Set up again",
                                        .help = "Puts every sphere back where it began."});
}

void Spheres::declareReadouts(Schema& schema) {
    schema.readout(strength, {.key = "strength",
                              .label = "Strength",
                              .help = "Yours. At 0 the level is lost.",
                              .decimals = 1,
                              .ink = inkOfPlayer});
    schema.readout(radius, {.key = "player.radius",
                            .label = "Radius",
                            .help = "Yours. It follows √strength / 10.",
                            .unit = "m"});
    schema.readout(position, {.key = "player.position",
                              .label = "Position",
                              .help = "Of your centre, from the world's.",
                              .unit = "m"});
    schema.readout(
        speed,
        {.key = "player.speed", .label = "Speed", .help = "Yours.", .unit = "m/s", .decimals = 1});
    schema.readout(
        power,
        {.key = "power", .label = "Power", .help = "Charged so far, up to 1.", .ink = inkOfPower});
    schema.readout(enemies, {.key = "enemies", .label = "Enemies", .help = "How many are left."});
    schema.readout(
        destroyed,
        {.key = "destroyed", .label = "Destroyed", .help = "Enemies absorbed in this level."});
    schema.readout(pushes, {.key = "pushes", .label = "Pushes", .help = "Made in this level."});
    schema.readout(longestChain, {.key = "chain",
                                  .label = "Longest chain",
                                  .help = "The most enemies that one push has destroyed."});
    schema.readout(aim.direction, {.key = "aim.direction",
                                   .label = "Direction",
                                   .help = "The unit vector that a push would follow."});
    schema.readout(aimedEnemy,
                   {.key = "aim.enemy",
                    .label = "First enemy",
                    .help = "The number of the first that the push would strike, or 0."});
    schema.readout(aimedContact, {.key = "aim.contact",
                                  .label = "First contact",
                                  .help = "Where the two would touch.",
                                  .unit = "m"});
    schema.readout(pushPower, {.key = "push.power",
                               .label = "Latest power",
                               .help = "Of the latest push.",
                               .ink = inkOfPower});
    schema.readout(pushReach,
                   {.key = "push.reach",
                    .label = "Reach",
                    .help = "How far the latest push carries you, if no enemy is in the way.",
                    .unit = "m",
                    .decimals = 1});
    schema.readout(hitSpeed,
                   {.key = "hit.speed",
                    .label = "Speed of approach",
                    .help = "In your latest collision, along the line between the centres.",
                    .unit = "m/s",
                    .decimals = 1});
    schema.readout(hitImpulse, {.key = "hit.impulse",
                                .label = "Impulse",
                                .help = "The momentum that passed in your latest collision."});
    schema.readout(hitDealt, {.key = "hit.dealt",
                              .label = "Damage dealt",
                              .help = "To the enemy, in your latest collision.",
                              .decimals = 1,
                              .ink = inkOfEnemy});
    schema.readout(hitTaken, {.key = "hit.taken",
                              .label = "Damage taken",
                              .help = "By you, in your latest collision.",
                              .decimals = 1,
                              .ink = inkOfPlayer});
    schema.readout(hitBounces,
                   {.key = "hit.bounces",
                    .label = "Bounces before the last hit",
                    .help = "Off the wall, between the push and your latest collision."});
}

void Spheres::declareButtons(Schema& schema) {
    schema.button(push_, {Key::MouseLeft, Key::Space},
                  {.key = "push",
                   .label = "Hold, and let go to push",
                   .help = "The longer it is held, the harder the push."});
    schema.button(cancel_, {Key::MouseRight, Key::Q},
                  {.key = "cancel", .label = "Cancel", .help = "Drops the charge, at no cost."});
    schema.button(
        orbit_.left, {Key::A},
        {.key = "left", .label = "Orbit left", .help = "Moves the camera round the world."});
    schema.button(
        orbit_.right, {Key::D},
        {.key = "right", .label = "Orbit right", .help = "Moves the camera round the world."});
    schema.button(orbit_.up, {Key::W},
                  {.key = "up", .label = "Orbit up", .help = "Moves the camera over the world."});
    schema.button(
        orbit_.down, {Key::S},
        {.key = "down", .label = "Orbit down", .help = "Moves the camera under the world."});
    schema.button(nextEnemy_, {Key::E},
                  {.key = "next_enemy",
                   .label = "Next enemy",
                   .help = "Puts the aim on the middle of each enemy in turn."});
    schema.button(
        aim_.left, {Key::Left},
        {.key = "aim_left", .label = "Aim left", .help = "Moves the aim without a mouse."});
    schema.button(
        aim_.right, {Key::Right},
        {.key = "aim_right", .label = "Aim right", .help = "Moves the aim without a mouse."});
    schema.button(aim_.up, {Key::Up},
                  {.key = "aim_up", .label = "Aim up", .help = "Moves the aim without a mouse."});
    schema.button(
        aim_.down, {Key::Down},
        {.key = "aim_down", .label = "Aim down", .help = "Moves the aim without a mouse."});
}

std::vector<std::string> Spheres::front() const {
    if (practicing()) {
        return {"restart", "strength", "hit.dealt", "hit.taken"};
    }
    return {"difficulty", "glow", "depth_cues"};
}

std::string Spheres::briefing() const {
    if (testScene) {
        return "The effects, one to a sphere.";
    }
    if (practicing()) {
        return "Practice: no score, and no end.";
    }
    if (state == State::Won) {
        return concat(destroyed, " spheres with ", counted(pushes, "push", "pushes"),
                      ", where par is ", design().par, ".");
    }
    if (state == State::Lost && arena.enemiesLeft() == 0) {
        return "The last sphere broke, but so did you.";
    }
    if (state == State::Lost) {
        return concat("Your strength ran out after ", destroyed, " of ", arena.spheres.size() - 1,
                      " spheres.");
    }
    return concat(design().name, ": ram all ", arena.spheres.size() - 1,
                  " spheres until they break, the small ones first.");
}

} // namespace pinhole::spheres
