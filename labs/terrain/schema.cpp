// Every setting, read-out and view of the lab.
#include "labs/terrain/grey_png.h"
#include "labs/terrain/terrain.h"

namespace pinhole::terrain {
namespace {

constexpr Range anywhere{-2000, 2000};

void declareLand(Schema& schema, TerrainLab& lab) {
    Land& land = lab.land;
    schema.setting(
        land.source,
        {.key = "heightmap",
         .label = "Height map",
         .help =
             "A grey image of 8 or 16 bits, or generated land: fractal:SIDE or fractal:SIDE:SEED.",
         .extensions = {"png", "jpg", "jpeg", "bmp", "tga", "tif", "tiff", "webp", "gif", "ppm",
                        "pgm"}});
    schema.shortcut(
        [&land](std::string_view /*arguments*/) {
            return std::vector<Assignment>{
                {"heightmap", concat("fractal:257:", land.source->fingerprint % 1'000'000)}};
        },
        "",
        {.key = "generate", .label = "Generate", .help = "Makes other mountains out of noise."});
    schema.setting(land.samples, {.key = "samples",
                                  .label = "Most samples",
                                  .help = "The most samples to use along the map's longer side.",
                                  .range = {2, maxHeightMapSide},
                                  .slider = Range{2, 257},
                                  .step = 1,
                                  .eases = false});
    schema.setting(land.field.extent, {.key = "extent",
                                       .label = "Extent",
                                       .help = "The length of the map's longer side in the world.",
                                       .unit = "m",
                                       .range = {4, 2000},
                                       .slider = Range{10, 400},
                                       .step = 1,
                                       .decimals = 0,
                                       .eases = false});
    schema.setting(land.field.relief, {.key = "relief",
                                       .label = "Relief",
                                       .help = "How high white stands over black.",
                                       .unit = "m",
                                       .range = {0, 500},
                                       .slider = Range{0, 100},
                                       .step = 0.5,
                                       .decimals = 1,
                                       .eases = false});
    schema.setting(lab.wireframe,
                   {.key = "wireframe",
                    .label = "Show the triangles",
                    .help = "Draws the terrain's edges, where they are far enough apart."});
    schema.setting(lab.brush, {.key = "brush",
                               .label = "Brush",
                               .help = "What a drag on the image does to the ground.",
                               .choices = {"raise", "lower"}});
    schema.setting(lab.brushRadius, {.key = "brush.radius",
                                     .label = "Brush's radius",
                                     .help = "As a share of the map's longer side.",
                                     .range = {0.02, 0.3},
                                     .step = 0.01});
    schema.setting(land.dabs, {.key = "paint",
                               .label = "Paint",
                               .help = "Dabs of the brush: each a place from 0,0 at the top left "
                                       "to 1,1, a radius, and the brightness to add.",
                               .range = {-1, 1},
                               .hidden = true,
                               .eases = false});
    schema.shortcut(
        [](std::string_view /*arguments*/) { return std::vector<Assignment>{{"paint", Rows()}}; },
        "", {.key = "paint.clear", .label = "Clear the paint", .help = "Takes back every dab."});
    const auto files = [&land](const std::string& /*stem*/) {
        return std::vector<ExportedFile>{{.content = greyPng(*land.field.map)}};
    };
    schema.output({.field = {.key = "png",
                             .label = "Export the height map",
                             .help = "Writes the map in use, with its paint, as a 16-bit PNG."},
                   .extension = "png",
                   .make = files});
    schema.output({.field = {.key = "play",
                             .label = "Play it in Outpost",
                             .help = "Opens Outpost on the map in use."},
                   .extension = "png",
                   .make = files});

    schema.readout(
        lab.mapSize,
        {.key = "map.size", .label = "Size", .help = "The columns and rows of samples in use."});
    schema.readout(lab.bits,
                   {.key = "map.bits",
                    .label = "Bits",
                    .help = "Of each sample: 8, or 16 for a deep, generated or painted map."});
    schema.readout(lab.cellSize, {.key = "map.cell",
                                  .label = "Cell",
                                  .help = "From one sample to the next.",
                                  .unit = "m",
                                  .decimals = 3});
    schema.readout(lab.heightStep, {.key = "map.step",
                                    .label = "Smallest step",
                                    .help = "The height of one level of grey.",
                                    .unit = "m",
                                    .decimals = 4});
    schema.readout(lab.highest, {.key = "map.highest",
                                 .label = "Summit",
                                 .help = "The height of the brightest sample.",
                                 .unit = "m"});
    schema.readout(lab.fullTriangles, {.key = "triangles",
                                       .label = "Triangles",
                                       .help = "Of the terrain in full detail: two to a cell."});
}

void declareProbe(Schema& schema, Probe& probe) {
    schema.setting(
        probe.resting,
        {.key = "probe",
         .label = "Probe",
         .help = "The x and z whose sample and patch are explained while the cursor is elsewhere.",
         .parts = "xz",
         .range = anywhere,
         .ink = inkOfProbe});
    schema.setting(probe.hovering, {.key = "hover",
                                    .label = "Hovering",
                                    .help = "Whether the cursor is over the terrain.",
                                    .hidden = true,
                                    .viewing = true});
    schema.setting(probe.hovered, {.key = "hover.place",
                                   .label = "Hovered place",
                                   .help = "The x and z under the cursor.",
                                   .parts = "xz",
                                   .range = anywhere,
                                   .hidden = true,
                                   .eases = false,
                                   .viewing = true});
    schema.readout(probe.sample,
                   {.key = "probe.sample",
                    .label = "Sample",
                    .help = "The column and row nearest to the probe, from the image's top left.",
                    .ink = inkOfProbe});
    schema.readout(probe.level, {.key = "probe.grey",
                                 .label = "Grey",
                                 .help = "That sample, up to 255 or 65535.",
                                 .ink = inkOfProbe});
    schema.readout(probe.vertex, {.key = "probe.vertex",
                                  .label = "Vertex",
                                  .help = "Where that sample stands in the world.",
                                  .ink = inkOfProbe});
}

void declareWalker(Schema& schema, Walker& walker) {
    schema.setting(walker.start, {.key = "walker.position",
                                  .label = "Walker",
                                  .help = "The walker's x and z. It stays on the map.",
                                  .parts = "xz",
                                  .range = anywhere,
                                  .step = 0.01});
    schema.setting(walker.yaw, {.key = "walker.yaw",
                                .label = "Walker's yaw",
                                .help = "How far it has turned left from −z.",
                                .unit = "°",
                                .range = {-180, 180},
                                .step = 1,
                                .decimals = 0});
    schema.setting(walker.pitch, {.key = "walker.pitch",
                                  .label = "Walker's pitch",
                                  .help = "How far it looks up.",
                                  .unit = "°",
                                  .range = {-90, 90},
                                  .step = 1,
                                  .decimals = 0});
    schema.setting(walker.legs,
                   {.key = "walker.legs",
                    .label = "Legs",
                    .help = "How far the walker's hips are put over the ground's height.",
                    .unit = "m",
                    .range = {0, 3},
                    .step = 0.05});
    schema.setting(walker.lift, {.key = "walker.lift",
                                 .label = "Raise the eye",
                                 .help = "Lifts the walker's view, as if from a tower.",
                                 .unit = "m",
                                 .range = {0, 200},
                                 .slider = Range{0, 60},
                                 .step = 0.5,
                                 .decimals = 1});
    schema.setting(walker.lookup, {.key = "walker.lookup",
                                   .label = "Height from",
                                   .help = "How the walker finds the ground between samples.",
                                   .choices = {"triangles", "bilinear", "nearest"}});
    schema.setting(
        walker.walking,
        {.key = "walker.walk", .label = "Walk", .help = "The walker strolls to and fro."});

    schema.readout(walker.site.cell,
                   {.key = "height.cell",
                    .label = "Cell",
                    .help = "The column and row of the first of the walker's four samples."});
    schema.readout(walker.site.within, {.key = "height.uv",
                                        .label = "u and v",
                                        .help = "The walker's place in its cell, from 0 to 1."});
    schema.readout(walker.samples,
                   {.key = "height.samples",
                    .label = "Samples",
                    .help = "The heights at the cell's corners (0, 0), (1, 0), (0, 1) and (1, 1).",
                    .unit = "m"});
    schema.readout(
        walker.weights,
        {.key = "height.weights", .label = "Weights", .help = "Their bilinear weights."});
    schema.readout(walker.bilinear, {.key = "height.bilinear",
                                     .label = "Bilinear height",
                                     .help = "The blend of all four samples.",
                                     .unit = "m",
                                     .ink = inkOfBilinear});
    schema.readout(walker.triangles, {.key = "height.triangles",
                                      .label = "Triangle's height",
                                      .help = "The height of the ground as it is drawn.",
                                      .unit = "m",
                                      .ink = inkOfTriangles});
    schema.readout(walker.difference, {.key = "height.difference",
                                       .label = "Difference",
                                       .help = "How far the two heights are apart.",
                                       .unit = "m",
                                       .decimals = 3});
    schema.readout(walker.hips, {.key = "walker.height",
                                 .label = "Hips",
                                 .help = "The height that the walker finds, plus its legs.",
                                 .unit = "m"});
    schema.readout(walker.gap, {.key = "walker.gap",
                                .label = "Feet over the ground",
                                .help = "Negative where the walker's feet sink into the triangles.",
                                .unit = "m"});
    schema.readout(walker.slope, {.key = "walker.slope",
                                  .label = "Slope",
                                  .help = "Of the ground under the walker.",
                                  .unit = "°",
                                  .decimals = 0});
}

void declareMaps(Schema& schema, Maps& maps) {
    schema.setting(maps.colors, {.key = "colors",
                                 .label = "Colour map",
                                 .help = "What is projected from above: colours by height and "
                                         "slope, the height map itself, or an image.",
                                 .choices = {"landscape", "heights", "image"}});
    schema.setting(maps.image, {.key = "colors.image",
                                .label = "Image",
                                .help = "The picture to project, such as an aerial photograph."});
    schema.setting(maps.detailStrength,
                   {.key = "detail.strength",
                    .label = "Detail",
                    .help = "How strongly the detail map darkens and lightens the colours.",
                    .range = {0, 2},
                    .step = 0.05});
    schema.setting(maps.detailSize, {.key = "detail.size",
                                     .label = "Its size",
                                     .help = "The side of one copy of the detail map.",
                                     .unit = "m",
                                     .range = {0.25, 200},
                                     .slider = Range{0.5, 40},
                                     .step = 0.25});
    schema.readout(maps.texel, {.key = "colors.texel",
                                .label = "Colour texel",
                                .help = "The width of a texel of the colour map on level ground.",
                                .unit = "m",
                                .decimals = 3});
    schema.readout(maps.detailTexel,
                   {.key = "detail.texel",
                    .label = "Detail texel",
                    .help = "The width of a texel of the detail map on level ground.",
                    .unit = "m",
                    .decimals = 3});
    schema.readout(maps.stretch,
                   {.key = "colors.stretch",
                    .label = "Stretch",
                    .help = "How many times longer a texel is along the slope under the walker."});
}

void declareSky(Schema& schema, SkyBox& sky) {
    schema.setting(sky.shape, {.key = "sky.shape",
                               .label = "Sky",
                               .help = "The shape that the sky is painted on.",
                               .choices = {"dome", "sphere", "box"}});
    schema.setting(sky.follows, {.key = "sky.follow",
                                 .label = "Centre it on the eye",
                                 .help = "The sky moves with the eye, behind all else. Without "
                                         "this it is a thing in the world."});
    schema.setting(sky.radius, {.key = "sky.radius",
                                .label = "Sky's radius",
                                .help = "It matters only to a sky that stays where it is.",
                                .unit = "m",
                                .range = {10, 1000},
                                .slider = Range{20, 300},
                                .step = 1,
                                .decimals = 0});
    schema.setting(sky.cleared,
                   {.key = "sky.clear",
                    .label = "Clear to the haze",
                    .help = "Without this, the pixels that nothing covers are magenta."});
    schema.readout(sky.triangles,
                   {.key = "sky.triangles", .label = "Sky's triangles", .help = "Of the shape."});
    schema.readout(sky.parallax,
                   {.key = "sky.parallax",
                    .label = "Parallax",
                    .help = "How far the top of the sky is from straight over the walker.",
                    .unit = "°",
                    .decimals = 1});
}

void declareDetail(Schema& schema, Detail& detail) {
    schema.setting(
        detail.tolerance,
        {.key = "lod.tolerance",
         .label = "Tolerance",
         .help =
             "A patch splits while its error covers more pixels than this, of a picture 720 high.",
         .unit = "px",
         .range = {1, 200},
         .slider = Range{1, 60},
         .step = 0.5,
         .decimals = 1});
    schema.setting(detail.stitch,
                   {.key = "lod.stitch",
                    .label = "Stitch the edges",
                    .help = "Cures cracks: an edge follows the coarser of its two patches."});
    schema.setting(
        detail.morph,
        {.key = "lod.morph",
         .label = "Morph",
         .help = "Cures popping: new vertices rise gradually out of the coarser surface."});
    schema.setting(detail.tinted, {.key = "lod.tint",
                                   .label = "Tint the levels",
                                   .help = "Gives each level of detail a colour."});
    schema.setting(detail.marksCracks,
                   {.key = "lod.mark_cracks",
                    .label = "Mark the cracks",
                    .help = "Fills them with red. Otherwise what is behind them shows."});
    schema.setting(detail.rounds,
                   {.key = "lod.rounds",
                    .label = "Splitting",
                    .help = "How many times the patches have had the chance to split.",
                    .range = {0, 9},
                    .step = 1,
                    .timeline = true,
                    .eases = false});

    schema.readout(detail.triangles, {.key = "lod.triangles",
                                      .label = "Triangles",
                                      .help = "Of the patches all round the walker. Like every lod "
                                              "read-out, it is 0 in other topics."});
    schema.readout(detail.patches,
                   {.key = "lod.patches", .label = "Patches", .help = "All round the walker."});
    schema.readout(detail.share, {.key = "lod.share",
                                  .label = "Share",
                                  .help = "Of the triangles in full detail.",
                                  .unit = "%"});
    schema.readout(detail.worstError, {.key = "lod.error",
                                       .label = "Worst error",
                                       .help = "The largest screen error of any patch.",
                                       .unit = "px",
                                       .decimals = 1});
    schema.readout(detail.widestCrack,
                   {.key = "lod.crack",
                    .label = "Widest crack",
                    .help = "The largest gap between two patches, on the screen.",
                    .unit = "px",
                    .decimals = 1,
                    .ink = Ink::Bad});
    schema.readout(detail.pop,
                   {.key = "lod.pop",
                    .label = "Next pop",
                    .help = "How far a vertex jumps on the screen when the next patch splits.",
                    .unit = "px",
                    .decimals = 1});
    schema.readout(detail.probed.level,
                   {.key = "patch.level",
                    .label = "Patch's level",
                    .help = "The patch under the probe uses every 2^level-th sample.",
                    .ink = inkOfProbe});
    schema.readout(detail.probed.error, {.key = "patch.error",
                                         .label = "Patch's error",
                                         .help = "No sample is farther from its triangles.",
                                         .unit = "m",
                                         .decimals = 3,
                                         .ink = inkOfProbe});
    schema.readout(detail.probed.distance, {.key = "patch.distance",
                                            .label = "Patch's distance",
                                            .help = "From the eye to its box.",
                                            .unit = "m",
                                            .decimals = 1});
    schema.readout(detail.probed.pixels, {.key = "patch.pixels",
                                          .label = "Patch's screen error",
                                          .help = "Its error at that distance.",
                                          .unit = "px",
                                          .decimals = 1});
}

void declareSimplifier(Schema& schema, Simplifier& simplifier) {
    schema.setting(
        simplifier.model,
        {.key = "model", .label = "Model", .help = "The model to simplify. Try your own."});
    schema.setting(simplifier.budget,
                   {.key = "collapse.budget",
                    .label = "Triangles",
                    .help = "Edges collapse until the model has at most this many.",
                    .range = {1, maxCollapsedTriangles},
                    .step = 1});
    const auto step = [&](int more, Field field) {
        schema.shortcut(
            [&simplifier, more](std::string_view /*arguments*/) {
                return std::vector<Assignment>{
                    {"collapse.budget", toValue(simplifier.budgetAfter(more))},
                    {"collapse.slide", 0.0}};
            },
            "", std::move(field));
    };
    step(-1, {.key = "collapse.back",
              .label = "Split a vertex",
              .help = "Takes the last collapse back."});
    step(1, {.key = "collapse.next",
             .label = "Collapse an edge",
             .help = "Carries out the next collapse."});
    schema.setting(simplifier.slide, {.key = "collapse.slide",
                                      .label = "Slide",
                                      .help = "How far the next vertex has moved along its edge.",
                                      .range = {0, 1},
                                      .step = 0.01,
                                      .ink = inkOfProbe});
    schema.setting(
        simplifier.cost,
        {.key = "collapse.cost",
         .label = "Cheapest by",
         .help = "The distance from the original planes, or the mere length of the edge.",
         .choices = {"quadric", "length"}});
    schema.setting(simplifier.strips,
                   {.key = "collapse.strips",
                    .label = "Strips",
                    .help = "Draws a list of triangles, the full model's strips after the "
                            "collapses, or strips made for this level.",
                    .choices = {"off", "kept", "remade"}});
    schema.setting(simplifier.edges,
                   {.key = "collapse.edges",
                    .label = "Show the edges",
                    .help = "Draws the model's edges, unless they are too many."});

    schema.readout(
        simplifier.fullTriangles,
        {.key = "collapse.budget.last",
         .label = "Full model",
         .help = "Its triangles. Like every collapse read-out, it is 0 in other topics."});
    schema.readout(simplifier.triangles, {.key = "collapse.triangles",
                                          .label = "Triangles left",
                                          .help = "Those that still have three corners."});
    schema.readout(
        simplifier.steps,
        {.key = "collapse.steps", .label = "Collapses", .help = "How many have been carried out."});
    schema.readout(simplifier.error, {.key = "collapse.error",
                                      .label = "Error",
                                      .help = "The root mean square distance of the full model's "
                                              "vertices from this one, as a share of its radius.",
                                      .unit = "%"});
    schema.readout(simplifier.nextCost, {.key = "collapse.next_cost",
                                         .label = "Next cost",
                                         .help = "Of the next collapse, for a model of radius 1.",
                                         .decimals = 5});
    schema.readout(
        simplifier.stripCount,
        {.key = "strips.count", .label = "Strips", .help = "Before they are joined into one."});
    schema.readout(simplifier.indices, {.key = "strips.indices",
                                        .label = "Indices",
                                        .help = "Of the list, or of the strips with their joins."});
    schema.readout(simplifier.indicesPerTriangle,
                   {.key = "strips.per_triangle",
                    .label = "Indices to a triangle",
                    .help = "A list has 3, and one long strip nearly 1."});
}

void declareWood(Schema& schema, Wood& wood) {
    schema.setting(wood.species, {.key = "tree.species",
                                  .label = "Tree",
                                  .help = "The kind of the tree that can be moved.",
                                  .choices = {"broadleaf", "conifer"}});
    schema.setting(wood.distance, {.key = "tree.distance",
                                   .label = "Distance",
                                   .help = "How far ahead of the eye it stands.",
                                   .unit = "m",
                                   .range = {10, 200},
                                   .step = 0.1,
                                   .decimals = 1,
                                   .ink = inkOfProbe});
    schema.setting(wood.lod.fullPixels, {.key = "tree.full_size",
                                         .label = "Every leaf from",
                                         .help = "A tree of this height on the screen has all its "
                                                 "leaves, and a smaller one a share in proportion.",
                                         .unit = "px",
                                         .range = {1, 2000},
                                         .slider = Range{50, 1500},
                                         .step = 10,
                                         .decimals = 0});
    schema.setting(wood.lod.billboardPixels,
                   {.key = "tree.billboard_size",
                    .label = "Billboards at",
                    .help = "A tree that is smaller on the screen is a billboard. At 0 none is.",
                    .unit = "px",
                    .range = {0, 1000},
                    .slider = Range{0, 400},
                    .step = 5,
                    .decimals = 0});
    schema.setting(wood.lod.grow,
                   {.key = "tree.grow",
                    .label = "Grow the leaves that stay",
                    .help = "Keeps the area of the foliage. Without this, far trees go bald."});
    schema.setting(
        wood.tinted,
        {.key = "tree.tint", .label = "Tint the billboards", .help = "Shows them in orange."});

    schema.readout(wood.pixels, {.key = "tree.pixels",
                                 .label = "Height on the screen",
                                 .help = "In a picture 720 high.",
                                 .unit = "px",
                                 .decimals = 0});
    schema.readout(wood.detail.share,
                   {.key = "tree.share",
                    .label = "Share",
                    .help = "Of its leaves and twigs that the tree keeps whole."});
    schema.readout(wood.leaves,
                   {.key = "tree.leaves",
                    .label = "Leaves",
                    .help = "Those that it keeps whole. A few more are shrinking away."});
    schema.readout(wood.detail.growth,
                   {.key = "tree.growth",
                    .label = "Growth",
                    .help = "The factor on the length and width of each leaf."});
    schema.readout(wood.leafArea, {.key = "tree.leaf_area",
                                   .label = "Foliage",
                                   .help = "The area of its leaves, against the full tree's.",
                                   .unit = "%",
                                   .decimals = 0});
    schema.readout(
        wood.detail.billboard,
        {.key = "tree.billboard",
         .label = "Billboard",
         .help =
             "0 for a mesh, 1 for a billboard, and between while one dissolves into the other."});
    schema.readout(
        wood.triangles,
        {.key = "tree.triangles", .label = "Tree's triangles", .help = "As it is drawn."});
    schema.readout(wood.allTriangles, {.key = "wood.triangles",
                                       .label = "Wood's triangles",
                                       .help = "Of all the trees as they are drawn."});
    schema.readout(
        wood.billboards,
        {.key = "wood.billboards", .label = "Billboards", .help = "How many trees are only that."});
}

void declareViews(Schema& schema, TerrainLab& lab) {
    schema.orbitView(lab.camera,
                     {.key = "scene", .label = "Terrain", .help = "The terrain from outside."});
    schema.view(
        {.key = "map", .label = "Height map", .help = "The grey image. Drag to paint on it."});
    schema.orbitView(lab.cellCamera,
                     {.key = "cell", .label = "Cell", .help = "The walker's four samples."},
                     "cell.camera");
    schema.view({.key = "walker",
                 .label = "Walker's view",
                 .help = "What the walker sees. Drag to look round."},
                [&lab](float aspect) { return lab.walker.camera(aspect, lab.land.field); });
    schema.view({.key = "textures",
                 .label = "Maps",
                 .help = "The colour map and the detail map. Drag to move the walker."});
    schema.orbitView(lab.modelCamera,
                     {.key = "model", .label = "Model", .help = "The model after its collapses."},
                     "model.camera");
    schema.view({.key = "collapse",
                 .label = "Next collapse",
                 .help = "The triangles round the next edge to go. Drag to slide its vertex."});
    schema.view({.key = "wood", .label = "Wood", .help = "Trees near and far."}, Wood::camera);
    schema.orbitView(lab.treeCamera,
                     {.key = "tree",
                      .label = "Tree",
                      .help = "One tree as it is drawn at its distance, from close by."},
                     "tree.camera");
}

} // namespace

void TerrainLab::declare(Schema& schema) {
    schema.setting(topic,
                   {.key = "topic",
                    .label = "Topic",
                    .help = "The experiment that is on show.",
                    .choices = {"mesh", "height", "maps", "sky", "lod", "collapse", "trees"}});
    declareLand(schema, *this);
    declareProbe(schema, probe);
    declareWalker(schema, walker);
    declareMaps(schema, maps);
    declareSky(schema, sky);
    declareDetail(schema, detail);
    declareSimplifier(schema, simplifier);
    declareWood(schema, wood);
    declareViews(schema, *this);
}

} // namespace pinhole::terrain
