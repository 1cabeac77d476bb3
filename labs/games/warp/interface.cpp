// The buttons, settings, read-outs and views.
#include "labs/games/warp/warp.h"

namespace pinhole::warp {

void Warp::declare(Schema& schema) {
    declareGame(schema, levelCount);
    declareButtons(schema);
    declareSettings(schema);
    declareReadouts(schema);
    schema.action([this] { start(); }, {.key = "restart",
                                        .label = "Restart",
                                        .help = "Starts the level afresh, with space at rest."});
    schema.view({.key = "scene", .label = "Scene", .help = "What the player sees."},
                [this](float aspect) { return camera(aspect); });
    schema.orbitView(outside, {.key = "outside",
                               .label = "From outside",
                               .help = "The level, the player and the cursor."});
}

void Warp::declareButtons(Schema& schema) {
    schema.button(controls_.forward, {Key::W},
                  {.key = "forward",
                   .label = "Forward",
                   .help = "Walks on. There is no steering in the air."});
    schema.button(controls_.left, {Key::A},
                  {.key = "left", .label = "Left", .help = "Steps to the left."});
    schema.button(controls_.back, {Key::S},
                  {.key = "back", .label = "Back", .help = "Steps back."});
    schema.button(controls_.right, {Key::D},
                  {.key = "right", .label = "Right", .help = "Steps to the right."});
    schema.button(controls_.jump, {Key::Space},
                  {.key = "jump",
                   .label = "Jump",
                   .help = "Clears a gap of about 4 m, or a ledge of 1.4 m."});
    schema.button(controls_.bend, {Key::MouseRight, Key::F},
                  {.key = "bend",
                   .label = "Hold to bend",
                   .help = "The mouse then squeezes and stretches, and so does the wheel."});
    schema.button(
        controls_.farther, {Key::Shift},
        {.key = "farther", .label = "Cursor farther", .help = "It stops at the first wall."});
    schema.button(controls_.nearer, {Key::Control},
                  {.key = "nearer", .label = "Cursor nearer", .help = "Draws it back."});
    schema.button(
        controls_.bigger, {Key::WheelUp, Key::V},
        {.key = "bigger", .label = "Cursor bigger", .help = "While bending, it stretches upward."});
    schema.button(controls_.smaller, {Key::WheelDown, Key::C},
                  {.key = "smaller",
                   .label = "Cursor smaller",
                   .help = "While bending, it squeezes downward."});
    schema.button(controls_.twistLeft, {Key::Q},
                  {.key = "twist_left",
                   .label = "Twist left",
                   .help = "Turns space about the way that you face."});
    schema.button(controls_.twistRight, {Key::E},
                  {.key = "twist_right", .label = "Twist right", .help = "Turns it clockwise."});
    schema.button(controls_.undo, {Key::Z},
                  {.key = "undo", .label = "Undo a stroke", .help = "Takes back the latest."});
    schema.button(controls_.relax, {Key::R},
                  {.key = "relax",
                   .label = "Relax all",
                   .help = "Eases all space back to rest. A second press stops it."});
    schema.button(controls_.squeeze[2], {Key::Down},
                  {.key = "squeeze_along",
                   .label = "Shorten",
                   .help = "Squeezes along the view, without the mouse."});
    schema.button(
        controls_.stretch[2], {Key::Up},
        {.key = "stretch_along", .label = "Lengthen", .help = "Stretches along the view."});
    schema.button(
        controls_.squeeze[0], {Key::Left},
        {.key = "squeeze_across", .label = "Narrow", .help = "Squeezes across the view."});
    schema.button(
        controls_.stretch[0], {Key::Right},
        {.key = "stretch_across", .label = "Widen", .help = "Stretches across the view."});
    schema.button(controls_.squeeze[1], {Key::G},
                  {.key = "squeeze_up", .label = "Flatten", .help = "Squeezes vertically."});
    schema.button(controls_.stretch[1], {Key::T},
                  {.key = "stretch_up", .label = "Heighten", .help = "Stretches vertically."});
}

void Warp::declareSettings(Schema& schema) {
    schema.setting(levels, {.key = "level_file",
                            .label = "Level file",
                            .help = "An OBJ to play in place of the twelve levels. Its start is "
                                    "the origin, and its goal an object named goal.",
                            .extensions = {"obj"}});
    schema.setting(
        hand.enabled,
        {.key = "brush_enabled", .label = "Brush", .help = "Without it, nothing bends."});
    schema.setting(collider, {.key = "collider",
                              .label = "Collider",
                              .help = "A swept capsule, or six depth pictures around the player.",
                              .choices = {"capsule", "depth"}});
    schema.setting(subdivide, {.key = "subdivide",
                               .label = "Subdivide faces",
                               .help = "Cuts big faces along the lattice, so that they can bend. "
                                       "Changing it restarts the level."});
    schema.setting(refit, {.key = "refit",
                           .label = "Collide as bent",
                           .help = "Without it, the picture bends and the collisions do not. "
                                   "Changing it restarts the level."});
    schema.setting(gaze.yaw, {.key = "player.yaw",
                              .label = "Yaw",
                              .help = "At 0 the player faces −z. More turns to the left.",
                              .unit = "°",
                              .range = {-180, 180},
                              .step = 1,
                              .decimals = 0});
    schema.setting(gaze.pitch, {.key = "player.pitch",
                                .label = "Pitch",
                                .help = "Above the level.",
                                .unit = "°",
                                .range = {-90, 90},
                                .step = 1,
                                .decimals = 0});
    schema.setting(hand.reach, {.key = "cursor.distance",
                                .label = "Distance",
                                .help = "From the eye to the cursor, if no wall is nearer.",
                                .unit = "m",
                                .range = {minReach, maxReach},
                                .decimals = 1,
                                .ink = inkOfCursor});
    schema.setting(hand.radius, {.key = "cursor.radius",
                                 .label = "Radius",
                                 .help = "Of the ball of space that bends.",
                                 .unit = "m",
                                 .range = {minRadius, maxRadius},
                                 .step = 0.5,
                                 .decimals = 1,
                                 .ink = inkOfCursor});
    schema.setting(hand.drag, {.key = "drag",
                               .label = "Drag",
                               .help = "How far the mouse has moved in all while bending, to the "
                                       "right and down. Each change makes a stroke.",
                               .unit = "°",
                               .hidden = true,
                               .eases = false});
    schema.setting(probe, {.key = "probe",
                           .label = "Probe",
                           .help = "A place in the level at rest, to follow as space bends.",
                           .unit = "m",
                           .range = {-Level::maxExtent, Level::maxExtent},
                           .slider = Range{-30, 30},
                           .step = 0.5,
                           .ink = inkOfProbe});
    schema.setting(stereo, {.key = "stereo",
                            .label = "Stereo",
                            .help = "Two pictures side by side, or one for red and cyan glasses.",
                            .choices = {"off", "side_by_side", "anaglyph"},
                            .viewing = true});
    schema.setting(eyeSeparation,
                   {.key = "stereo.separation",
                    .label = "Eye distance",
                    .help = "Between the two cameras. Below 0 they swap, for viewing cross-eyed.",
                    .unit = "m",
                    .range = {-0.3, 0.3},
                    .step = 0.01,
                    .viewing = true});
    schema.setting(fieldOfView, {.key = "fov",
                                 .label = "Field of view",
                                 .help = "Across the picture's shorter side.",
                                 .unit = "°",
                                 .range = {45, 100},
                                 .step = 1,
                                 .decimals = 0,
                                 .viewing = true});
    schema.setting(screenNormals,
                   {.key = "screen_normals",
                    .label = "Normals from the screen",
                    .help = "Without it, faces keep the normals that they had at rest.",
                    .viewing = true});
    schema.setting(
        inside,
        {.key = "show.inside",
         .label = "Show",
         .help = "A slice of the lattice, the triangles, the boxes of the collision tree, or the "
                 "normals as colours.",
         .choices = {"nothing", "lattice", "triangles", "boxes", "normals"},
         .viewing = true});
    schema.setting(showsOutside, {.key = "show.outside",
                                  .label = "From outside",
                                  .help = "Adds a view of the player in the level.",
                                  .viewing = true});
    schema.setting(showsProbe, {.key = "show.probe",
                                .label = "Mark the probe",
                                .help = "Draws it, at rest and as bent.",
                                .viewing = true});
    schema.setting(showsBrushFormula, {.key = "show.formula",
                                       .label = "The brush's formula",
                                       .help = "Works it out for the marked probe.",
                                       .viewing = true});
}

void Warp::declareReadouts(Schema& schema) {
    schema.readout(
        playerPosition,
        {.key = "player.position", .label = "Player", .help = "Where the feet are.", .unit = "m"});
    schema.readout(grounded, {.key = "player.grounded",
                              .label = "On the ground",
                              .help = "Only then can the player steer or jump."});
    schema.readout(cursorPosition, {.key = "cursor.position",
                                    .label = "Cursor",
                                    .help = "The brush's centre.",
                                    .unit = "m",
                                    .ink = inkOfCursor});
    schema.readout(
        goalPosition,
        {.key = "goal.position", .label = "Goal", .help = "Where it is now.", .unit = "m"});
    schema.readout(probePosition, {.key = "probe.position",
                                   .label = "Probe, bent",
                                   .help = "Where the lattice takes it.",
                                   .unit = "m",
                                   .ink = inkOfProbe});
    schema.readout(
        probeJacobian,
        {.key = "probe.jacobian",
         .label = "Jacobian",
         .help = "How many times a small volume at the probe has grown. It never falls below 0.05.",
         .decimals = 3,
         .ink = inkOfProbe});
    schema.readout(strokes,
                   {.key = "strokes", .label = "Strokes", .help = "Made since the last fall."});
    schema.readout(falls,
                   {.key = "falls", .label = "Falls", .help = "Each one restarts the level."});
    schema.readout(stonesHome, {.key = "stones_home",
                                .label = "Stones home",
                                .help = "The goal opens when every socket has one."});
    schema.readout(atRest,
                   {.key = "at_rest", .label = "At rest", .help = "Whether nothing is bent."});
    schema.readout(triangles, {.key = "triangles",
                               .label = "Triangles",
                               .help = "In the level, as it is drawn and collided with."});
    schema.readout(refitted,
                   {.key = "refitted",
                    .label = "Refitted",
                    .help = "The triangles that the latest change moved in the collision tree."});
    schema.readout(time, {.key = "time",
                          .label = "Time",
                          .help = "Spent in this level.",
                          .unit = "s",
                          .decimals = 1});
}

bool Warp::shows(std::string_view view) const {
    return view == "scene" || showsOutside;
}

std::vector<std::string> Warp::front() const {
    return {"level_file", "collider", "stereo", "stereo.separation", "fov", "strokes"};
}

} // namespace pinhole::warp
