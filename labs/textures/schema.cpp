// The lab's settings, read-outs, actions and views.
#include "labs/textures/textures.h"

namespace pinhole::textures {
namespace {

constexpr Range pixelRange{0, 1023};
constexpr Range moveRange{-1e9, 1e9};

/// A setting that only the mouse changes.
Field pointed(std::string key, std::string label, std::string help, Range range) {
    return {.key = std::move(key),
            .label = std::move(label),
            .help = std::move(help),
            .range = range,
            .hidden = true,
            .eases = false,
            .viewing = true};
}

} // namespace

void Textures::declare(Schema& schema) {
    schema.setting(topic, {.key = "topic",
                           .label = "Topic",
                           .help = "What the pictures and the formulas show.",
                           .choices = {"coordinates", "mapping", "filtering", "detail", "cube_map",
                                       "reflection"}});
    schema.setting(model, {.key = "model",
                           .label = "Model",
                           .help = "A preset or a file, with texture coordinates or without."});
    declareTexture(schema);
    declareMapping(schema);
    declareFloor(schema);
    declareCube(schema);
    declareReadouts(schema);
    declareViews(schema);
}

void Textures::declareTexture(Schema& schema) {
    schema.setting(texture, {.key = "texture",
                             .label = "Texture",
                             .help = "A preset, or an image of any size and shape."});
    schema.setting(ownTexture, {.key = "texture.own",
                                .label = "Prefer the model's own texture",
                                .help = "If it has just one. Choosing a texture turns this off."});
    schema.setting(flip, {.key = "flip",
                          .label = "Upload the top row first",
                          .help = "A classic mistake: files start at the top, and GL at v = 0."});
    schema.setting(sampler.wrap, {.key = "wrap",
                                  .label = "Wrap",
                                  .help = "What a coordinate outside 0 to 1 reads.",
                                  .choices = {"repeat", "mirror", "clamp", "border"}});
    schema.setting(
        sampler.filter,
        {.key = "filter",
         .label = "Filter",
         .help = "Mipmap is bilinear in the nearest level, and trilinear blends two levels.",
         .choices = {"nearest", "bilinear", "mipmap", "trilinear", "anisotropic"}});
    schema.setting(sampler.maxAnisotropy,
                   {.key = "anisotropy",
                    .label = "Most samples",
                    .help = "The most trilinear samples that anisotropic filtering may take.",
                    .range = {1, 16},
                    .step = 1,
                    .decimals = 0});
    schema.setting(driverAnisotropy,
                   {.key = "anisotropy.driver",
                    .label = "Use the driver's anisotropic filter",
                    .help = "If it has one. Otherwise a shader takes the samples that are shown."});
    schema.setting(sampler.levelsBuilt,
                   {.key = "mips",
                    .label = "Build the mip levels",
                    .help = "Turn it off to forget glGenerateMipmap, a classic mistake."});
    schema.setting(tint, {.key = "mips.tint",
                          .label = "Tint the mip levels",
                          .help = "Dyes every level but the first in a colour of its own."});
    schema.setting(srgb,
                   {.key = "srgb",
                    .label = "Filter in linear light",
                    .help = "Turn it off to average the stored sRGB numbers, which darkens."});
    schema.setting(tiling, {.key = "tiling",
                            .label = "Tiling",
                            .help = "Multiplies the coordinates of the model and of the floor.",
                            .range = {0.1, 32},
                            .slider = Range{0.5, 8}});
}

void Textures::declareMapping(Schema& schema) {
    constexpr std::array places{"bottom left", "bottom right", "top right", "top left"};
    for (size_t i = 0; i < corners.size(); ++i) {
        schema.setting(corners.at(i), {.key = cornerKeys.at(i),
                                       .label = concat("uv of ", "ABCD"[i]),
                                       .help = concat("At the square's ", places.at(i), "."),
                                       .parts = "uv",
                                       .range = {-100, 100},
                                       .step = 0.05,
                                       .ink = cornerInks.at(i)});
    }
    schema.setting(
        mapping, {.key = "mapping",
                  .label = "Mapping",
                  .help = "Where the model's uv come from. With none of its own, it gets islands.",
                  .choices = {"own", "islands", "planar", "cylindrical", "spherical"}});
    schema.setting(projector.turn,
                   {.key = "projector.turn",
                    .label = "Turn",
                    .help = "Of the projector, about y. At 0 its middle is towards +z.",
                    .unit = "°",
                    .range = {-180, 180},
                    .step = 1,
                    .decimals = 0,
                    .ink = inkOfProjector});
    schema.setting(projector.tilt, {.key = "projector.tilt",
                                    .label = "Tilt",
                                    .help = "Of the projector: how far its middle is raised.",
                                    .unit = "°",
                                    .range = {-90, 90},
                                    .step = 1,
                                    .decimals = 0,
                                    .ink = inkOfProjector});
    schema.setting(splitSeam,
                   {.key = "seam.split",
                    .label = "Split the vertices at the seam",
                    .help = "Turn it off to give each vertex one uv, a classic mistake."});
    schema.setting(edit, {.key = "edit",
                          .label = "Drag",
                          .help = "What a drag in the layout moves.",
                          .choices = {"islands", "points"}});
    schema.setting(movedIslands,
                   {.key = "moved.islands",
                    .label = "Moved islands",
                    .help = "For each: one of its corners (3 × triangle + 0, 1 or 2), Δu and Δv.",
                    .range = moveRange,
                    .eases = false});
    schema.setting(movedPoints, {.key = "moved.points",
                                 .label = "Moved points",
                                 .help = "For each: one of the corners that meet there, Δu and Δv.",
                                 .range = moveRange,
                                 .eases = false});
    schema.shortcut(
        [](std::string_view) {
            return std::vector<Assignment>{{"moved.islands", Rows()}, {"moved.points", Rows()}};
        },
        "", {.key = "restore", .label = "Restore the layout", .help = "Takes back every move."});
    schema.setting(wireframe, {.key = "wireframe",
                               .label = "Show the edges",
                               .help = "Of the triangles, and of the islands on the model."});
    schema.setting(probe, {.key = "probe",
                           .label = "Probe",
                           .help = "The numbers are about the surface's nearest point to this.",
                           .range = {-10, 10},
                           .step = 0.02});
}

void Textures::declareFloor(Schema& schema) {
    schema.setting(resolution, {.key = "resolution",
                                .label = "Resolution",
                                .help = "The width and height of the floor's picture, in pixels.",
                                .parts = "WH",
                                .range = {8, pixelRange.max + 1},
                                .step = 8,
                                .decimals = 0,
                                .eases = false});
    schema.setting(pixel, {.key = "pixel",
                           .label = "Pixel",
                           .help = "The one that the numbers are about, from the bottom left.",
                           .range = pixelRange,
                           .step = 1,
                           .decimals = 0});
    schema.setting(eyePosition,
                   {.key = "eye.position",
                    .label = "Position",
                    .help = "Of the eye over the floor, along u and v, in image widths.",
                    .parts = "uv",
                    .range = {-100, 100},
                    .step = 0.02});
    schema.setting(eyeHeight, {.key = "eye.height",
                               .label = "Height",
                               .help = "Of the eye above the floor, in image widths.",
                               .range = {0.005, 20},
                               .slider = Range{0.01, 2},
                               .step = 0.01});
    schema.setting(eyePitch, {.key = "eye.pitch",
                              .label = "Pitch",
                              .help = "How steeply the eye looks down.",
                              .unit = "°",
                              .range = {0, 90},
                              .step = 1,
                              .decimals = 0});
    schema.setting(eyeTurn, {.key = "eye.turn",
                             .label = "Heading",
                             .help = "How far the eye looks to the left of the v axis.",
                             .unit = "°",
                             .range = {-180, 180},
                             .step = 1,
                             .decimals = 0});
    schema.setting(eyeSpeed, {.key = "eye.speed",
                              .label = "Walking speed",
                              .help = "Along v, in image widths a second. Aliasing then shimmers.",
                              .range = {-1, 1},
                              .slider = Range{0, 0.3},
                              .step = 0.01,
                              .eases = false});
    schema.setting(trace, {.key = "trace",
                           .label = "Step through the look-up",
                           .help = "Shows its pseudocode, and a timeline of its lines."});
    schema.setting(traceLine, {.key = "trace.line",
                               .label = "Line",
                               .help = "The last line of the look-up that has run, from 0.",
                               .range = {0, 5},
                               .step = 1,
                               .decimals = 0,
                               .timeline = true,
                               .eases = false});

    schema.setting(detailTexture, {.key = "detail.texture",
                                   .label = "Detail map",
                                   .help = "The second texture, read as plain numbers."});
    schema.setting(detailScale, {.key = "detail.scale",
                                 .label = "Detail scale",
                                 .help = "How often it repeats across the first texture.",
                                 .range = {1, 64},
                                 .slider = Range{1, 32},
                                 .step = 1});
    schema.setting(detailGain, {.key = "detail.gain",
                                .label = "Detail gain",
                                .help = "What the product of the two textures is multiplied by.",
                                .range = {0, 8},
                                .slider = Range{0, 4},
                                .step = 0.05});
    schema.setting(
        detailUnit,
        {.key = "detail.unit",
         .label = "Detail unit",
         .help = "The detail map is on unit 1. A sampler that is never set reads unit 0.",
         .range = {0, 1},
         .step = 1,
         .decimals = 0});
}

void Textures::declareCube(Schema& schema) {
    schema.setting(surroundings,
                   {.key = "cube.source",
                    .label = "Cube map",
                    .help = "A landscape, or the texture: as a 360° panorama, or on every face.",
                    .choices = {"landscape", "panorama", "six_copies"}});
    schema.setting(direction, {.key = "direction",
                               .label = "Direction",
                               .help = "That the cube map is looked up by.",
                               .range = {-100, 100},
                               .step = 0.05,
                               .ink = inkOfDirection});
    schema.setting(flipFaces,
                   {.key = "cube.flip",
                    .label = "Upload faces bottom row first",
                    .help = "Right for other textures, and a classic mistake for a cube map."});
    schema.setting(skyFollowsEye,
                   {.key = "sky.follows",
                    .label = "The sky box follows the eye",
                    .help = "Turn it off to leave the box standing, a classic mistake."});
}

void Textures::declareReadouts(Schema& schema) {
    schema.readout(probed.position,
                   {.key = "probe.position",
                    .label = "Point",
                    .help = "Of the surface, under the mouse or nearest the probe."});
    schema.readout(
        probed.uv,
        {.key = "uv", .label = "uv", .help = "At that point, or at the pixel.", .decimals = 3});
    schema.readout(probed.wrappedUv, {.key = "uv.wrapped",
                                      .label = "Wrapped uv",
                                      .help = "From 0 to 1. Undefined on the border.",
                                      .decimals = 3});
    schema.readout(probed.texel,
                   {.key = "texel",
                    .label = "Texel",
                    .help = "The one of level 0 that it lies in, from the bottom left.",
                    .decimals = 0});
    schema.readout(probed.color, {.key = "color",
                                  .label = "Colour",
                                  .help = "That the look-up gives, as sRGB from 0 to 1."});
    schema.readout(probed.lengths,
                   {.key = "footprint",
                    .label = "Footprint",
                    .help = "How many texels of level 0 one pixel spans, along its x and its y."});
    schema.readout(
        probed.lod,
        {.key = "lod", .label = "Level of detail", .help = "λ. Below 0 the texture is magnified."});
    schema.readout(probed.samples, {.key = "samples",
                                    .label = "Samples",
                                    .help = "How many places of the footprint are filtered."});
    schema.readout(probed.texelsRead,
                   {.key = "taps",
                    .label = "Texels read",
                    .help = "For this one pixel, counting each time it is read."});
    schema.readout(
        probed.weights,
        {.key = "weights",
         .label = "Weights",
         .help = "Where just four texels are read: of the lower two, then of the upper two."});
    schema.readout(imageSize,
                   {.key = "texture.size", .label = "Size", .help = "Of level 0, in texels."});
    schema.readout(levelCount,
                   {.key = "mips.count", .label = "Levels", .help = "In the whole mip chain."});
    schema.readout(memoryRatio, {.key = "mips.memory",
                                 .label = "Memory",
                                 .help = "Of the whole mip chain, over that of level 0.",
                                 .unit = "×",
                                 .decimals = 3});
    schema.readout(repeats, {.key = "repeats",
                             .label = "Repeats",
                             .help = "How often the image fits across the square, and up it."});
    schema.readout(
        islandCount,
        {.key = "islands", .label = "Islands", .help = "How many separate pieces the layout has."});
    schema.readout(smearedPercent,
                   {.key = "smeared",
                    .label = "Smeared",
                    .help = "The part of the surface that stretches the texture by over 3 to 1.",
                    .unit = "%",
                    .decimals = 0});
    schema.readout(seamTriangles,
                   {.key = "seam.triangles",
                    .label = "Triangles that run backwards",
                    .help = "Those that cross the seam the long way, through the whole image.",
                    .ink = Ink::Bad});
    schema.readout(probed.detailFactor,
                   {.key = "detail.factor",
                    .label = "Detail factor",
                    .help = "What the detail map multiplies this pixel's light by."});
    schema.readout(detailMean, {.key = "detail.mean",
                                .label = "Mean factor",
                                .help = "What it multiplies the far floor's light by."});
    schema.readout(probed.direction, {.key = "cube.direction",
                                      .label = "Looked-up direction",
                                      .help = "The direction, or the mirror's reflected ray.",
                                      .ink = inkOfDirection});
    schema.readout(probed.face, {.key = "cube.face",
                                 .label = "Face",
                                 .help = "+x, -x, +y, -y, +z or -z. Undefined for no direction."});
    schema.readout(probed.st, {.key = "cube.st",
                               .label = "(s, t)",
                               .help = "On that face, from its top left in the cross."});
}

void Textures::declareViews(Schema& schema) {
    schema.orbitView(camera, {.key = "scene",
                              .label = "Scene",
                              .help = "The textured square or model, or the cube map in space."});
    schema.view({.key = "layout", .label = "UV layout", .help = "Its triangles in the texture."},
                [this](float aspect) { return layoutCamera(aspect); });
    schema.view({.key = "picture", .label = "Picture", .help = "The floor, in large pixels."});
    schema.view({.key = "texels",
                 .label = "Texels",
                 .help = "One pixel's footprint, and the texels that it reads."});
    schema.view(
        {.key = "layers", .label = "Layers", .help = "The two textures, and their product."});
    schema.view({.key = "faces", .label = "Faces", .help = "The cube map, unfolded."});

    schema.setting(layoutZoom, {.key = "layout.zoom",
                                .label = "Zoom",
                                .help = "Of the layout. At 1 it just fits.",
                                .range = {0.05, 32},
                                .slider = Range{0.2, 8},
                                .step = 0.05,
                                .viewing = true});
    schema.setting(layoutPan, {.key = "layout.pan",
                               .label = "Pan",
                               .help = "How far the layout view's middle is moved, in uv.",
                               .parts = "uv",
                               .range = {-100, 100},
                               .viewing = true});
    schema.setting(hoveredPoint, pointed("hover.point", "Hovered point",
                                         "Stands in for the probe, unless empty.", {-10, 10}));
    schema.setting(hoveredPixel, pointed("hover.pixel", "Hovered pixel",
                                         "Stands in for the pixel, unless empty.", pixelRange));
    schema.setting(hoveredDirection,
                   pointed("hover.direction", "Hovered direction",
                           "Stands in for the direction, unless empty.", {-1, 1}));
    schema.setting(held, pointed("hover.corner", "Hovered corner",
                                 "Of the island or point that a drag would move, or −1.",
                                 {-1, moveRange.max}));
}

} // namespace pinhole::textures
