// Every setting, read-out and view of the lab.
#include "labs/shadows/shadows.h"

namespace pinhole::shadows {
namespace {

constexpr Range nearby{-60, 60};

void declareScene(Schema& schema, ShadowsLab& lab) {
    schema.setting(lab.beside,
                   {.key = "beside",
                    .label = "Beside",
                    .help = "What stands beside the scene.",
                    .choices = {"light_and_map", "map", "section", "taps", "player", "nothing"}});
    schema.setting(lab.phaseNumber,
                   {.key = "phase",
                    .label = "Algorithm",
                    .help = "How far the algorithm has run, while the light's view is shown: look, "
                            "keep the depths, project, read, compare.",
                    .range = {0, static_cast<int>(Phase::Compare)},
                    .step = 1,
                    .timeline = true,
                    .eases = false});
    schema.setting(lab.place, {.key = "place",
                               .label = "Place",
                               .help = "A small yard, or an avenue too long for one map.",
                               .choices = {"yard", "avenue"}});
    schema.setting(lab.model, {.key = "model",
                               .label = "Model",
                               .help = "The model that stands in the middle. Try your own."});
    schema.setting(lab.player.position, {.key = "player.position",
                                         .label = "Player",
                                         .help = "The x and z of the camera that cascades follow.",
                                         .parts = "xz",
                                         .range = nearby});
    schema.setting(lab.player.yaw, {.key = "player.yaw",
                                    .label = "Player's yaw",
                                    .help = "How far the player has turned left from −z.",
                                    .unit = "°",
                                    .range = {-180, 180},
                                    .step = 1,
                                    .decimals = 0});
    schema.setting(lab.walking, {.key = "player.walk",
                                 .label = "Walk",
                                 .help = "The player strolls to and fro, and turns a little."});
}

void declareLight(Schema& schema, Light& light) {
    schema.setting(light.kind, {.key = "light.kind",
                                .label = "Light",
                                .help = "The sun's parallel rays, or a cone from one point.",
                                .choices = {"directional", "spot"}});
    schema.setting(light.position,
                   {.key = "light.position",
                    .label = "Light's position",
                    .help = "For the sun, only its direction from the target counts.",
                    .range = nearby,
                    .step = 0.02,
                    .ink = inkOfLight});
    schema.setting(light.target, {.key = "light.target",
                                  .label = "Light's target",
                                  .help = "The point at the centre of a spot's map, or of a box "
                                          "that is fitted by hand.",
                                  .range = nearby,
                                  .step = 0.02,
                                  .ink = inkOfLight});
    schema.setting(light.coneDegrees, {.key = "spot.angle",
                                       .label = "Cone",
                                       .help = "From a spot's axis to the rim of its cone.",
                                       .unit = "°",
                                       .range = {5, 80},
                                       .step = 1,
                                       .decimals = 0});
    schema.setting(light.nearPlane, {.key = "spot.near",
                                     .label = "Near plane",
                                     .help = "What is nearer to a spot than this casts no shadow.",
                                     .range = {0.05, 20},
                                     .slider = Range{0.05, 5},
                                     .step = 0.05});
}

void declareMaps(Schema& schema, Setup& setup) {
    schema.setting(setup.resolution, {.key = "resolution",
                                      .label = "Resolution",
                                      .help = "Texels along a side of each map.",
                                      .range = {16, 2048},
                                      .slider = Range{16, 512},
                                      .step = 16,
                                      .eases = false});
    schema.setting(setup.fit, {.key = "fit",
                               .label = "Fit",
                               .help = "The sun's box is set by hand, wraps the whole scene, or "
                                       "follows the player's view in cascades.",
                               .choices = {"manual", "scene", "view"}});
    schema.setting(setup.width, {.key = "frustum.width",
                                 .label = "Box's width",
                                 .help = "The width of the sun's box, when the fit is manual.",
                                 .range = {0.5, 100},
                                 .slider = Range{1, 20},
                                 .decimals = 1,
                                 .ink = inkOfLight});
    schema.setting(setup.cascades, {.key = "cascades",
                                    .label = "Cascades",
                                    .help = "How many maps share the view, when they are fitted "
                                            "to it.",
                                    .range = {1, maxCascades},
                                    .step = 1,
                                    .eases = false});
    schema.setting(setup.blend, {.key = "cascades.blend",
                                 .label = "Split λ",
                                 .help = "At 0 the slices are equally long. At 1 each ends the "
                                         "same number of times farther than the one before.",
                                 .range = {0, 1},
                                 .step = 0.05});
    schema.setting(setup.reach, {.key = "cascades.reach",
                                 .label = "Reach",
                                 .help = "How far from the player the last cascade ends.",
                                 .range = {2, 100},
                                 .step = 1,
                                 .decimals = 0});
    schema.setting(setup.snap, {.key = "snap",
                                .label = "Snap to texels",
                                .help = "Moves each cascade by whole texels only. Turn it off to "
                                        "see shadows shimmer, a classic mistake."});
}

void declareLookup(Schema& schema, Setup& setup) {
    schema.setting(setup.bias.constant,
                   {.key = "bias.constant",
                    .label = "Constant bias",
                    .help = "Moves each point this far toward the light before it is compared.",
                    .range = {0, 5},
                    .slider = Range{0, 0.8},
                    .step = 0.005,
                    .decimals = 3});
    schema.setting(setup.bias.slope,
                   {.key = "bias.slope",
                    .label = "Slope bias",
                    .help = "Moves it toward the light by this many texel widths, times the "
                            "tangent of the angle between its normal and the light.",
                    .range = {0, 20},
                    .slider = Range{0, 5},
                    .step = 0.05});
    schema.setting(setup.bias.normal, {.key = "bias.normal",
                                       .label = "Normal bias",
                                       .help = "Moves it along its normal by this many texel "
                                               "widths.",
                                       .range = {0, 20},
                                       .slider = Range{0, 5},
                                       .step = 0.05});
    schema.setting(setup.filter, {.key = "filter",
                                  .label = "Filter",
                                  .help = "pcf averages the answers of several comparisons. "
                                          "blurred_depth averages the depths and compares once, "
                                          "a classic mistake.",
                                  .choices = {"none", "pcf", "blurred_depth"}});
    schema.setting(setup.filterSize, {.key = "filter.size",
                                      .label = "Filter's size",
                                      .help = "Taps along each side of the filter's square.",
                                      .range = {1, 7},
                                      .step = 1,
                                      .eases = false});
    schema.setting(setup.bilinear, {.key = "filter.bilinear",
                                    .label = "Bilinear taps",
                                    .help = "Each of the filter's taps blends the four nearest "
                                            "texels, which a GPU does at no extra cost."});
}

void declareAids(Schema& schema, ShadowsLab& lab) {
    schema.setting(lab.showTexels, {.key = "show.texels",
                                    .label = "Show texels",
                                    .help = "Chequers the scene with the texels' footprints."});
    schema.setting(lab.showFrustum, {.key = "show.frustum",
                                     .label = "Show frustum",
                                     .help = "Outlines the space that the probe's map covers."});
    schema.setting(lab.showCascades, {.key = "show.cascades",
                                      .label = "Tint cascades",
                                      .help = "Colours the player's view by the map that serves "
                                              "it."});
    schema.setting(lab.showMistakes, {.key = "show.mistakes",
                                      .label = "Show mistakes",
                                      .help = "Marks the test points where the map and a ray to "
                                              "the light disagree."});
    schema.setting(lab.showMask, {.key = "show.mask",
                                  .label = "Show answers only",
                                  .help = "Draws the map's answer alone, from black to white, "
                                          "with no lighting."});
    schema.setting(lab.sectionWidth, {.key = "section.width",
                                      .label = "Section's width",
                                      .help = "How much of the world the cross-section shows.",
                                      .range = {0.2, 12},
                                      .decimals = 1,
                                      .viewing = true});
    schema.setting(lab.probe, {.key = "probe",
                               .label = "Probe",
                               .help = "The probe rests on the nearest surface to this point.",
                               .range = nearby,
                               .step = 0.02,
                               .ink = inkOfPoint});
    schema.setting(lab.pinned, {.key = "probe.pinned",
                                .label = "Pin the probe",
                                .help = "Keeps the probe from following the cursor."});
    schema.setting(lab.hover, {.key = "hover.view",
                               .label = "Hovered view",
                               .help = "Where the cursor is over a surface, if anywhere.",
                               .choices = {"none", "scene", "beside"},
                               .hidden = true,
                               .viewing = true});
    schema.setting(lab.hovered, {.key = "hover.point",
                                 .label = "Hovered point",
                                 .help = "The point under the cursor.",
                                 .range = nearby,
                                 .hidden = true,
                                 .eases = false,
                                 .viewing = true});
}

void declareProbe(Schema& schema, const ProbeReadouts& probe) {
    schema.readout(probe.position, {.key = "probe.position",
                                    .label = "Probed point",
                                    .help = "The point of the surface that the probe is on.",
                                    .ink = inkOfPoint});
    schema.readout(
        probe.verdict,
        {.key = "probe.verdict",
         .label = "Verdict",
         .help = "The map's answer held against a ray to the light. An unlit point faces away or "
                 "is outside the cone.",
         .choices = {"lit", "shadow", "acne", "detached", "edge", "unmapped", "unlit"}});
    schema.readout(probe.blocked, {.key = "probe.blocked",
                                   .label = "Ray is blocked",
                                   .help = "Whether a ray from the probe to the light meets "
                                           "anything."});
    schema.readout(probe.light, {.key = "probe.light",
                                 .label = "Light",
                                 .help = "The map's answer: 0 is shadow and 1 is full light.",
                                 .ink = inkOfLight});
    schema.readout(probe.angle, {.key = "probe.angle",
                                 .label = "θ",
                                 .help = "Between the normal and the way to the light.",
                                 .unit = "°",
                                 .decimals = 1});
    schema.readout(probe.distance, {.key = "probe.distance",
                                    .label = "Point's distance",
                                    .help = "Along the light's axis, from a spot or from the near "
                                            "plane of the sun's box, before any bias.",
                                    .decimals = 3,
                                    .ink = inkOfPoint});
    schema.readout(probe.bias, {.key = "probe.bias",
                                .label = "Bias",
                                .help = "How much the three biases take off that distance.",
                                .decimals = 3});
    schema.readout(probe.storedDistance, {.key = "probe.stored_distance",
                                          .label = "Stored distance",
                                          .help = "The distance that the probe's texel stands for.",
                                          .decimals = 3,
                                          .ink = inkOfStored});
    schema.readout(probe.gap, {.key = "probe.gap",
                               .label = "Point − stored",
                               .help = "How far the probe lies behind what the light sees there.",
                               .decimals = 3});
    schema.readout(probe.depth, {.key = "probe.depth",
                                 .label = "Point's depth",
                                 .help = "From 0 on the near plane to 1 on the far one, after the "
                                         "biases.",
                                 .decimals = 4,
                                 .ink = inkOfPoint});
    schema.readout(probe.storedDepth, {.key = "probe.stored_depth",
                                       .label = "Stored depth",
                                       .help = "The number in the probe's texel, from 0 to 1.",
                                       .decimals = 4,
                                       .ink = inkOfStored});
    schema.readout(probe.cascade, {.key = "probe.cascade",
                                   .label = "Cascade",
                                   .help = "The map that serves the probe, from 0."});
    schema.readout(probe.texel, {.key = "probe.texel",
                                 .label = "Texel",
                                 .help = "Its column and row, from the bottom left of that map.",
                                 .ink = inkOfStored});
    schema.readout(probe.texelWidth, {.key = "texel.width",
                                      .label = "Texel's width",
                                      .help = "Across its beam, where that passes the probe.",
                                      .decimals = 3});
    schema.readout(probe.texelLength, {.key = "texel.length",
                                       .label = "Footprint's length",
                                       .help = "The width over cos θ: how far a texel is "
                                               "stretched along the surface.",
                                       .decimals = 3});
}

void declareScore(Schema& schema, const ShadowsLab& lab) {
    schema.readout(lab.score.acne, {.key = "acne",
                                    .label = "Acne",
                                    .help = "The share of the test points that should be lit, but "
                                            "that their own surface shadows.",
                                    .unit = "%",
                                    .ink = inkOfAcne});
    schema.readout(lab.score.detachment,
                   {.key = "detachment",
                    .label = "Detachment",
                    .help = "The share of the test points that should be in shadow, but that the "
                            "bias lights.",
                    .unit = "%",
                    .decimals = 1,
                    .ink = inkOfDetachment});
    schema.readout(lab.score.error, {.key = "error",
                                     .label = "Wrong",
                                     .help = "The share of the test points where the map and a "
                                             "ray disagree, for any reason.",
                                     .unit = "%",
                                     .decimals = 1});
    schema.readout(lab.score.coverage, {.key = "coverage",
                                        .label = "Covered",
                                        .help = "The share of the test points that a map covers.",
                                        .unit = "%",
                                        .decimals = 1});
    schema.readout(lab.shimmer, {.key = "shimmer",
                                 .label = "Shimmer",
                                 .help = "The share of the test points whose answer changes when "
                                         "the player takes a step.",
                                 .unit = "%"});
    schema.readout(lab.cascadeEnds, {.key = "cascades.ends",
                                     .label = "Cascades end at",
                                     .help = "Distances from the player. With fewer than four "
                                             "cascades, the last is repeated.",
                                     .decimals = 1});
}

void declareViews(Schema& schema, ShadowsLab& lab) {
    schema.orbitView(lab.camera,
                     {.key = "scene", .label = "Scene", .help = "The yard, with its shadows."});
    schema.orbitView(lab.overview,
                     {.key = "overview",
                      .label = "Overview",
                      .help = "The scene from far enough to show the whole avenue."},
                     "overview");
    schema.view({.key = "light", .label = "Light's view", .help = "The scene from the light."});
    schema.view({.key = "map", .label = "Depth map", .help = "The depths that the light keeps."});
    schema.view({.key = "section",
                 .label = "Cross-section",
                 .help = "The scene cut along the probe's column of texels."});
    schema.view({.key = "taps", .label = "Taps", .help = "The texels round the probe's."});
    schema.view({.key = "player", .label = "Player's view", .help = "What the player sees."},
                [&lab](float aspect) { return lab.playerNow().camera(aspect); });
}

} // namespace

void ShadowsLab::declare(Schema& schema) {
    declareScene(schema, *this);
    declareLight(schema, setup.light);
    declareMaps(schema, setup);
    declareLookup(schema, setup);
    declareAids(schema, *this);
    declareProbe(schema, probed);
    declareScore(schema, *this);
    declareViews(schema, *this);
}

} // namespace pinhole::shadows
