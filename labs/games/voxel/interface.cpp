// What the game shows to the window, the command line and lessons.
#include "core/text.h"
#include "labs/games/voxel/game.h"

namespace pinhole::voxelgame {
namespace {

constexpr Range anywhere{-voxel::worldReach, voxel::worldReach};

std::string blockName(Block block) {
    const blocks::Kind* kind = blocks::kindOf(block);
    return kind != nullptr ? std::string(kind->name) : concat("block ", static_cast<int>(block));
}

} // namespace

void VoxelGame::declare(Schema& schema) {
    declareGame(schema, 0);
    display.declare(schema);
    declareWorld(schema);
    declarePlayer(schema);
    declareReadouts(schema);
    declareButtons(schema);
    schema.view({.key = "world", .label = "World", .help = "What the player sees."});
}

void VoxelGame::declareWorld(Schema& schema) {
    schema.setting(
        file,
        {.key = "world",
         .label = "World",
         .help =
             "The file that it is kept in, which is made if it is missing. Its own seed wins."});
    schema.setting(time, {.key = "time",
                          .label = "Time",
                          .help = "Of day. A day takes twelve minutes.",
                          .unit = "h",
                          .range = {0, 24},
                          .step = 0.25});
    schema.setting(
        timeRuns,
        {.key = "time.runs", .label = "Clock runs", .help = "Turn it off to hold the sun still."});
    schema.setting(wildlife,
                   {.key = "wildlife",
                    .label = "Wildlife",
                    .help = "Animals by day and prowlers by night, only the animals, or neither.",
                    .choices = {"all", "animals", "none"}});
    schema.setting(tour,
                   {.key = "tour",
                    .label = "Tour",
                    .help = "A camera on rails, which drifts over the start or flies straight on.",
                    .choices = {"off", "drift", "fly"}});
    schema.setting(showsHud, {.key = "hud",
                              .label = "Head-up display",
                              .help = "The crosshair, the hotbar, the goal and the clock.",
                              .viewing = true});
    schema.setting(showsGoals, {.key = "show.goals",
                                .label = "Show goals",
                                .help = "The next goal, and the news of one that is reached.",
                                .viewing = true});
    schema.setting(probe, {.key = "probe",
                           .label = "Probe",
                           .help = "A block to read, anywhere in the world: y runs from 0 to 255.",
                           .range = anywhere,
                           .slider = Range{-64, 255},
                           .eases = false});
    schema.action([this](std::string_view arguments) { setBlock(arguments); }, "X,Y,Z,NAME",
                  {.key = "set_block",
                   .label = "Set block",
                   .help = "Changes one block, anywhere in the world: 0,70,0,stone."});
}

void VoxelGame::declarePlayer(Schema& schema) {
    schema.setting(player.body.feet,
                   {.key = "player.position",
                    .label = "Position",
                    .help = "Of the player's feet. y cannot be below 0, nor far above the world.",
                    .range = anywhere,
                    .slider = Range{-256, 256},
                    .step = 1,
                    .eases = false});
    schema.setting(player.yaw,
                   {.key = "player.yaw",
                    .label = "Yaw",
                    .help = "How far the head is turned to the left. At 0 it looks along −z.",
                    .unit = "°",
                    .range = {-360, 360},
                    .step = 1,
                    .decimals = 0,
                    .eases = false});
    schema.setting(player.pitch, {.key = "player.pitch",
                                  .label = "Pitch",
                                  .help = "How far it looks up.",
                                  .unit = "°",
                                  .range = {-90, 90},
                                  .step = 1,
                                  .decimals = 0,
                                  .eases = false});
    schema.setting(player.flying, {.key = "player.flying",
                                   .label = "Flying",
                                   .help = "Free of gravity, but not of walls.",
                                   .eases = false});
    schema.setting(player.slot, {.key = "player.slot",
                                 .label = "Slot",
                                 .help = "Of the hotbar, through both of its rows.",
                                 .range = {1, slotCount},
                                 .eases = false});
    schema.readout(
        readouts_.held,
        {.key = "player.block", .label = "In hand", .help = "The block that is placed."});
    schema.readout(player.health, {.key = "player.health",
                                   .label = "Health",
                                   .help = "At 0 the player faints, and wakes at the start."});
    schema.readout(readouts_.playerChunk, {.key = "player.chunk",
                                           .label = "Player's chunk",
                                           .help = "Its x and z, counted in chunks."});
    schema.readout(
        readouts_.floatStep,
        {.key = "player.float_step",
         .label = "Step between floats",
         .help = "From one 32-bit float to the next, at the larger of the player's x and z.",
         .unit = "blocks",
         .decimals = 6});
}

void VoxelGame::declareReadouts(Schema& schema) {
    schema.readout(
        readouts_.probeBlock,
        {.key = "probe.block", .label = "Block", .help = "The name of the block at the probe."});
    schema.readout(readouts_.probeChunk,
                   {.key = "probe.chunk",
                    .label = "Chunk",
                    .help = "The x and z of the chunk that holds the probe."});
    schema.readout(
        readouts_.probeCell,
        {.key = "probe.cell", .label = "Cell", .help = "Where the probe lies in its chunk."});
    schema.readout(
        readouts_.probeGround,
        {.key = "probe.ground",
         .label = "Ground",
         .help = "The height that the seed gives to the probe's column, before caves and trees."});
    schema.readout(readouts_.aimCell,
                   {.key = "aim.cell",
                    .label = "Aimed at",
                    .help = "The block under the crosshair, if one is within reach."});
    schema.readout(
        readouts_.aimNormal,
        {.key = "aim.normal", .label = "Face", .help = "The normal of its outlined face."});
    schema.readout(readouts_.aimDistance, {.key = "aim.distance",
                                           .label = "Distance",
                                           .help = "From the eye to that face.",
                                           .unit = "blocks"});
    schema.readout(
        readouts_.aimSteps,
        {.key = "aim.steps", .label = "Cells visited", .help = "By the ray from the eye."});
    schema.readout(readouts_.editedChunks, {.key = "chunks.edited",
                                            .label = "Edited chunks",
                                            .help = "Those that a world's file has to hold."});
    schema.readout(day, {.key = "day", .label = "Day", .help = "Counted from 1."});
    schema.readout(readouts_.dug, {.key = "dug", .label = "Dug", .help = "Blocks dug by hand."});
    schema.readout(readouts_.placed,
                   {.key = "placed", .label = "Placed", .help = "Blocks placed by hand."});
    schema.readout(readouts_.goals,
                   {.key = "goals", .label = "Goals", .help = "How many are reached."});
    schema.readout(
        readouts_.animals,
        {.key = "animals", .label = "Animals", .help = "Sheep and ducks near the player."});
    schema.readout(readouts_.monsters,
                   {.key = "monsters", .label = "Prowlers", .help = "Those near the player."});
}

void VoxelGame::declareButtons(Schema& schema) {
    schema.button(buttons_.forward, {Key::W},
                  {.key = "forward", .label = "Forward", .help = "In flight, it gathers speed."});
    schema.button(buttons_.left, {Key::A},
                  {.key = "left", .label = "Left", .help = "Steps to the left."});
    schema.button(buttons_.back, {Key::S}, {.key = "back", .label = "Back", .help = "Steps back."});
    schema.button(buttons_.right, {Key::D},
                  {.key = "right", .label = "Right", .help = "Steps to the right."});
    schema.button(buttons_.up, {Key::Space},
                  {.key = "jump", .label = "Jump, or up", .help = "Jumps, swims up or flies up."});
    schema.button(buttons_.down, {Key::Shift},
                  {.key = "down", .label = "Run, or down", .help = "Runs, dives or flies down."});
    schema.button(buttons_.fly, {Key::F},
                  {.key = "fly", .label = "Fly", .help = "Takes off, or drops."});
    schema.button(buttons_.dig, {Key::MouseLeft, Key::Q},
                  {.key = "dig",
                   .label = "Dig",
                   .help = "Removes the outlined block, or strikes a creature."});
    schema.button(buttons_.place, {Key::MouseRight, Key::E},
                  {.key = "place", .label = "Place", .help = "Sets a block on the outlined face."});
    schema.button(
        buttons_.pick, {Key::MouseMiddle, Key::C},
        {.key = "pick", .label = "Pick", .help = "Takes the outlined kind of block in hand."});
    schema.button(buttons_.lookLeft, {Key::Left},
                  {.key = "look_left", .label = "Look left", .help = "Turns without the mouse."});
    schema.button(buttons_.lookRight, {Key::Right},
                  {.key = "look_right", .label = "Look right", .help = "Turns without the mouse."});
    schema.button(
        buttons_.lookUp, {Key::Up},
        {.key = "look_up", .label = "Look up", .help = "Raises the head without the mouse."});
    schema.button(
        buttons_.lookDown, {Key::Down},
        {.key = "look_down", .label = "Look down", .help = "Lowers the head without the mouse."});
    schema.button(
        buttons_.nextSlot, {Key::WheelDown, Key::X},
        {.key = "next_slot", .label = "Next block", .help = "Moves right along the hotbar."});
    schema.button(buttons_.previousSlot, {Key::WheelUp, Key::Z},
                  {.key = "previous_slot",
                   .label = "Previous block",
                   .help = "Moves left along the hotbar."});
    schema.button(
        buttons_.otherRow, {Key::R},
        {.key = "other_row", .label = "More blocks", .help = "Shows the hotbar's other row."});
    for (int i = 0; i < slotsInRow; ++i) {
        schema.button(buttons_.digits.at(i), {static_cast<Key>(static_cast<int>(Key::Digit1) + i)},
                      {.key = concat("slot_", i + 1),
                       .label = concat("Slot ", i + 1),
                       .help = "Takes that block of the hotbar in hand."});
    }
}

void VoxelGame::fillReadouts() {
    const dvec3 feet = player.body.feet;
    const auto farthest = static_cast<float>(std::max(std::abs(feet.x), std::abs(feet.z)));
    const auto monsters = std::ranges::count(creatures, Species::Prowler, &Creature::species);
    readouts_ = {
        .probeBlock = blockName(world_[probe]),
        .probeChunk = voxel::chunkOf(probe),
        .probeCell = voxel::cellInChunk(probe),
        .probeGround = world_.terrain().groundAt({probe.x, probe.z}).height,
        .aimSteps = static_cast<int>(aim.visited.size()),
        .held = blockName(player.held()),
        .playerChunk = voxel::chunkOf(cellAt(feet)),
        .floatStep = std::nextafter(farthest, std::numeric_limits<float>::max()) - farthest,
        .editedChunks = static_cast<int>(world_.edited().size()),
        .dug = countOf(tallies, tally::dug),
        .placed = countOf(tallies, tally::placed),
        .goals = static_cast<int>(std::ranges::count_if(
            goals(), [&](const Goal& goal) { return goal.reached(tallies); })),
        .animals = static_cast<int>(std::ssize(creatures) - monsters),
        .monsters = static_cast<int>(monsters),
    };
    if (aim.face) {
        readouts_.aimCell = aim.face->cell;
        readouts_.aimNormal = voxel::normalOf(aim.face->face);
        readouts_.aimDistance = aim.distance;
    }
}

std::vector<Assignment> VoxelGame::turned(vec2 degrees) const {
    return {{"player.yaw", wrapped(player.yaw - degrees.x)},
            {"player.pitch", std::clamp(player.pitch - degrees.y, -90.0, 90.0)}};
}

std::vector<std::string> VoxelGame::front() const {
    return {"radius", "shadows", "reflections", "fov", "wildlife", "time"};
}

std::string VoxelGame::briefing() const {
    const Goal* goal = nextGoal(tallies);
    return goal != nullptr ? concat("Day ", day, ". Your goal: ", lower(goal->title), ".")
                           : concat("Day ", day, ". Every goal is reached: build what you like.");
}

} // namespace pinhole::voxelgame
