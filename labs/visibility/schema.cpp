// Every setting, read-out and view of the lab.
#include "labs/visibility/visibility.h"

namespace pinhole::visibility {
namespace {

constexpr Range inYard{-yardReach, yardReach};

void declareTown(Schema& schema, VisibilityLab& lab) {
    schema.setting(
        lab.method,
        {.key = "method",
         .label = "Method",
         .help = "How the buildings to draw are chosen. Each gives the same picture.",
         .choices = {"nothing", "frustum", "visible_sets", "stop_and_wait", "coherent"}});
    schema.setting(lab.beside,
                   {.key = "beside",
                    .label = "Beside",
                    .help = "What stands beside the player's view: the town from above, all five "
                            "methods side by side, or a model of the CPU and the GPU in time.",
                    .choices = {"above", "methods", "timeline", "nothing"}});
    schema.setting(lab.buildings, {.key = "buildings",
                                   .label = "Buildings",
                                   .help = "The size of the town. Its middle stays the same.",
                                   .range = {1, 10'000},
                                   .slider = Range{50, 5000},
                                   .step = 50,
                                   .eases = false});
    schema.setting(lab.seed, {.key = "seed",
                              .label = "Seed",
                              .help = "Other houses along the same streets.",
                              .range = {1, 9999},
                              .slider = Range{1, 20},
                              .step = 1,
                              .eases = false});
    schema.setting(lab.cellSize,
                   {.key = "cell.size",
                    .label = "Cell size",
                    .help = "The kd-tree is split until no view cell is longer than this.",
                    .unit = "m",
                    .range = {6, 64},
                    .step = 1,
                    .decimals = 0,
                    .ink = inkOfCell,
                    .eases = false});
    schema.setting(lab.lastFrame, {.key = "last_frame",
                                   .label = "Last frame",
                                   .help = "What coherent culling remembers: the real last frame, "
                                           "one that faced the other way, or none.",
                                   .choices = {"kept", "jump", "forgotten"}});
    schema.setting(
        lab.mistake,
        {.key = "mistake",
         .label = "Mistake",
         .help = "Test only a box's corners; walk the tree from the back; query a box that holds "
                 "the eye; draw what comes into sight a frame late; or find each visible set from "
                 "the centre of its cell alone.",
         .choices = {"none", "corners", "far_first", "eye_in_box", "late", "center_only"}});
    schema.setting(
        lab.latency,
        {.key = "latency",
         .label = "Latency",
         .help =
             "In the timeline, how many commands the CPU could send while one answer comes back.",
         .range = {0, 100},
         .slider = Range{0, 40},
         .step = 1,
         .decimals = 0});
    schema.setting(lab.stepping, {.key = "stepping",
                                  .label = "Step through it",
                                  .help = "Stops the frame after each step of the method."});
    schema.setting(lab.step,
                   {.key = "step",
                    .label = "Step",
                    .help = "How many steps of the frame have been taken, while stepping.",
                    .range = {0, maxSteps},
                    .step = 1,
                    .timeline = true,
                    .eases = false});
    schema.setting(
        lab.audit,
        {.key = "audit",
         .label = "Check the picture",
         .help = "Draws the whole frustum once more, to find what was seen and what is missing."});
    schema.setting(lab.showMissing,
                   {.key = "show.missing",
                    .label = "Mark what is missing",
                    .help = "Paints a visible building red if the method left it out."});
    schema.setting(
        lab.showBoxes,
        {.key = "show.boxes",
         .label = "Show culled boxes",
         .help = "Outlines each group of buildings that one test or one query got rid of."});
    schema.setting(lab.pinnedBuilding,
                   {.key = "pin.building",
                    .label = "Pinned building",
                    .help = "The number of the building to outline while none is hovered, or −1.",
                    .range = {-1, 9999},
                    .slider = Range{-1, 399},
                    .step = 1,
                    .eases = false,
                    .viewing = true});
    schema.setting(lab.hoveredBuilding,
                   {.key = "hover.building",
                    .label = "Hovered building",
                    .help = "The number of the building under the cursor, or −1.",
                    .range = {-1, 9999},
                    .step = 1,
                    .hidden = true,
                    .eases = false,
                    .viewing = true});
}

void declarePlayer(Schema& schema, VisibilityLab& lab) {
    schema.setting(
        lab.player.position,
        {.key = "player.position",
         .label = "Player",
         .help = "The player's x and z. From inside a house, the player steps out into the street.",
         .unit = "m",
         .parts = "xz",
         .range = {-1000, 1000},
         .decimals = 1});
    schema.setting(lab.player.yaw, {.key = "player.yaw",
                                    .label = "Player's yaw",
                                    .help = "How far the player has turned left from −z.",
                                    .unit = "°",
                                    .range = {-180, 180},
                                    .step = 1,
                                    .decimals = 0});
    schema.setting(lab.player.height, {.key = "player.height",
                                       .label = "Eye height",
                                       .help = "Above the street. The view cells reach up to 2.",
                                       .unit = "m",
                                       .range = {0.5, 80},
                                       .slider = Range{1, 50},
                                       .decimals = 1});
    schema.setting(lab.player.fov, {.key = "player.fov",
                                    .label = "Field of view",
                                    .help = "From side to side.",
                                    .unit = "°",
                                    .range = {10, 120},
                                    .step = 1,
                                    .decimals = 0});
    schema.setting(
        lab.walking,
        {.key = "walk", .label = "Walk", .help = "The player goes on a round tour of 434 m."});
    schema.setting(lab.speed, {.key = "walk.speed",
                               .label = "Speed",
                               .help = "Of the walk.",
                               .unit = "m/s",
                               .range = {0.5, 200},
                               .slider = Range{1, 30},
                               .step = 0.5,
                               .decimals = 1});
}

void declareCounts(Schema& schema, VisibilityLab& lab) {
    schema.measured<int>({.key = "drawn",
                          .label = "Drawn",
                          .help = "The buildings that the method drew.",
                          .ink = inkOfWaste});
    schema.measured<int>({.key = "seen",
                          .label = "Seen",
                          .help = "The buildings that have a part in the right picture.",
                          .ink = inkOfSeen});
    schema.measured<int>({.key = "missing",
                          .label = "Missing",
                          .help = "The buildings that should be seen, but were not drawn.",
                          .ink = inkOfMissing});
    schema.measured<int>(
        {.key = "triangles", .label = "Triangles", .help = "Of the buildings that were drawn."});
    schema.measured<int>({.key = "tests",
                          .label = "Frustum tests",
                          .help = "The boxes that were tested against the frustum."});
    schema.measured<int>({.key = "queries",
                          .label = "Queries",
                          .help = "The occlusion queries of this frame.",
                          .ink = inkOfHidden});
    schema.measured<int>({.key = "stalls",
                          .label = "Stalls",
                          .help = "Round trips to the GPU: the times that the CPU needed an answer "
                                  "to a query begun since its last wait."});
    schema.measured<float>({.key = "time",
                            .label = "Time",
                            .help = "To cull and draw the buildings, until the GPU is done.",
                            .unit = "ms",
                            .decimals = 1});
    schema.readout(lab.cellCount,
                   {.key = "cells", .label = "View cells", .help = "The leaves of the kd-tree."});
    schema.readout(lab.setSize, {.key = "cell.set",
                                 .label = "In the set",
                                 .help = "The buildings in the potentially visible set of the "
                                         "player's cell, under that method.",
                                 .ink = inkOfCell});
}

void declareBake(Schema& schema, VisibilityLab& lab) {
    BakeSettings& bake = lab.bake;
    schema.setting(bake.sun, {.key = "sun",
                              .label = "Sun",
                              .help = "Only its direction from the middle of the yard counts.",
                              .range = {-40, 40},
                              .decimals = 1,
                              .ink = inkOfLight});
    schema.setting(bake.lamp, {.key = "lamp",
                               .label = "Lamp",
                               .help = "The position of a second light.",
                               .range = inYard,
                               .decimals = 1,
                               .ink = inkOfLight});
    schema.setting(bake.lampStrength, {.key = "lamp.strength",
                                       .label = "Lamp's strength",
                                       .help = "Its light at a distance of 1 m.",
                                       .range = {0, 30},
                                       .step = 0.5,
                                       .decimals = 1});
    schema.setting(bake.density, {.key = "bake.density",
                                  .label = "Texels per metre",
                                  .help = "How fine both maps are.",
                                  .range = {0.5, 5},
                                  .step = 0.5,
                                  .decimals = 1,
                                  .eases = false});
    schema.setting(bake.rays, {.key = "bake.rays",
                               .label = "Rays",
                               .help = "For each texel of the obscurance map.",
                               .range = {1, 64},
                               .step = 1,
                               .eases = false});
    schema.setting(bake.reach, {.key = "bake.reach",
                                .label = "Reach",
                                .help = "What is farther away than this obscures nothing.",
                                .unit = "m",
                                .range = {0.2, 20},
                                .decimals = 1,
                                .eases = false});
    schema.setting(bake.lift, {.key = "bake.lift",
                               .label = "Lift",
                               .help = "How far off its surface a ray starts. At 0 it may hit that "
                                       "surface, a classic mistake.",
                               .unit = "m",
                               .range = {0, 1},
                               .slider = Range{0, 0.2},
                               .step = 0.01,
                               .eases = false});
    schema.setting(bake.padding, {.key = "bake.padding",
                                  .label = "Padding",
                                  .help = "Fills the texels round each chart, and those under a "
                                          "house. Turn it off to see seams, a classic mistake."});
    schema.action([&lab] { lab.bakeAgain(); },
                  {.key = "bake",
                   .label = "Bake again",
                   .help = "Starts from empty maps, so that you can watch them fill."});
    schema.readout(
        lab.progress,
        {.key = "bake.progress",
         .label = "Baked",
         .help = "How far the window's bake has come. An exported picture is always complete.",
         .unit = "%",
         .decimals = 0});
    schema.readout(
        lab.totalRays,
        {.key = "bake.total",
         .label = "Rays in all",
         .help =
             "For both maps, at most: a texel that faces away from a light needs no ray to it."});
    schema.readout(lab.atlasSize, {.key = "atlas.size",
                                   .label = "Atlas",
                                   .help = "Its width and height in texels, of four bytes each."});
}

void declareYard(Schema& schema, VisibilityLab& lab) {
    schema.setting(lab.show,
                   {.key = "show",
                    .label = "Show",
                    .help = "The finished picture, or one of the things that it is made of.",
                    .choices = {"everything", "texture", "light_map", "obscurance"}});
    schema.setting(lab.showAtlas, {.key = "show.atlas",
                                   .label = "Show the atlas",
                                   .help = "The two maps as they are stored."});
    schema.setting(lab.showTexels, {.key = "show.texels",
                                    .label = "Show texels",
                                    .help = "Lays a chequer of the atlas's texels over the yard."});
    schema.setting(lab.showRays, {.key = "show.rays",
                                  .label = "Show rays",
                                  .help = "The rays that measure the obscurance at the probe."});
    schema.setting(
        lab.showProbe,
        {.key = "show.probe",
         .label = "Show the probe",
         .help = "Its ring and its sums. Without it, the yard is about the moving object.",
         .viewing = true});
    schema.setting(
        lab.model,
        {.key = "model", .label = "Model", .help = "The object that moves. Try your own."});
    schema.setting(lab.mover, {.key = "mover.position",
                               .label = "Moving object",
                               .help = "Its x and z.",
                               .unit = "m",
                               .parts = "xz",
                               .range = inYard,
                               .decimals = 1});
    schema.setting(
        lab.moverAsks,
        {.key = "mover.probe",
         .label = "It looks for the sun",
         .help = "Casts rays from the moving object to the sun, and dims it if they are blocked."});
    schema.setting(
        lab.bake.moverBaked,
        {.key = "mover.baked",
         .label = "Bake it in",
         .help = "Bakes its shadow where it first stood. A mistake, for a thing that moves."});
    schema.readout(lab.moverSun,
                   {.key = "mover.sun",
                    .label = "Sun on it",
                    .help = "The share of the sun that reaches the middle of the moving object.",
                    .ink = inkOfLight});
    schema.readout(lab.moverGiven,
                   {.key = "mover.lit",
                    .label = "Sun that it is drawn with",
                    .help = "The share of the sun that the moving object is drawn with."});
    schema.readout(lab.moverMoved, {.key = "mover.moved",
                                    .label = "Moved",
                                    .help = "How far it is from where it first stood.",
                                    .unit = "m",
                                    .decimals = 1});
}

void declareProbe(Schema& schema, VisibilityLab& lab) {
    schema.setting(
        lab.probe,
        {.key = "probe",
         .label = "Probe",
         .help = "The probe rests on the surface nearest to this. A click puts it elsewhere.",
         .range = {-30, 30},
         .ink = inkOfProbe});
    schema.setting(lab.hovering, {.key = "hover.surface",
                                  .label = "Hovering",
                                  .help = "Whether the probe is following the cursor.",
                                  .hidden = true,
                                  .viewing = true});
    schema.setting(lab.hovered, {.key = "hover.point",
                                 .label = "Hovered point",
                                 .help = "The point of the yard under the cursor.",
                                 .range = {-30, 30},
                                 .hidden = true,
                                 .eases = false,
                                 .viewing = true});
    const ProbeReadouts& probed = lab.probed;
    schema.readout(probed.position, {.key = "probe.position",
                                     .label = "Probe's point",
                                     .help = "Where the probe is, on a surface.",
                                     .ink = inkOfProbe});
    schema.readout(probed.texel,
                   {.key = "probe.texel",
                    .label = "Texel",
                    .help = "The texel of the atlas that it lies in, from the bottom left."});
    schema.readout(probed.sun, {.key = "probe.sun",
                                .label = "Sun at the probe",
                                .help = "The share of the sun's disc that it sees.",
                                .ink = inkOfLight});
    schema.readout(probed.light,
                   {.key = "probe.light",
                    .label = "Light",
                    .help = "The red, green and blue that reach it from the sun and the lamp.",
                    .ink = inkOfLight});
    schema.readout(probed.obscurance, {.key = "probe.obscurance",
                                       .label = "Obscurance",
                                       .help = "1 in the open, and 0 when shut in.",
                                       .ink = inkOfProbe});
}

} // namespace

void VisibilityLab::declare(Schema& schema) {
    schema.setting(topic, {.key = "topic",
                           .label = "Topic",
                           .help = "Choosing what to draw, or working out light in advance.",
                           .choices = {"culling", "baking"}});
    declareTown(schema, *this);
    declarePlayer(schema, *this);
    declareCounts(schema, *this);
    declareBake(schema, *this);
    declareYard(schema, *this);
    declareProbe(schema, *this);

    schema.view({.key = "player",
                 .label = "Player",
                 .help = "What the player sees. Drag to turn, and use the wheel to walk."},
                [this](float aspect) { return viewer.camera(aspect); });
    schema.orbitView(overview,
                     {.key = "above",
                      .label = "From above",
                      .help = "The town, tinted by what became of each building."},
                     "overview");
    schema.view({.key = "methods",
                 .label = "Methods",
                 .help = "The counts and times of all five methods for the player's view."});
    schema.view(
        {.key = "timeline",
         .label = "Timeline",
         .help = "A model of the CPU and the GPU during one frame of each method that queries."});
    schema.orbitView(camera,
                     {.key = "yard", .label = "Yard", .help = "A few houses with baked light."});
    schema.view(
        {.key = "atlas", .label = "Atlas", .help = "The light map and the obscurance map."});
}

} // namespace pinhole::visibility
