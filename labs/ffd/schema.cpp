// Every setting, read-out, action and view of the lab.
#include "geometry/obj_files.h"
#include "labs/ffd/ffd.h"

namespace pinhole::ffd {
namespace {

void declareLattice(Ffd& lab, Schema& schema) {
    schema.setting(lab.topic, {.key = "topic",
                               .label = "Topic",
                               .help = "What the picture and the formulas show.",
                               .choices = {"curve", "grid", "lattice", "texture", "jacobian",
                                           "cell", "mesh", "normals", "proxy", "bones", "octree"}});
    schema.setting(lab.model, {.key = "model",
                               .label = "Model",
                               .help = "It is scaled so that its longest side runs from −1 to 1."});
    schema.setting(lab.basis,
                   {.key = "basis",
                    .label = "Basis",
                    .help =
                        "How much each point weighs at each place. It lowers a resolution that "
                        "it cannot take. The topics cell, bones and octree are always trilinear.",
                    .choices = {"trilinear", "bezier", "bspline"}});
    schema.setting(lab.resolution,
                   {.key = "resolution",
                    .label = "Resolution",
                    .help = "Points along each axis: up to 128 for trilinear, 33 for B-spline and "
                            "10 for Bézier. The edits are made again on the new points.",
                    .range = {2, 128},
                    .eases = false});
    schema.setting(lab.guard,
                   {.key = "guard",
                    .label = "Never fold",
                    .help = "Cuts each edit short so that the Jacobian determinant stays above "
                            "0.05 everywhere. Switching it makes all the edits again."});
    schema.setting(lab.editsText,
                   {.key = "edits",
                    .label = "Edits",
                    .help = "What has been done to the lattice, in order, with ; between: the "
                            "arguments of brush, move and its arguments, or relax and a distance.",
                    .hidden = true});
    schema.setting(lab.point, {.key = "point",
                               .label = "Picked point",
                               .help = "Picks the lattice's point that rests nearest to this.",
                               .ink = inkOfPoint,
                               .eases = false});
    schema.setting(lab.hovered, {.key = "hover.point",
                                 .label = "Hovered point",
                                 .help = "The indices of the point under the cursor, or −1.",
                                 .range = {-1, 127},
                                 .hidden = true,
                                 .eases = false,
                                 .viewing = true});
    schema.setting(lab.probe, {.key = "probe",
                               .label = "Probe",
                               .help = "A place at rest. A click on the model puts it on a vertex.",
                               .step = 0.05,
                               .ink = inkOfProbe});
    schema.setting(lab.showsReach, {.key = "show.reach",
                                    .label = "Show the reach",
                                    .help = "Tints all that the picked point moves."});
    schema.setting(lab.showsWeights, {.key = "show.weights",
                                      .label = "Show the weights",
                                      .help = "Ties the probe to the points that move it."});
    schema.setting(lab.sliceAxis, {.key = "slice.axis",
                                   .label = "Slice across",
                                   .help = "The axis that the slice is at right angles to.",
                                   .choices = {"x", "y", "z"}});
    schema.setting(lab.slicePlace,
                   {.key = "slice",
                    .label = "Slice at",
                    .help = "The nearest layer of points is the slice. Of a lattice with more than "
                            "5 points along an axis, only this layer is drawn.",
                    .range = {-1, 1},
                    .step = 0.01});

    const Ffd::Results& results = lab.results;
    schema.readout(results.lastResolution, {.key = "resolution.last",
                                            .label = "Highest resolution",
                                            .help = "That this basis takes."});
    schema.readout(results.probePosition, {.key = "probe.position",
                                           .label = "The probe goes to",
                                           .help = "Where the deformation takes the probe.",
                                           .decimals = 3,
                                           .ink = inkOfProbe});
    schema.readout(results.probeJacobian, {.key = "probe.jacobian",
                                           .label = "det J at the probe",
                                           .help = "How many times a small volume there has grown.",
                                           .ink = inkOfProbe});
    schema.readout(results.probePoints, {.key = "probe.points",
                                         .label = "Points that move it",
                                         .help = "How many have a weight above 0 at the probe.",
                                         .ink = inkOfProbe});
    schema.readout(results.probeWeight, {.key = "probe.weight",
                                         .label = "Weight of the picked point",
                                         .help = "At the probe.",
                                         .decimals = 4,
                                         .ink = inkOfPoint});
    schema.readout(results.pointDisplacement, {.key = "point.displacement",
                                               .label = "The picked point has moved",
                                               .help = "From its rest. This is its texel.",
                                               .decimals = 3,
                                               .ink = inkOfPoint});
    schema.readout(results.minJacobian,
                   {.key = "min_jacobian",
                    .label = "Least det J",
                    .help = "The least Jacobian determinant anywhere in the lattice, in its basis. "
                            "It is a found minimum: a value that occurs, searched for until "
                            "Bernstein bounds leave room for none that is 0.0001 lower.",
                    .decimals = 3});
    schema.readout(results.share,
                   {.key = "allowed",
                    .label = "Share allowed",
                    .help = "How much of the last edit the guard let through, 0 to 1."});
    schema.readout(results.cellCorners,
                   {.key = "cell.corners",
                    .label = "Least of 8 corners",
                    .help = "Of the determinants at the corners of the cell that holds the least "
                            "one. In the topic cell.",
                    .decimals = 3});
    schema.readout(results.cellBound,
                   {.key = "cell.bound",
                    .label = "Least of 27 coefficients",
                    .help = "That cell's determinant is proved to be nowhere below this. In the "
                            "topic cell.",
                    .decimals = 3});
}

void declareBrush(Ffd& lab, Schema& schema) {
    schema.setting(lab.tool, {.key = "tool",
                              .label = "Tool",
                              .help = "Drag single points, or hold a brush. Its stroke follows it "
                                      "about until you keep it.",
                              .choices = {"points", "brush"}});
    schema.setting(lab.brush.kind, {.key = "brush.kind",
                                    .label = "Brush",
                                    .help = "Squeezes along its direction, or twists about it.",
                                    .ink = inkOfBrush,
                                    .choices = {"squeeze", "twist"}});
    schema.setting(lab.brush.center, {.key = "brush.center",
                                      .label = "Centre",
                                      .help = "Of the held brush.",
                                      .range = {-3, 3},
                                      .step = 0.05,
                                      .ink = inkOfBrush});
    schema.setting(lab.brush.direction, {.key = "brush.direction",
                                         .label = "Direction D",
                                         .help = "Of the held brush. Its length does not matter.",
                                         .range = {-100, 100},
                                         .ink = inkOfBrush});
    schema.setting(lab.brush.radius, {.key = "brush.radius",
                                      .label = "Radius R",
                                      .help = "Of the held brush.",
                                      .range = {0.05, 4},
                                      .step = 0.05,
                                      .ink = inkOfBrush});
    schema.setting(lab.brush.amount, {.key = "brush.amount",
                                      .label = "Squeeze A",
                                      .help = "Above 0 it squeezes, and below 0 it stretches.",
                                      .range = {-10, 10},
                                      .slider = Range{-2, 2},
                                      .step = 0.05,
                                      .ink = inkOfBrush});
    schema.setting(lab.brush.angle, {.key = "brush.angle",
                                     .label = "Twist A",
                                     .help = "How far the held brush turns its own middle.",
                                     .unit = "°",
                                     .range = {-720, 720},
                                     .slider = Range{-180, 180},
                                     .step = 1,
                                     .decimals = 0,
                                     .ink = inkOfBrush});
}

void declareActions(Ffd& lab, Schema& schema) {
    schema.action([&lab](std::string_view arguments) { lab.addEdit(parseBrush(arguments)); },
                  "KIND CX,CY,CZ DX,DY,DZ R A",
                  {.key = "brush",
                   .label = "Stroke",
                   .help = "Applies a squeeze or a twist at once, with a centre, a direction, a "
                           "radius and an amount. A twist's amount is in degrees."});
    schema.action([&lab](std::string_view arguments) { lab.addEdit(parseMove(arguments)); },
                  "X,Y,Z DX,DY,DZ",
                  {.key = "move",
                   .label = "Move a point",
                   .help = "Gives this displacement to the point that rests nearest to X,Y,Z."});
    schema.action(
        [&lab] { lab.keepStroke(); },
        {.key = "keep",
         .label = "Keep this stroke",
         .help = "Leaves the held brush's stroke where it is, and sets its amount to 0."});
    schema.action([&lab] { lab.relax(); },
                  {.key = "relax",
                   .label = "Relax",
                   .help = "Eases the lattice back to rest over the next ticks."});
    schema.action([&lab] { lab.reset(); },
                  {.key = "reset",
                   .label = "Reset the points",
                   .help = "Puts the lattice, or in its topic the grid, at rest at once."});
    schema.output(
        {.field = {.key = "obj",
                   .label = "Export as OBJ",
                   .help = "Writes the deformed model with corrected normals, in the "
                           "units and position of its own file."},
         .extension = "obj",
         .make = [&lab](const std::string& stem) {
             const Subject& subject = lab.subject();
             return objFiles(
                 {.mesh = bentMesh(subject.mesh, lab.lattice(), lab.basisInUse()),
                  .parts = subject.parts,
                  .textures = lab.model->textures,
                  .fileFromMesh =
                      [&](vec3 position) { return fileFromLattice(*lab.model, position); }},
                 stem);
         }});
}

void declareFlat(Ffd& lab, Schema& schema) {
    schema.setting(lab.curve.points, {.key = "curve.points",
                                      .label = "Curve's points",
                                      .help = "From 2 to 10 of them, with ; between.",
                                      .range = {-10, 10}});
    schema.setting(lab.curve.point, {.key = "curve.point",
                                     .label = "Curve's picked point",
                                     .help = "Counted from 0.",
                                     .range = {0, maxBezierPoints - 1},
                                     .ink = inkOfPoint,
                                     .eases = false});
    schema.setting(lab.curve.t, {.key = "curve.t",
                                 .label = "t",
                                 .help = "How far along the curve its probe is.",
                                 .range = {0, 1},
                                 .step = 0.01,
                                 .ink = inkOfProbe});
    schema.setting(lab.curve.constructs,
                   {.key = "curve.construct",
                    .label = "Construct it",
                    .help = "Finds the curve at t by blending neighbours, round by round."});
    schema.setting(lab.curve.round, {.key = "curve.round",
                                     .label = "Round",
                                     .help = "How many rounds of that construction are done.",
                                     .range = {0, maxBezierPoints - 1},
                                     .timeline = true,
                                     .eases = false});
    schema.readout(lab.results.curvePosition, {.key = "curve.position",
                                               .label = "The curve at t",
                                               .help = "The weighted mean of its points.",
                                               .ink = inkOfProbe});
    schema.readout(lab.results.curveMiss,
                   {.key = "curve.miss",
                    .label = "It misses the point by",
                    .help = "From the picked point to the nearest place on the curve. In the topic "
                            "curve.",
                    .ink = inkOfPoint});

    schema.setting(
        lab.grid.moves,
        {.key = "grid.moves",
         .label = "Grid's moves",
         .help = "Each is a column, a row, and a displacement in x and y, with ; between.",
         .range = {-10, 10},
         .eases = false});
    schema.setting(lab.grid.point, {.key = "grid.point",
                                    .label = "Grid's picked point",
                                    .help = "Its column and row, from the bottom left.",
                                    .parts = "ij",
                                    .range = {0, sheetPoints - 1},
                                    .ink = inkOfPoint,
                                    .eases = false});
    schema.setting(lab.grid.probe,
                   {.key = "grid.probe",
                    .label = "Grid's probe",
                    .help = "A place on the sheet at rest; at first, the fish's nose.",
                    .range = {-1, 1},
                    .step = 0.05,
                    .ink = inkOfProbe});
    schema.readout(lab.results.gridPosition, {.key = "grid.position",
                                              .label = "The grid's probe goes to",
                                              .help = "Where the grid takes it.",
                                              .ink = inkOfProbe});
    schema.readout(lab.results.gridStill, {.key = "grid.still",
                                           .label = "Sheet left still",
                                           .help = "How much of the sheet no moved point reaches.",
                                           .unit = "%",
                                           .decimals = 0});
}

void declareConsequences(Ffd& lab, Schema& schema) {
    schema.setting(lab.subdivides,
                   {.key = "subdivide",
                    .label = "Subdivide",
                    .help = "Halves long edges first, so that big faces can bend."});
    schema.setting(lab.longestEdge, {.key = "subdivide.edge",
                                     .label = "Longest edge",
                                     .help = "That subdividing leaves. The lattice is 2 wide.",
                                     .range = {0.05, 3},
                                     .step = 0.05,
                                     .eases = false});
    schema.setting(lab.normalRule,
                   {.key = "normals",
                    .label = "Normals",
                    .help = "Leave them, multiply them by the Jacobian J, or by its inverse "
                            "transpose. The first two are classic mistakes.",
                    .choices = {"unchanged", "jacobian", "inverse_transpose"}});
    schema.setting(
        lab.proxyFollows,
        {.key = "proxy.follows",
         .label = "Bend the proxy too",
         .help = "Sends the collision proxy's vertices through the lattice, on the CPU."});
    schema.setting(lab.ballPlace, {.key = "ball",
                                   .label = "Ball",
                                   .help = "The x and z at which a ball is dropped on the proxy.",
                                   .parts = "xz",
                                   .range = {-1.5, 1.5},
                                   .step = 0.02,
                                   .ink = inkOfPoint});

    const Ffd::Results& results = lab.results;
    schema.readout(results.triangles,
                   {.key = "triangles", .label = "Triangles", .help = "After subdividing."});
    schema.readout(results.edgeError,
                   {.key = "mesh.error",
                    .label = "Worst edge",
                    .help =
                        "How far the middle of an edge is from where the lattice would take it, "
                        "at most, over up to 3,000 triangles. In the topic mesh.",
                    .decimals = 3});
    schema.readout(
        results.normalError,
        {.key = "normals.error",
         .label = "Mean error",
         .help = "The angle from the normals used to the right ones. In the topic normals.",
         .unit = "°",
         .decimals = 1});
    schema.readout(results.proxyMisfit,
                   {.key = "proxy.misfit",
                    .label = "Worst misfit, model to proxy",
                    .help = "How far the drawn model is from the proxy, at most, over up to 500 "
                            "vertices. In the topic proxy.",
                    .ink = inkOfProxy});
    schema.readout(results.ballGap,
                   {.key = "ball.gap",
                    .label = "The ball is too high by",
                    .help = "Its height on the proxy minus its height on the drawn model. In the "
                            "topic proxy.",
                    .ink = inkOfPoint});
}

void declareMethods(Ffd& lab, Schema& schema) {
    schema.setting(lab.stitches,
                   {.key = "octree.stitch",
                    .label = "Stitch",
                    .help = "Holds each hanging point to the bigger leaf that it lies on. Turn it "
                            "off to see cracks."});
    const std::string where = " In the topics bones and octree.";
    for (size_t i = 0; i < methodNames.size(); ++i) {
        const auto& [key, title, ink] = methodNames[i];
        schema.readout(lab.results.bytes[i], {.key = concat(key, ".bytes"),
                                              .label = concat(title, ": bytes"),
                                              .help = "Of all that deforming reads." + where,
                                              .ink = ink});
        schema.measured<double>(
            {.key = concat(key, ".time"),
             .label = concat(title, ": time"),
             .help = "To deform every vertex, on one core of this computer's CPU." + where,
             .unit = "µs",
             .decimals = 0,
             .ink = ink});
    }
    schema.readout(lab.results.difference, {.key = "methods.difference",
                                            .label = "The methods differ by",
                                            .help = "At most, over up to 3,000 vertices." + where,
                                            .decimals = 5});
    schema.readout(lab.results.octreePoints, {.key = "octree.points",
                                              .label = "Octree's points",
                                              .help = "The corners of its leaves." + where});
    schema.readout(lab.results.octreeShare, {.key = "octree.share",
                                             .label = "Octree's memory",
                                             .help = "As a share of the texture's." + where,
                                             .unit = "%",
                                             .decimals = 0,
                                             .ink = Ink::Purple});
    schema.readout(lab.results.crack,
                   {.key = "octree.crack",
                    .label = "Widest crack",
                    .help = "From a hanging point to the leaf that it should lie on." + where,
                    .decimals = 3});
}

} // namespace

void Ffd::declare(Schema& schema) {
    declareLattice(*this, schema);
    declareBrush(*this, schema);
    declareConsequences(*this, schema);
    declareMethods(*this, schema);
    declareFlat(*this, schema);
    declareActions(*this, schema);

    schema.orbitView(camera,
                     {.key = "scene", .label = "Scene", .help = "The model in its lattice."});
    schema.view({.key = "slice",
                 .label = "Slice",
                 .help = "One layer: its texels, its determinants, or the octree's leaves."},
                [this](float aspect) { return slice().camera(aspect); });
    schema.view({.key = "cell",
                 .label = "Cell",
                 .help = "The 27 Bernstein coefficients of the cell that is nearest to folding."});
    schema.view({.key = "curve", .label = "Curve", .help = "A row of points, and their weights."},
                curveCamera);
    schema.view({.key = "grid", .label = "Grid", .help = "A drawing on a sheet that a grid bends."},
                gridCamera);
}

} // namespace pinhole::ffd
