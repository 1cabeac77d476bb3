// The lab's settings, read-outs and views.
#include "labs/matrices/matrices.h"

namespace pinhole::matrices {
namespace {

void declareStack(Matrices& lab, Schema& schema) {
    schema.setting(lab.stack, {.key = "stack",
                               .label = "Stack",
                               .help = "Transforms in the order that they act, such as 'scale 2 2 "
                                       "2; rotate_z 30; translate 10 0 0'.",
                               .cards = cardKinds()});
    schema.setting(
        lab.progress,
        {.key = "progress",
         .label = "Cards applied",
         .help = "How many cards the picture has applied. At 1.5, the second is half done.",
         .range = {0, endOfStack},
         .step = 0.01,
         .timeline = true});
    schema.setting(lab.point, {.key = "point",
                               .label = "p",
                               .help = "x, y, z and w: a point if w is 1, a direction if w is 0.",
                               .ink = inkOfInput,
                               .eases = false});
    schema.setting(lab.normal,
                   {.key = "normal",
                    .label = "Normal",
                    .help = "Of the patch that touches the model, before the stack acts.",
                    .ink = inkOfInput});
    schema.setting(lab.ghost, {.key = "ghost",
                               .label = "Ghost",
                               .help = "A second stack, drawn as a pose to match. Empty for none.",
                               .cards = cardKinds(),
                               .hidden = true,
                               .eases = false});
    schema.setting(lab.model, {.key = "model", .label = "Model", .help = "What is transformed."});
    schema.setting(lab.rowVectors,
                   {.key = "row_vectors",
                    .label = "Row vectors",
                    .help = "Writes matrices, products and code as Direct3D and XNA do."});

    schema.readout(lab.matrix, {.key = "matrix",
                                .label = "M",
                                .help = "The product of the whole stack, for column vectors."});
    schema.readout(lab.result, {.key = "result",
                                .label = "M p",
                                .help = "The point after the whole stack.",
                                .ink = inkOfResult});
    schema.readout(lab.rowMatrix,
                   {.key = "matrix.transposed",
                    .label = "M for row vectors",
                    .help = "The product of the whole stack, as Direct3D and XNA write it."});
    schema.readout(
        lab.determinant,
        {.key = "determinant",
         .label = "det M",
         .help =
             "The factor by which the whole stack changes volumes; negative for a mirror image."});
    schema.readout(lab.inverse, {.key = "inverse",
                                 .label = "Inverse",
                                 .help = "Of the whole stack. Undefined if it flattens space."});
    schema.readout(lab.ghostDistance,
                   {.key = "ghost.distance",
                    .label = "Distance to the ghost",
                    .help = "The largest gap between the two origins or two matching basis tips."});
    schema.readout(
        lab.shownMatrix,
        {.key = "shown.matrix",
         .label = "M as shown",
         .help = "The product so far on the timeline, with any mistakes, for column vectors."});
    schema.readout(lab.shownResult, {.key = "shown.result",
                                     .label = "M p as shown",
                                     .help = "The point so far on the timeline, with any mistakes.",
                                     .ink = inkOfResult});
    schema.readout(lab.normalFromModel, {.key = "normal.matrix",
                                         .label = "Matrix for normals",
                                         .help = "What the picture multiplies normals by."});
    schema.readout(lab.shownNormal, {.key = "normal.result",
                                     .label = "New normal",
                                     .help = "The patch's normal as shown, of unit length.",
                                     .ink = inkOfResult});
    schema.readout(lab.normalAngle,
                   {.key = "normal.angle",
                    .label = "Angle to the surface",
                    .help = "Between the new normal and its patch. It should be 90°.",
                    .unit = "°",
                    .decimals = 1});
}

void declareMistakes(Matrices& lab, Schema& schema) {
    schema.setting(
        lab.reversed,
        {.key = "reversed",
         .label = "Reverse the order",
         .help =
             "A mistake: multiplies the cards, their inverses, or A and B the other way round."});
    schema.setting(lab.clockwise, {.key = "clockwise",
                                   .label = "Turn clockwise",
                                   .help = "A mistake: takes positive angles to turn clockwise."});
    schema.setting(lab.translateDirections,
                   {.key = "translate_directions",
                    .label = "Give directions w = 1",
                    .help = "A mistake: transforms a direction as if it were a point."});
    schema.setting(lab.useNormalMatrix,
                   {.key = "use_normal_matrix",
                    .label = "Use the normal matrix",
                    .help = "Turn it off to transform normals like positions, a classic mistake."});
}

void declareArithmetic(Matrices& lab, Schema& schema) {
    schema.setting(lab.a, {.key = "a",
                           .label = "A",
                           .help = "The first matrix of a sum or product.",
                           .step = 1,
                           .ink = inkOfA});
    schema.setting(lab.b, {.key = "b",
                           .label = "B",
                           .help = "The second matrix of a sum or product.",
                           .step = 1,
                           .ink = inkOfB});
    schema.setting(lab.k, {.key = "k",
                           .label = "k",
                           .help = "The number that A is scaled by.",
                           .slider = Range{-5, 5},
                           .step = 0.5,
                           .ink = inkOfB});
    schema.setting(lab.cell, {.key = "cell",
                              .label = "Cells done",
                              .help = "How many cells of the result are worked out, row by row.",
                              .range = {0, cellCount},
                              .step = 1,
                              .decimals = 0,
                              .timeline = true});
    schema.setting(lab.hoveredCell, {.key = "cell.hovered",
                                     .label = "Cell under the mouse",
                                     .help = "Its number, or 0 for none.",
                                     .range = {0, cellCount},
                                     .hidden = true,
                                     .eases = false,
                                     .viewing = true});

    schema.readout(lab.sum,
                   {.key = "sum", .label = "A + B", .help = "The sum.", .ink = inkOfResult});
    schema.readout(lab.scaled,
                   {.key = "scaled", .label = "k A", .help = "A scaled by k.", .ink = inkOfResult});
    schema.readout(lab.product,
                   {.key = "product", .label = "A B", .help = "The product.", .ink = inkOfResult});
}

void declareHierarchy(Matrices& lab, Schema& schema) {
    const auto angle = [&](double& member, Field field) {
        field.unit = "°";
        field.range = {-360, 360};
        field.slider = Range{-180, 180};
        field.step = 1;
        field.decimals = 0;
        schema.setting(member, std::move(field));
    };
    SolarSystem& solar = lab.solar;
    schema.setting(
        solar.running,
        {.key = "running", .label = "Let time run", .help = "Moves the planet and the moon."});
    angle(solar.planetOrbit, {.key = "planet.orbit",
                              .label = "Planet starts",
                              .help = "How far round the sun the planet starts.",
                              .ink = inkOfPlanet});
    angle(solar.planetSpin, {.key = "planet.spin",
                             .label = "Spin starts",
                             .help = "How far the planet has spun at the start.",
                             .ink = inkOfPlanet});
    angle(solar.moonOrbit, {.key = "moon.orbit",
                            .label = "Moon starts",
                            .help = "How far round the planet the moon starts.",
                            .ink = inkOfMoon});
    schema.setting(solar.planetDistance, {.key = "planet.distance",
                                          .label = "Planet's distance",
                                          .help = "From the sun.",
                                          .range = {1, 6},
                                          .ink = inkOfPlanet});
    schema.setting(solar.moonDistance, {.key = "moon.distance",
                                        .label = "Moon's distance",
                                        .help = "From the planet.",
                                        .range = {0.5, 3},
                                        .ink = inkOfMoon});
    schema.setting(solar.moonInheritsSpin,
                   {.key = "moon.inherits_spin",
                    .label = "Moon inherits the spin",
                    .help = "A mistake: hangs the moon on the spinning planet, not on its orbit."});

    schema.readout(lab.planetPosition, {.key = "planet.position",
                                        .label = "Planet",
                                        .help = "Its centre, in world space.",
                                        .ink = inkOfPlanet});
    schema.readout(lab.moonPosition, {.key = "moon.position",
                                      .label = "Moon",
                                      .help = "Its centre, in world space.",
                                      .ink = inkOfMoon});
    schema.readout(lab.elongation,
                   {.key = "moon.elongation",
                    .label = "Moon from the sun",
                    .help = "The angle between the two as seen from the planet; 0 in an eclipse.",
                    .unit = "°",
                    .decimals = 0});
}

} // namespace

void Matrices::declare(Schema& schema) {
    schema.setting(topic, {.key = "topic",
                           .label = "Topic",
                           .help = "What the picture and the formulas show.",
                           .choices = {"stack", "point", "inverse", "determinant", "normals",
                                       "hierarchy", "sum", "scaling", "product"}});
    declareStack(*this, schema);
    declareMistakes(*this, schema);
    declareArithmetic(*this, schema);
    declareHierarchy(*this, schema);

    schema.orbitView(camera,
                     {.key = "scene", .label = "Scene", .help = "The model under the stack."});
    schema.orbitView(
        solarCamera,
        {.key = "hierarchy", .label = "Hierarchy", .help = "A sun, a planet and a moon."},
        "hierarchy.camera");
    schema.view(
        {.key = "cells", .label = "Cells", .help = "A sum, scaling or product, cell by cell."});
}

} // namespace pinhole::matrices
