// The keys of the water lab.
#include "labs/water/water_lab.h"

namespace pinhole::water {
namespace {

void declareScene(Schema& schema, WaterLab& lab) {
    schema.setting(lab.stage, {.key = "stage",
                               .label = "Built up to",
                               .help = "How much of the water is built. From mixing on, each stage "
                                       "keeps all that came before.",
                               .choices = {"blending", "reflection", "refraction", "mixing",
                                           "fresnel", "ripples", "glints", "depth", "waves"}});
    schema.setting(lab.beside, {.key = "beside",
                                .label = "Beside it",
                                .help = "What stands next to the scene.",
                                .choices = {"nothing", "outside", "reflection", "refraction",
                                            "textures", "fresnel", "maps", "section"}});
    schema.setting(
        lab.annotations,
        {.key = "annotations",
         .label = "Annotations",
         .help = "Draws captions, the probe and its arrows over the lake and its textures."});
    schema.setting(lab.level, {.key = "level",
                               .label = "Water level",
                               .help = "The height of the surface at rest.",
                               .unit = "m",
                               .range = {-0.5, 0.5},
                               .step = 0.05,
                               .ink = inkOfRefraction});
    schema.setting(
        lab.model,
        {.key = "model", .label = "Model", .help = "A model of your own, to stand in the lake."});
    schema.setting(lab.modelPosition, {.key = "model.position",
                                       .label = "Model's place",
                                       .help = "The top of the plinth that the model stands on.",
                                       .unit = "m",
                                       .range = {-12, 12},
                                       .step = 0.05});
    schema.setting(
        lab.ball, {.key = "ball",
                   .label = "Ball",
                   .help = "A ball to mirror and to clip, in the reflection and refraction stages.",
                   .unit = "m",
                   .range = {-12, 12},
                   .step = 0.05,
                   .ink = inkOfThings});
    schema.setting(lab.sunAzimuth, {.key = "sun.azimuth",
                                    .label = "Sun's bearing",
                                    .help = "How far the sun is to the right of −z.",
                                    .unit = "°",
                                    .range = {-180, 180},
                                    .step = 0.5,
                                    .decimals = 1,
                                    .ink = inkOfThings});
    schema.setting(lab.sunElevation, {.key = "sun.elevation",
                                      .label = "Sun's height",
                                      .help = "How far the sun is above the horizon.",
                                      .unit = "°",
                                      .range = {2, 88},
                                      .step = 0.5,
                                      .decimals = 1,
                                      .ink = inkOfThings});
}

void declarePasses(Schema& schema, WaterLab& lab) {
    schema.setting(lab.opacity, {.key = "opacity",
                                 .label = "Opacity α",
                                 .help = "The water's alpha, in the blending stage.",
                                 .range = {0, 1},
                                 .step = 0.05});
    schema.setting(
        lab.drawOrder,
        {.key = "draw_order",
         .label = "Draw order",
         .help = "Whether blended water is drawn after the rest or, by mistake, before it.",
         .choices = {"water_last", "water_first"}});
    schema.setting(lab.depthWrite,
                   {.key = "depth_write",
                    .label = "Water writes depth",
                    .help = "Whether blended water hides what is drawn behind it later."});
    schema.setting(lab.clipping, {.key = "clip",
                                  .label = "Clip plane",
                                  .help = "The reflection's plane follows the level, or is your "
                                          "own equation. Off, neither texture is clipped.",
                                  .choices = {"level", "custom", "off"}});
    schema.setting(lab.clipNormal, {.key = "clip.normal",
                                    .label = "Plane's normal",
                                    .help = "The (a, b, c) of your own clip plane, which keeps the "
                                            "points where ax + by + cz + d is not negative.",
                                    .range = {-100, 100},
                                    .step = 0.05});
    schema.setting(lab.clipOffset, {.key = "clip.offset",
                                    .label = "Offset d",
                                    .help = "The d of your own clip plane.",
                                    .range = {-100, 100},
                                    .slider = Range{-2, 2},
                                    .step = 0.05});
    schema.setting(
        lab.clipMargin,
        {.key = "clip.margin",
         .label = "Clip margin",
         .help = "How much more than its half each texture keeps, once there are ripples.",
         .unit = "m",
         .range = {0, 0.5},
         .step = 0.01});
    schema.setting(
        lab.flipWinding,
        {.key = "flip_winding",
         .label = "Flip the winding",
         .help =
             "Turn it off to cull the same side in the mirror as outside it, a classic mistake."});
    schema.setting(lab.reflectionScale,
                   {.key = "reflection.scale",
                    .label = "Reflection size",
                    .help = "The reflection texture's width and height over the view's.",
                    .range = {0.05, 1},
                    .step = 0.05,
                    .eases = false});
}

void declareLook(Schema& schema, WaterLab& lab) {
    schema.setting(lab.wanted.mirrorShare,
                   {.key = "mix",
                    .label = "Reflected share",
                    .help = "The weight of the reflection, where it does not depend on the angle.",
                    .range = {0, 1},
                    .step = 0.05,
                    .ink = inkOfReflection});
    schema.colorSetting(
        lab.wanted.tint,
        {.key = "tint", .label = "Tint", .help = "The colour of water too deep to see through."});
    schema.setting(
        lab.wanted.tintShare,
        {.key = "tint.share",
         .label = "Tint share",
         .help = "How much of the refraction the tint replaces, until the depth stage takes over.",
         .range = {0, 1},
         .step = 0.05});
    schema.setting(
        lab.wanted.fresnel,
        {.key = "fresnel",
         .label = "Fresnel",
         .help = "The reflection's weight: a constant, Schlick's formula, or Fresnel's equations.",
         .choices = {"constant", "schlick", "exact"}});
    schema.setting(lab.wanted.index, {.key = "index",
                                      .label = "Refractive index",
                                      .help = "Water has 1.333, glass 1.5 and diamond 2.42.",
                                      .range = {1.01, 2.5},
                                      .step = 0.01,
                                      .decimals = 3});
    schema.setting(lab.wanted.rippleStrength,
                   {.key = "ripples.strength",
                    .label = "Ripple strength",
                    .help = "The largest offset of a look-up, as a share of the picture's height.",
                    .range = {0, 0.2},
                    .step = 0.005,
                    .decimals = 3});
    schema.setting(lab.wanted.rippleSize, {.key = "ripples.size",
                                           .label = "Ripple size",
                                           .help = "The side of one tile of the offset map.",
                                           .unit = "m",
                                           .range = {0.5, 20},
                                           .eases = false});
    schema.setting(lab.wanted.bumpiness, {.key = "bumpiness",
                                          .label = "Bumpiness",
                                          .help = "How much of the normal map's tilt is used.",
                                          .range = {0, 1},
                                          .step = 0.02});
    schema.setting(lab.wanted.glintStrength,
                   {.key = "glints.strength",
                    .label = "Glint strength",
                    .help = "The brightness of a glint at its peak, where 1 is white.",
                    .range = {0, 5},
                    .ink = inkOfThings});
    schema.setting(lab.wanted.shininess,
                   {.key = "glints.shininess",
                    .label = "Shininess",
                    .help = "The power of N · H. A higher one makes smaller glints.",
                    .range = {1, 3000},
                    .step = 10,
                    .decimals = 0});
    schema.setting(lab.murk, {.key = "murk",
                              .label = "Murk",
                              .help = "Scales how much light each metre of water absorbs.",
                              .range = {0, 5},
                              .step = 0.05});
    schema.setting(lab.wanted.shoreDepth,
                   {.key = "shore.depth",
                    .label = "Soft shore",
                    .help = "The depth over which the surface fades in. 0 gives a hard edge.",
                    .unit = "m",
                    .range = {0, 1.5},
                    .step = 0.05});
    schema.setting(lab.wanted.linearDepth,
                   {.key = "linear_depth",
                    .label = "Depths in metres",
                    .help = "Turn it off to subtract the depth buffer's values as they are stored, "
                            "a classic mistake."});
}

void declareWaves(Schema& schema, WaterLab& lab) {
    schema.setting(lab.waveShape,
                   {.key = "waves.shape",
                    .label = "Waves",
                    .help = "The water moves up and down (sine), or round in circles (Gerstner).",
                    .choices = {"sine", "gerstner"}});
    schema.setting(lab.waveCount,
                   {.key = "waves.count",
                    .label = "Number of waves",
                    .help = "The first runs along x. The others are smaller, and cross it.",
                    .range = {1, maxWaves},
                    .step = 1,
                    .eases = false});
    schema.setting(lab.waveAmplitude,
                   {.key = "waves.amplitude",
                    .label = "Amplitude A",
                    .help = "How far the first wave's crests rise above the level.",
                    .unit = "m",
                    .range = {0, 0.8},
                    .step = 0.01});
    schema.setting(lab.waveLength, {.key = "waves.length",
                                    .label = "Wavelength λ",
                                    .help = "From one crest of the first wave to the next.",
                                    .unit = "m",
                                    .range = {2, 10},
                                    .eases = false});
    schema.setting(lab.wireframe, {.key = "wireframe",
                                   .label = "Show the mesh",
                                   .help = "Draws the edges of the water's triangles."});
    schema.setting(lab.cork, {.key = "cork",
                              .label = "Cork's place",
                              .help = "The x and z at which the cork rests.",
                              .unit = "m",
                              .parts = "xz",
                              .range = {-10, 10},
                              .ink = inkOfThings});
}

void declarePointing(Schema& schema, WaterLab& lab) {
    schema.setting(lab.probePlace, {.key = "probe",
                                    .label = "Probe",
                                    .help = "The x and z of the water whose working is shown, "
                                            "unless the cursor is over other water.",
                                    .unit = "m",
                                    .parts = "xz",
                                    .range = {-15, 15}});
    schema.setting(lab.pinned, {.key = "probe.pinned",
                                .label = "Pin the probe",
                                .help = "Keeps the probe from following the cursor."});
    schema.setting(lab.hovering, {.key = "hover.on",
                                  .label = "Hovering",
                                  .help = "Whether the cursor is over the water.",
                                  .hidden = true,
                                  .viewing = true});
    schema.setting(lab.hoverPlace, {.key = "hover.point",
                                    .label = "Hovered point",
                                    .help = "The x and z under the cursor.",
                                    .parts = "xz",
                                    .range = {-15, 15},
                                    .hidden = true,
                                    .viewing = true});

    // The numbers depend on the eye, so its place is state, and not just a way of looking.
    schema.setting(lab.eye.yaw,
                   {.key = "eye.yaw",
                    .label = "Eye's yaw",
                    .help = "How far the eye is turned about y. At 0 it looks along −z.",
                    .unit = "°",
                    .range = {-180, 180},
                    .step = 1,
                    .decimals = 1});
    schema.setting(lab.eye.pitch, {.key = "eye.pitch",
                                   .label = "Eye's pitch",
                                   .help = "How steeply the eye looks down.",
                                   .unit = "°",
                                   .range = {-89, 89},
                                   .step = 1,
                                   .decimals = 1});
    schema.setting(lab.eye.distance, {.key = "eye.distance",
                                      .label = "Eye's distance",
                                      .help = "How far the eye is from its target.",
                                      .unit = "m",
                                      .range = {1, 30}});
    schema.setting(lab.eye.target, {.key = "eye.target",
                                    .label = "Eye's target",
                                    .help = "The point that the eye looks at and turns about.",
                                    .unit = "m",
                                    .range = {-12, 12}});
}

void declareMirrorReadouts(Schema& schema, const Readouts& out) {
    schema.readout(out.eye, {.key = "eye.position", .label = "Eye", .help = "Where the eye is."});
    schema.readout(out.submerged, {.key = "eye.submerged",
                                   .label = "Under water",
                                   .help = "Whether the eye is below the water's level."});
    schema.readout(out.mirroredEye, {.key = "eye.mirrored",
                                     .label = "Mirrored eye",
                                     .help = "Where the reflection is drawn from.",
                                     .ink = inkOfReflection});
    schema.readout(out.clipPlane, {.key = "clip.plane",
                                   .label = "Plane in use",
                                   .help = "The reflection's clip plane, scaled to a unit normal. "
                                           "Undefined if clipping is off."});
    schema.readout(out.ballImage, {.key = "ball.image",
                                   .label = "Ball's image",
                                   .help = "The ball mirrored in the surface.",
                                   .ink = inkOfReflection});
    schema.readout(out.ballBounce,
                   {.key = "ball.bounce",
                    .label = "Ball's bounce",
                    .help = "The point of the surface that shows the ball's centre. Undefined if "
                            "the surface is between the ball and the eye."});
    schema.readout(out.ballClipDistance,
                   {.key = "ball.clip_distance",
                    .label = "Ball's clip distance",
                    .help = "gl_ClipDistance at the ball's centre, in the reflection pass.",
                    .ink = inkOfThings});
    schema.readout(out.headOn, {.key = "fresnel.head_on",
                                .label = "F₀",
                                .help = "The share of light that is reflected head on.",
                                .decimals = 3});
    schema.readout(out.criticalAngle,
                   {.key = "fresnel.critical_angle",
                    .label = "Critical angle",
                    .help = "From below, all light is reflected beyond this angle.",
                    .unit = "°",
                    .decimals = 1});
}

void declareProbeReadouts(Schema& schema, const Readouts& out) {
    schema.readout(
        out.position,
        {.key = "probe.position",
         .label = "Probed point",
         .help =
             "Where the probed water is now. The probe's read-outs are undefined on dry land."});
    schema.readout(out.angle, {.key = "probe.angle",
                               .label = "Angle θ",
                               .help = "Between the normal and the way to the eye.",
                               .unit = "°",
                               .decimals = 1});
    schema.readout(out.fresnel,
                   {.key = "probe.fresnel",
                    .label = "Reflected share F",
                    .help = "The reflection's weight at this stage, before the soft shore.",
                    .decimals = 3,
                    .ink = inkOfReflection});
    schema.readout(out.schlick, {.key = "probe.schlick",
                                 .label = "Schlick",
                                 .help = "The reflected share by Schlick's formula.",
                                 .decimals = 3});
    schema.readout(out.exact, {.key = "probe.exact",
                               .label = "Exact",
                               .help = "The reflected share by Fresnel's equations.",
                               .decimals = 3});
    schema.readout(out.depth, {.key = "probe.depth",
                               .label = "Depth",
                               .help = "From the probe straight down to the bed.",
                               .unit = "m"});
    schema.readout(out.path, {.key = "probe.path",
                              .label = "Path",
                              .help = "How far the line of sight runs through water.",
                              .unit = "m",
                              .ink = inkOfRefraction});
    schema.readout(out.endDepth, {.key = "probe.end_depth",
                                  .label = "Depth at the path's end",
                                  .help = "Of what is seen through the probe, from above.",
                                  .unit = "m"});
    schema.readout(out.transmittance,
                   {.key = "probe.transmittance",
                    .label = "Transmittance T",
                    .help = "The share of the refraction's red, green and blue that is left.",
                    .ink = inkOfRefraction});
    schema.readout(out.green, {.key = "probe.green",
                               .label = "Green light left",
                               .help = "The middle number of T.",
                               .ink = inkOfRefraction});
    schema.readout(out.shore, {.key = "probe.shore",
                               .label = "Shore factor",
                               .help = "From 0 at the waterline to 1 in open water."});
    schema.readout(
        out.offset,
        {.key = "probe.offset",
         .label = "Offset",
         .help = "How far ripples push the look-ups, as a share of the picture's height.",
         .decimals = 3});
    schema.readout(out.nDotH, {.key = "probe.n_dot_h",
                               .label = "N · H",
                               .help = "1 where the surface mirrors the sun into the eye.",
                               .decimals = 4});
    schema.readout(out.glint, {.key = "probe.glint",
                               .label = "Glint",
                               .help = "The light that the highlight adds.",
                               .ink = inkOfThings});
}

void declareWaveReadouts(Schema& schema, const Readouts& out) {
    schema.readout(out.steepness,
                   {.key = "waves.steepness",
                    .label = "Steepness",
                    .help = "The sum of k A over the waves. Above 1, Gerstner waves can loop."});
    schema.readout(
        out.period,
        {.key = "waves.period", .label = "Period", .help = "Of the first wave.", .unit = "s"});
    schema.readout(out.speed, {.key = "waves.speed",
                               .label = "Speed",
                               .help = "Of the first wave's crests.",
                               .unit = "m/s"});
    schema.readout(out.cork, {.key = "cork.position",
                              .label = "Cork",
                              .help = "Where the cork is now.",
                              .ink = inkOfThings});
}

} // namespace

void WaterLab::declare(Schema& schema) {
    declareScene(schema, *this);
    declarePasses(schema, *this);
    declareLook(schema, *this);
    declareWaves(schema, *this);
    declarePointing(schema, *this);
    declareMirrorReadouts(schema, readouts);
    declareProbeReadouts(schema, readouts);
    declareWaveReadouts(schema, readouts);
    schema.readout(seconds, {.key = "time",
                             .label = "Time",
                             .help = "For which the water has been moving.",
                             .unit = "s"});

    const auto fromEye = [this](float aspect) { return camera(aspect); };
    schema.view({.key = "scene", .label = "Scene", .help = "The lake, as the eye sees it."},
                fromEye);
    schema.orbitView(onlooker, {.key = "outside",
                                .label = "From outside",
                                .help = "The eye, the mirrored camera and the clip plane."});
    schema.view({.key = "reflection",
                 .label = "Reflection texture",
                 .help = "What the mirrored camera draws."},
                fromEye);
    schema.view({.key = "refraction",
                 .label = "Refraction texture",
                 .help = "What the eye sees beyond the surface."},
                fromEye);
    schema.view({.key = "fresnel",
                 .label = "Fresnel curve",
                 .help = "The reflected share against the angle."});
    schema.view({.key = "maps",
                 .label = "Maps",
                 .help = "The offset map and the normal map, and where the probe reads them."});
    schema.view({.key = "section",
                 .label = "Section",
                 .help = "The waves from the side, cut through the cork."});
}

} // namespace pinhole::water
