// What the game shows to the window, the command line and lessons.
#include "core/text.h"
#include "labs/games/cannon/cannon.h"
#include "labs/games/cannon/framing.h"
#include "labs/games/cannon/rig.h"

namespace pinhole::cannon {

void Cannon::declare(Schema& schema) {
    declareAiming(schema);
    declareGame(schema, static_cast<int>(rounds().size()));
    declareLesson(schema);
    declareReadouts(schema);
    declareButtons(schema);
    schema.view({.key = "scene", .label = "Meadow", .help = "The game."}, fieldCamera);
    schema.orbitView(bench, {.key = "workbench",
                             .label = "Workbench",
                             .help = "The cannon, a strip or the bunny, close up."});
}

void Cannon::declareAiming(Schema& schema) {
    schema.setting(angle, {.key = "angle",
                           .label = "Angle",
                           .help = "Of the barrel: 0 points right, 90 up and 180 left.",
                           .unit = "°",
                           .range = {0, 180},
                           .step = 0.5,
                           .decimals = 1,
                           .ink = inkOfAngle});
    schema.setting(speed, {.key = "speed",
                           .label = "Speed",
                           .help = "Of the ball as it sets off.",
                           .unit = "m/s",
                           .range = {minSpeed, maxSpeed},
                           .decimals = 1,
                           .ink = inkOfSpeed});
    schema.action([this] { fire(); }, {.key = "fire",
                                       .label = "Fire",
                                       .help = "Fires a ball at once, without waiting to reload."});
    schema.setting(preview,
                   {.key = "preview",
                    .label = "Trajectory preview",
                    .help = "Dots show where the ball will go. Late rounds show only the start."});
    schema.setting(
        difficulty,
        {.key = "difficulty",
         .label = "Difficulty",
         .help = "How fast time runs: 0.75, 1, 1.375 or 1.75 times. Hits score as much more.",
         .choices = {"easy", "normal", "hard", "frantic"}});
    schema.setting(model,
                   {.key = "model",
                    .label = "Bunny",
                    .help = "The model that hops. Any model is fitted into the same sphere."});
    schema.setting(
        modelYaw, {.key = "model.yaw",
                   .label = "Turn the model",
                   .help = "Turns a model about y, if it does not look along −x as the bunny does.",
                   .unit = "°",
                   .range = {-180, 180},
                   .step = 15,
                   .decimals = 0,
                   .viewing = true});
}

void Cannon::declareLesson(Schema& schema) {
    schema.setting(showsFormulas,
                   {.key = "show.formulas",
                    .label = "Formulas",
                    .help = "Shows the working under the picture, with live numbers.",
                    .viewing = true});
    schema.setting(practice,
                   {.key = "practice",
                    .label = "Practice",
                    .help = "One bunny, no clock and no score. Setting it starts the level afresh.",
                    .choices = {"off", "sitting", "hopping"}});
    schema.setting(focus, {.key = "focus",
                           .label = "Look at",
                           .help = "The field, or one thing on the workbench.",
                           .choices = {"field", "cannon", "strip", "bunny"}});
    schema.setting(explode,
                   {.key = "explode",
                    .label = "Explode",
                    .help = "On the workbench, pulls each node of the cannon away from its parent.",
                    .range = {0, 1},
                    .step = 0.05});
    schema.setting(strips,
                   {.key = "strips",
                    .label = "Show the strips",
                    .help = "On the workbench, draws the edges of the cannon's triangles."});
    schema.setting(stripLength, {.key = "strip.length",
                                 .label = "Indices sent",
                                 .help = "How much of the strip on the workbench is drawn.",
                                 .range = {3, lessonStripLength}});
    schema.setting(swept,
                   {.key = "swept",
                    .label = "Test along the path",
                    .help = "Turn it off to test only where the ball is now, a classic mistake."});
    schema.setting(testInterval, {.key = "test_interval",
                                  .label = "Ticks between tests",
                                  .help = "Tests for hits less often, as a slower game would.",
                                  .range = {1, 20},
                                  .eases = false});
}

void Cannon::declareReadouts(Schema& schema) {
    schema.readout(shotTime, {.key = "shot.time",
                              .label = "Flight time",
                              .help = "How long the latest ball has flown.",
                              .unit = "s",
                              .ink = inkOfTime});
    schema.readout(shotOffset, {.key = "shot.offset",
                                .label = "Offset",
                                .help = "Where the latest ball is, from where it started.",
                                .unit = "m"});
    schema.readout(hitTime, {.key = "hit.time",
                             .label = "Flight to the hit",
                             .help = "How long the ball that made the latest hit had flown.",
                             .unit = "s"});
    schema.readout(aimRange, {.key = "aim.range",
                              .label = "To where it lands",
                              .help = "How far along x a ball fired now would fly.",
                              .unit = "m"});
    schema.readout(
        aimLevelRange,
        {.key = "aim.level_range",
         .label = "Back at its starting height",
         .help = "v² sin(2α) / g: how far along x a ball is when it is as high as it began.",
         .unit = "m"});
    schema.readout(aimRise, {.key = "aim.rise",
                             .label = "Rise",
                             .help = "How high above the barrel's base it would climb.",
                             .unit = "m"});
    schema.readout(position, {.key = "cannon.position",
                              .label = "Cannon",
                              .help = "Where the cannon stands.",
                              .unit = "m"});
    schema.readout(muzzle, {.key = "cannon.muzzle",
                            .label = "Muzzle",
                            .help = "The tip of the barrel, in world space.",
                            .unit = "m"});
    schema.readout(hits, {.key = "hits", .label = "Hits", .help = "Bunnies hit in this level."});
    schema.readout(fired, {.key = "shots", .label = "Shots", .help = "Balls fired in this level."});
    schema.readout(timeLeft, {.key = "time_left",
                              .label = "Time left",
                              .help = "On the round's clock.",
                              .unit = "s",
                              .decimals = 1});
    schema.readout(
        fit.center,
        {.key = "model.center",
         .label = "Mean vertex",
         .help = "The mean of the model's vertices, from the middle of its bounding box."});
    schema.readout(fit.radius, {.key = "model.radius",
                                .label = "Farthest vertex",
                                .help = "How far the farthest vertex is from the mean."});
    schema.readout(stripTriangles,
                   {.key = "strip.triangles",
                    .label = "Triangles",
                    .help = "In the strip on the workbench, counting those with no area."});
}

void Cannon::declareButtons(Schema& schema) {
    schema.button(trigger_, {Key::Space},
                  {.key = "fire", .label = "Fire", .help = "Fires, once the cannon has reloaded."});
    schema.button(
        elevation_.more, {Key::Left},
        {.key = "aim_left", .label = "Aim left", .help = "Turns the barrel counter-clockwise."});
    schema.button(
        elevation_.less, {Key::Right},
        {.key = "aim_right", .label = "Aim right", .help = "Turns the barrel clockwise."});
    schema.button(powder_.more, {Key::Up},
                  {.key = "faster", .label = "More speed", .help = "Raises the muzzle speed."});
    schema.button(powder_.less, {Key::Down},
                  {.key = "slower", .label = "Less speed", .help = "Lowers the muzzle speed."});
    schema.button(drive_.less, {Key::A},
                  {.key = "left", .label = "Drive left", .help = "Moves the cannon along −x."});
    schema.button(drive_.more, {Key::D},
                  {.key = "right", .label = "Drive right", .help = "Moves the cannon along +x."});
    schema.button(rows_.more, {Key::W},
                  {.key = "farther",
                   .label = "Row behind",
                   .help = "Moves the cannon one row away from you."});
    schema.button(rows_.less, {Key::S},
                  {.key = "nearer",
                   .label = "Row in front",
                   .help = "Moves the cannon one row towards you."});
    schema.button(turnAbout_, {Key::E},
                  {.key = "turn_about",
                   .label = "Turn about",
                   .help = "Swings the barrel to the same slope on the other side."});
}

bool Cannon::shows(std::string_view view) const {
    return (view == "scene") == (focus == Focus::Field);
}

std::vector<Handle> Cannon::handles(std::string_view view) const {
    const bool onBench = view == "workbench";
    if (onBench ? focus != Focus::Cannon : !practicing()) {
        return {};
    }
    // In practice the tip of the velocity's arrow aims the cannon; on the bench, a ring ahead of
    // the muzzle does.
    const Pose pose{.angle = static_cast<float>(angle), .explode = static_cast<float>(explode)};
    const Launch launch = nextShot().launch;
    const mat4 barrel = jointsOf(pose).worldFromBarrel;
    const vec3 base = onBench ? vec3(barrel[3]) : vec3(launch.origin);
    const vec3 tip = onBench ? transformPoint(barrel, (barrelLength + 0.5F) * xAxis)
                             : base + vec3(launch.velocityAt(0) * arrowSeconds);
    return {{.key = "angle",
             .position = tip,
             .ink = inkOfAngle,
             .motion = Handle::Motion::InPlane,
             .axis = zAxis,
             .moveTo = [base, onBench](vec3 to) {
                 const dvec2 arrow(to.x - base.x, to.y > base.y ? to.y - base.y : 0);
                 std::vector<Assignment> aim{
                     {"angle", snap(glm::degrees(std::atan2(arrow.y, arrow.x)), 0.5)}};
                 if (!onBench) {
                     aim.push_back({"speed", snap(glm::length(arrow) / arrowSeconds, 0.1)});
                 }
                 return aim;
             }}};
}

std::vector<std::string> Cannon::front() const {
    switch (focus) {
    case Focus::Cannon:
        return {"focus", "angle", "explode", "strips"};
    case Focus::Strip:
        return {"focus", "strip.length"};
    case Focus::Bunny:
        return {"focus", "model", "model.yaw"};
    case Focus::Field:
        break;
    }
    if (practicing()) {
        return {"angle", "speed", "fire", "preview", "practice", "hits"};
    }
    return {"difficulty", "preview", "model"};
}

std::string Cannon::briefing() const {
    const Round& rules = round();
    if (practicing()) {
        return "Practice: one bunny, and no clock.";
    }
    if (state == State::Won) {
        return concat(hits, " bunnies with ", fired, " balls, and ", static_cast<int>(timeLeft),
                      " s to spare.");
    }
    if (state == State::Lost) {
        return concat(ballsLeft() == 0 ? "Out of balls" : "Time ran out", " at ", hits, " of ",
                      rules.goal, " bunnies.");
    }
    return concat(rules.name, ": hit ", rules.goal, " bunnies in ", rules.seconds, " seconds",
                  rules.balls > 0 ? concat(", with ", rules.balls, " balls.") : ".");
}

} // namespace pinhole::cannon
