// The lab's settings, read-outs, actions and views.
#include "labs/pipeline/pipeline.h"

namespace pinhole::pipeline {

void Pipeline::declare(Schema& schema) {
    schema.setting(
        stage,
        {.key = "stage",
         .label = "Stage",
         .help =
             "How far the model has come: 0 local space, 1 world, 2 view, 3 lighting, 4 clip "
             "space, 5 clipping, 6 divide, 7 viewport, 8 culling, 9 rasterisation, 10 depth test.",
         .range = {0, static_cast<double>(Step::Depth)},
         .step = 0.01,
         .timeline = true});
    schema.setting(
        beside,
        {.key = "beside",
         .label = "Second view",
         .help = "What stands beside the outside view. The close-up takes the place of both.",
         .choices = {"automatic", "picture", "pixels", "graph", "close_up"}});
    schema.setting(slices,
                   {.key = "slices",
                    .label = "Slices",
                    .help = "Marks equal steps in distance from the near plane to the far one.",
                    .ink = Ink::Orange});
    declareScene(schema);
    declareSwitches(schema);
    declarePixels(schema);
    declareReadouts(schema);

    schema.orbitView(camera,
                     {.key = "outside",
                      .label = "From outside",
                      .help = "The model, the camera and its frustum at the present stage."});
    schema.view({.key = "picture",
                 .label = "The camera's picture",
                 .help = "What the GPU draws at the end of the pipeline."});
    schema.view({.key = "pixels",
                 .label = "Pixels",
                 .help = "The same picture from the reference rasteriser, on a coarse grid."});
    schema.view({.key = "graph", .label = "Depth graph", .help = "Depth against distance."});
    schema.view({.key = "close_up",
                 .label = "Close-up",
                 .help = "Two triangles, rasterised one pixel at a time."},
                closeUpCamera);
}

void Pipeline::declareScene(Schema& schema) {
    schema.setting(model,
                   {.key = "model", .label = "Model", .help = "What goes through the pipeline."});
    schema.setting(setup.position,
                   {.key = "position",
                    .label = "Position",
                    .help = "Where in the world the middle of the model's base stands."});
    schema.setting(setup.turn, {.key = "turn",
                                .label = "Turn",
                                .help = "How far the model is turned about y.",
                                .unit = "°",
                                .range = {-360, 360},
                                .slider = Range{-180, 180},
                                .step = 1,
                                .decimals = 0});
    schema.setting(setup.scale, {.key = "scale",
                                 .label = "Scale",
                                 .help = "The model's radius in the world.",
                                 .range = {0.001, 1000},
                                 .slider = Range{0.2, 3},
                                 .step = 0.05});
    schema.setting(setup.floor, {.key = "floor",
                                 .label = "Floor",
                                 .help = "Adds two large chequered triangles to the scene."});
    schema.setting(setup.light,
                   {.key = "light",
                    .label = "Light",
                    .help = "The direction towards it, in world space. Zero counts as straight up.",
                    .step = 0.05,
                    .ink = inkOfLight});
    schema.setting(setup.eye, {.key = "eye",
                               .label = "Eye",
                               .help = "Where the camera is, in world space.",
                               .ink = inkOfCamera});
    schema.setting(setup.target, {.key = "target",
                                  .label = "Target",
                                  .help = "What the camera looks at, in world space. Up is y.",
                                  .ink = inkOfCamera});
    schema.setting(
        setup.projection,
        {.key = "projection",
         .label = "Projection",
         .help =
             "An orthographic camera is as wide everywhere as a perspective one is at its target.",
         .choices = {"perspective", "orthographic"}});
    schema.setting(setup.fov, {.key = "fov",
                               .label = "Field of view",
                               .help = "The angle from the bottom of the picture to its top.",
                               .unit = "°",
                               .range = {0.01, 179.99},
                               .slider = Range{10, 120},
                               .step = 1,
                               .decimals = 1});
    schema.setting(setup.nearPlane, {.key = "near",
                                     .label = "Near plane",
                                     .help = "Its distance from the eye. It must be less than far.",
                                     .range = {1e-6, 1e9},
                                     .slider = Range{0.05, 4.5},
                                     .step = 0.05,
                                     .ink = inkOfCamera});
    schema.setting(setup.farPlane, {.key = "far",
                                    .label = "Far plane",
                                    .help = "Its distance from the eye.",
                                    .range = {1e-6, 1e9},
                                    .slider = Range{3.5, 15},
                                    .step = 0.05,
                                    .ink = inkOfCamera});
    schema.setting(
        setup.viewport,
        {.key = "viewport",
         .label = "Viewport",
         .help = "The picture's width and height in pixels. They also give the aspect ratio.",
         .parts = "WH",
         .range = {1, 65536},
         .step = 10,
         .decimals = 0});
    schema.setting(
        point, {.key = "point",
                .label = "Point",
                .help = "The point to follow, in world space. Click the model to pick a vertex.",
                .step = 0.05,
                .ink = inkOfPoint});
}

void Pipeline::declareSwitches(Schema& schema) {
    schema.setting(
        setup.viewMatrix,
        {.key = "view_matrix",
         .label = "View matrix",
         .help = "The inverse of the camera's pose or, a classic mistake, the pose itself.",
         .choices = {"inverse", "pose"}});
    schema.setting(setup.divide,
                   {.key = "divide",
                    .label = "Divide by w",
                    .help = "Turn it off to use x and y as the projection matrix leaves them."});
    schema.setting(setup.cull, {.key = "cull",
                                .label = "Cull",
                                .help = "Which faces are thrown away.",
                                .choices = {"back", "front", "none"}});
    schema.setting(
        setup.interpolation,
        {.key = "interpolation",
         .label = "Interpolation",
         .help = "Corrected for perspective or, a classic mistake, linear on the screen.",
         .choices = {"perspective", "screen"}});
    schema.setting(setup.depthTest, {.key = "depth.test",
                                     .label = "Depth test",
                                     .help = "Without it, whatever is drawn last wins."});
    schema.setting(setup.depthBits, {.key = "depth.bits",
                                     .label = "Depth bits",
                                     .help = "How finely the depth buffer tells depths apart.",
                                     .range = {2, 24},
                                     .step = 1,
                                     .decimals = 0,
                                     .eases = false});
}

void Pipeline::declarePixels(Schema& schema) {
    schema.setting(gridRows, {.key = "grid",
                              .label = "Rows of pixels",
                              .help = "The height of the coarse grid. Its shape is the viewport's.",
                              .range = {4, 120},
                              .step = 1,
                              .decimals = 0,
                              .eases = false});
    schema.setting(
        buffer,
        {.key = "buffer",
         .label = "Pixels show",
         .help =
             "The colour buffer, the depth buffer, or the three barycentric weights as colours.",
         .choices = {"color", "depth", "weights"}});
    schema.setting(
        pixel,
        {.key = "pixel",
         .label = "Pixel",
         .help = "The pixel of the coarse grid to examine, from the bottom left. Click to choose.",
         .range = {0, 239},
         .step = 1,
         .decimals = 0,
         .eases = false});
    schema.setting(zoom, {.key = "zoom",
                          .label = "Zoom",
                          .help = "Enlarges the coarse grid about the chosen pixel.",
                          .range = {1, 16},
                          .decimals = 1,
                          .viewing = true});
    for (size_t i = 0; i < quad.size(); ++i) {
        schema.setting(quad[i],
                       {.key = cornerKeys[i],
                        .label = concat("Corner ", cornerNames[i]),
                        .help = "A corner of the close-up's triangles ABC and ACD, in pixels.",
                        .range = {0, closeUpSize.x},
                        .step = 0.5,
                        .ink = cornerInks[i]});
    }
    schema.setting(
        fillRule,
        {.key = "fill_rule",
         .label = "Fill rule",
         .help = "In the close-up, which edges own the pixel centres that lie exactly on them.",
         .choices = {"top_left", "all_edges", "no_edges"}});
    schema.setting(scan, {.key = "scan",
                          .label = "Pixels tested",
                          .help = "How far the close-up's loop has run.",
                          .unit = "%",
                          .range = {0, 100},
                          .step = 0.5,
                          .decimals = 1});
    schema.action([this] { stepScan(-1); },
                  {.key = "scan.back",
                   .label = "Previous pixel",
                   .help = "Takes the close-up's loop back by one pixel."});
    schema.action([this] { stepScan(1); },
                  {.key = "scan.next",
                   .label = "Next pixel",
                   .help = "Runs the close-up's loop for one more pixel."});
}

void Pipeline::declareReadouts(Schema& schema) {
    const auto ofPoint = [](const std::string& space, std::string label, std::string help) {
        return Field{.key = "point." + space,
                     .label = std::move(label),
                     .help = std::move(help),
                     .ink = inkOfPoint};
    };
    schema.readout(pointLocal, ofPoint("local", "Local", "The point in the model's own space."));
    schema.readout(pointView, ofPoint("view", "View", "The point in view space."));
    schema.readout(pointClip, ofPoint("clip", "Clip", "The point in clip space: x, y, z and w."));
    schema.readout(pointNdc,
                   ofPoint("ndc", "NDC", "The point after the divide. Undefined where w is 0."));
    schema.readout(
        pointWindow,
        ofPoint("window", "Window",
                "Pixels from the bottom left, and depth from 0 to 1. Undefined where w is 0."));
    schema.readout(pointBrightness, ofPoint("brightness", "Brightness",
                                            "The light on the vertex nearest to the point."));

    schema.readout(spaces.worldFromModel, {.key = "matrix.model",
                                           .label = "Model matrix",
                                           .help = "From local space to world space."});
    schema.readout(
        spaces.viewFromWorld,
        {.key = "matrix.view", .label = "View matrix", .help = "From world space to view space."});
    schema.readout(spaces.clipFromView, {.key = "matrix.projection",
                                         .label = "Projection matrix",
                                         .help = "From view space to clip space."});

    schema.readout(census.kept,
                   {.key = "clip.kept",
                    .label = "Kept",
                    .help = "Triangles (or points) wholly in view, the floor's included."});
    schema.readout(
        census.cut,
        {.key = "clip.cut", .label = "Cut", .help = "Triangles partly in view.", .ink = inkOfCut});
    schema.readout(census.dropped, {.key = "clip.dropped",
                                    .label = "Dropped",
                                    .help = "Triangles (or points) wholly out of view.",
                                    .ink = inkOfDropped});
    schema.readout(census.backByArea, {.key = "back_faces.by_area",
                                       .label = "Back faces, by area",
                                       .help = "Triangles in view whose signed area is negative."});
    schema.readout(census.backByNormal,
                   {.key = "back_faces.by_normal",
                    .label = "Back faces, by normal",
                    .help = "Triangles in view whose normal points away from the eye."});
    schema.readout(
        triangleArea,
        {.key = "triangle.area",
         .label = "Signed area",
         .help = "Of a triangle at the point, in pixels. Undefined if it reaches behind the eye."});
    schema.readout(triangleFacing,
                   {.key = "triangle.facing",
                    .label = "n · v",
                    .help = "That triangle's normal, dotted with the direction to the eye."});

    schema.readout(fragmentCount, {.key = "fragments",
                                   .label = "Fragments",
                                   .help = "On the coarse grid. Undefined before rasterisation."});
    schema.readout(pixelDepth, {.key = "pixel.depth",
                                .label = "Stored depth",
                                .help = "What the depth buffer holds at the chosen pixel.",
                                .decimals = 4});
    schema.readout(pixelWeights,
                   {.key = "pixel.weights",
                    .label = "Weights",
                    .help = "Of the three corners of the triangle that the chosen pixel shows."});
    schema.readout(
        scanWeights,
        {.key = "scan.weights",
         .label = "Weights",
         .help = "Of the three corners, at the pixel that the close-up has just tested."});
    schema.readout(seamTwice,
                   {.key = "seam.twice",
                    .label = "Painted twice",
                    .help = "Pixels on the close-up's shared edge that both triangles paint."});
    schema.readout(seamGaps,
                   {.key = "seam.gaps",
                    .label = "Gaps",
                    .help = "Pixels on the close-up's shared edge that neither triangle paints."});
}

} // namespace pinhole::pipeline
