// The buttons, settings, read-outs and views.
#include "labs/games/outpost/outpost.h"

namespace pinhole::outpost {

void Outpost::declare(Schema& schema) {
    declareGame(schema, missionCount);
    declareButtons(schema);
    declareSettings(schema);
    declareDisplay(schema);
    declareReadouts(schema);
    schema.action([this] { start(); },
                  {.key = "restart", .label = "Restart", .help = "Starts the mission afresh."});
    schema.view({.key = "scene", .label = "Scene", .help = "What the player sees."},
                [this](float aspect) { return camera(aspect); });
    schema.orbitView(display.above,
                     {.key = "above",
                      .label = "From above",
                      .help = "The enemies' states and paths. It follows the player."});
}

void Outpost::declareButtons(Schema& schema) {
    const auto button = [&](Button& member, std::vector<Key> keys, const char* key,
                            const char* label, const char* help) {
        schema.button(member, std::move(keys), {.key = key, .label = label, .help = help});
    };
    button(controls_.forward, {Key::W}, "forward", "Forward", "Walks on.");
    button(controls_.left, {Key::A}, "left", "Left", "Steps to the left.");
    button(controls_.back, {Key::S}, "back", "Back", "Steps back.");
    button(controls_.right, {Key::D}, "right", "Right", "Steps to the right.");
    button(controls_.run, {Key::Shift}, "run", "Run", "Firing slows you to a walk.");
    button(controls_.jump, {Key::Space}, "jump", "Jump", "Clears a shock wave.");
    button(controls_.fire, {Key::MouseLeft, Key::F}, "fire", "Fire", "The ball drops as it flies.");
    button(controls_.bomb, {Key::MouseRight, Key::G}, "bomb", "Bomb",
           "Slow, and bursts where it lands.");
    button(controls_.turnLeft, {Key::Left}, "turn_left", "Turn left", "Without the mouse.");
    button(controls_.turnRight, {Key::Right}, "turn_right", "Turn right", "Without the mouse.");
    button(controls_.lookUp, {Key::Up}, "look_up", "Look up", "Without the mouse.");
    button(controls_.lookDown, {Key::Down}, "look_down", "Look down", "Without the mouse.");
}

void Outpost::declareSettings(Schema& schema) {
    // The user's own model goes to the first setting of its kind, and must not become the enemy.
    schema.setting(
        statue,
        {.key = "model", .label = "Statue", .help = "It stands in the village square, in bronze."});
    schema.setting(enemyModel,
                   {.key = "enemy_model",
                    .label = "Enemy",
                    .help = "Any model that faces +z, best with the clips stand, run, attack, "
                            "pain, die and salute.",
                    .extensions = {"md2", "md3", "gltf", "glb", "fbx", "x"}});
    schema.setting(heightmap,
                   {.key = "heightmap",
                    .label = "Height map",
                    .help = "A grey image of the valley. Setting it restarts the mission.",
                    .extensions = {"png", "bmp", "jpg", "jpeg"}});
    schema.setting(rules.difficulty,
                   {.key = "difficulty",
                    .label = "Difficulty",
                    .help = "How much a blow hurts you, and how much your aim is helped.",
                    .choices = {"easy", "normal", "hard"}});
    schema.setting(rules.pathFinding, {.key = "path_finding",
                                       .label = "Find paths",
                                       .help = "Without it, enemies walk straight at their goal."});
    schema.setting(gaze.yaw, {.key = "player.yaw",
                              .label = "Yaw",
                              .help = "At 0 the player faces −z. More turns to the left.",
                              .unit = "°",
                              .range = {-180, 180},
                              .step = 1,
                              .decimals = 0,
                              .ink = inkOfAngle,
                              .eases = false});
    schema.setting(gaze.pitch, {.key = "player.pitch",
                                .label = "Pitch",
                                .help = "Above the level.",
                                .unit = "°",
                                .range = {-steepestGaze, steepestGaze},
                                .slider = Range{-20, 20},
                                .decimals = 1,
                                .ink = inkOfShot,
                                .eases = false});
    schema.setting(drill.scene,
                   {.key = "practice",
                    .label = "Practice",
                    .help = "A small scene in place of the mission, in which nothing hurts.",
                    .choices = {"off", "free", "single", "detour", "crowd", "street"}});
    schema.setting(drill.breed, {.key = "practice.enemy",
                                 .label = "Kind of enemy",
                                 .help = "Of the single one.",
                                 .choices = {"sentry", "runner", "gunner", "brute", "colossus"}});
    schema.setting(drill.distance, {.key = "practice.distance",
                                    .label = "Distance",
                                    .help = "From the player to the single enemy, at the start.",
                                    .unit = "m",
                                    .range = {2, 42},
                                    .step = 1,
                                    .decimals = 0,
                                    .ink = inkOfDistance,
                                    .eases = false});
}

void Outpost::declareDisplay(Schema& schema) {
    const auto viewing = [&](auto& member, Field field) {
        field.viewing = true;
        schema.setting(member, std::move(field));
    };
    viewing(display.fieldOfView, {.key = "fov",
                                  .label = "Field of view",
                                  .help = "Across the picture's shorter side.",
                                  .unit = "°",
                                  .range = {20, 100},
                                  .slider = Range{45, 100},
                                  .step = 1,
                                  .decimals = 0});
    viewing(display.shadows, {.key = "shadows",
                              .label = "Shadows",
                              .help = "A shadow map of what is near, drawn for each picture."});
    viewing(display.sway, {.key = "sway",
                           .label = "Head sways",
                           .help = "The view bobs as you walk, and shakes at a blow."});
    viewing(display.bakedLight, {.key = "baked_light",
                                 .label = "Baked light",
                                 .help = "The village's light map and obscurance map."});
    viewing(display.blendFrames, {.key = "blend_frames",
                                  .label = "Blend keyframes",
                                  .help = "Without it, an enemy shows only its nearest keyframe."});
    viewing(display.culling, {.key = "culling",
                              .label = "Culling",
                              .help = "Which houses are drawn: all, those in the frustum, or those "
                                      "that occlusion queries find in sight.",
                              .choices = {"nothing", "frustum", "coherent"}});
    viewing(display.terrainError,
            {.key = "terrain.error",
             .label = "Allowed error",
             .help = "Of the terrain on the screen, over what the quality allows.",
             .unit = "×",
             .range = {0.25, 8},
             .step = 0.25});
    viewing(display.tintPatches,
            {.key = "show.patches",
             .label = "Show patches",
             .help = "The terrain's triangles, tinted by their level of detail."});
    viewing(display.views, {.key = "show.views",
                            .label = "Views",
                            .help = "What the player sees, the scene from above, or both.",
                            .choices = {"scene", "above", "both"}});
    viewing(display.working, {.key = "show.working",
                              .label = "Working",
                              .help = "What stands under the picture, with live numbers.",
                              .choices = {"nothing", "ground", "shot", "states"}});
}

void Outpost::declareReadouts(Schema& schema) {
    const auto readout = [&](const auto& member, const char* key, const char* label,
                             const char* help, const char* unit = "", Ink ink = Ink::Text) {
        schema.readout(
            member,
            {.key = key, .label = label, .help = help, .unit = unit, .decimals = 1, .ink = ink});
    };
    readout(playerPosition, "player.position", "Position", "Of the feet.", "m");
    readout(eyeLevel, "player.eye", "Eye", "Its height.", "m");
    readout(groundLevel, "player.ground", "Ground", "The terrain's height under the player.", "m");
    readout(health, "player.health", "Health", "At 0 the mission is lost.");
    readout(balls, "balls", "Balls", "Left to fire.");
    readout(bombs, "bombs", "Bombs", "Left to throw.");
    readout(enemies, "enemies", "Enemies", "Alive now.");
    readout(kills, "kills", "Destroyed", "Enemies, in this mission.");
    readout(objectivesDone, "objectives", "Objectives",
            "The camps, cores, raids, fires or crystals that are done.");
    readout(time, "time", "Time", "Spent in this mission.", "s");
    readout(enemyState, "enemy.state", "State",
            "Of the nearest enemy: idle, escape, chase, attack, dying or none.");
    readout(enemyDistance, "enemy.d", "Distance d",
            "From the eye to its chest, in units of its reach.", "", inkOfDistance);
    readout(enemyAngle, "enemy.theta", "Angle θ", "Between the aim and the way to its chest.", "°",
            inkOfAngle);
    readout(enemyCorners, "enemy.corners", "Corners", "Still to come on its path.");
    readout(shotMiss, "shot.miss", "Passes above by",
            "How far above its chest a ball at this pitch would be, at its distance.", "m",
            inkOfShot);
    schema.measured<int>(
        {.key = "drawn.terrain", .label = "Terrain triangles", .help = "In the player's view."});
    schema.measured<int>(
        {.key = "drawn.houses", .label = "Houses drawn", .help = "Of the village's 17."});
    schema.measured<int>(
        {.key = "drawn.enemies", .label = "Enemies drawn", .help = "Those in the frustum."});
}

bool Outpost::shows(std::string_view view) const {
    return display.views != (view == "scene" ? Display::Views::Above : Display::Views::Scene);
}

std::vector<std::string> Outpost::front() const {
    return {"difficulty", "heightmap", "enemy_model", "fov", "shadows", "sway", "enemies"};
}

} // namespace pinhole::outpost
