// The formulas under the picture, with the present numbers in them.
#include "core/notes.h"
#include "core/tex.h"
#include "labs/terrain/terrain.h"

namespace pinhole::terrain {
namespace {

using tex::colored;
using tex::number;

constexpr const char* times = R"( \cdot )";

std::string withUnit(double value, std::string_view unit, int decimals = 2) {
    return concat(number(value, decimals), R"(\,)", tex::text(unit));
}

std::vector<Note> meshNotes(const TerrainLab& lab) {
    const Probe& probe = lab.probe;
    const HeightField& field = lab.land.field;
    const auto across = [&](int axis, float result) {
        return concat(colored(inkOfProbe, number(probe.sample[axis])), times,
                      number(lab.cellSize, 5), " - ", number(field.halfSize()[axis]), " = ",
                      number(result));
    };
    return {formula("probe", "The grey gives the height",
                    concat(colored(Ink::Y, "y"), R"( = \frac{)",
                           colored(inkOfProbe, tex::value(toValue(probe.level))), "}{",
                           tex::value(toValue(lab.white())), "}", times, number(field.relief),
                           " = ", number(probe.vertex.y))),
            formula("probe", "Column and row give the place",
                    concat(R"(\begin{aligned})", colored(Ink::X, "x"),
                           " &= ", across(0, probe.vertex.x), R"( \\ )", colored(Ink::Z, "z"),
                           " &= ", across(1, probe.vertex.z), R"(\end{aligned})")),
            formula("samples", "Two triangles to a cell",
                    concat("2", times, lab.mapSize.x - 1, times, lab.mapSize.y - 1, " = ",
                           tex::value(toValue(lab.fullTriangles))))};
}

std::string weightedSum(vec4 weights, vec4 samples, bool withZeros) {
    std::vector<std::string> terms;
    for (int i = 0; i < 4; ++i) {
        if (withZeros || weights[i] != 0) {
            terms.push_back(colored(inksOfSamples.at(i),
                                    concat(number(weights[i]), times, number(samples[i]))));
        }
    }
    return join(terms, " + ");
}

std::vector<Note> heightNotes(const Walker& walker) {
    return {formula("height.bilinear", "Bilinear: weight · sample, for all four",
                    concat(weightedSum(walker.weights, walker.samples, true), " = ",
                           tex::inked(inkOfBilinear, walker.bilinear))),
            formula("height.triangles", "On the triangle: only its three corners",
                    concat(weightedSum(triangleWeights(walker.site.within), walker.samples, false),
                           " = ", tex::inked(inkOfTriangles, walker.triangles))),
            formula("walker.legs", "Hips: ground + legs",
                    concat(number(walker.ground), " + ", number(walker.legs), " = ",
                           number(walker.hips)))};
}

std::vector<Note> mapNotes(const TerrainLab& lab) {
    const Maps& maps = lab.maps;
    return {formula("colors.texel", "A colour texel",
                    concat(R"(\frac{)", withUnit(lab.land.field.extent, "m"), "}{", colorMapSide,
                           "} = ", withUnit(100 * maps.texel, "cm", 1))),
            formula("detail.size", "A detail texel",
                    concat(R"(\frac{)", withUnit(maps.detailSize, "m"), "}{", detailMapSide,
                           "} = ", withUnit(100 * maps.detailTexel, "cm", 1))),
            formula("colors.stretch", "Stretch on the walker's slope",
                    concat(R"(\frac{1}{\cos )", number(lab.walker.slope, 1),
                           "°} = ", number(maps.stretch)))};
}

std::vector<Note> skyNotes(const TerrainLab& lab) {
    const vec3 top = lab.sky.center + lab.sky.radius * yAxis - lab.walker.eye();
    return {formula("sky.follow", "How far the top of the sky is from overhead",
                    concat(tex::text("atan2"), "(", number(std::hypot(top.x, top.z), 1), R"(,\; )",
                           number(top.y, 1), ") = ", number(lab.sky.parallax, 1), "°")),
            formula("sky.follow",
                    lab.sky.follows ? "With w = 0 it is a direction" : "With w = 1 it is a place",
                    lab.sky.follows ? R"(P \cdot V \cdot (x, y, z, \boxed{0}))"
                                    : concat(R"(P \cdot V \cdot ()", number(lab.sky.radius),
                                             R"( \, (x, y, z), \boxed{1}))"))};
}

std::vector<Note> lodNotes(const TerrainLab& lab) {
    const Detail& detail = lab.detail;
    const Patch& patch = detail.probed;
    const bool fine = patch.pixels <= detail.tolerance;
    return {formula("probe", "The patch: error · focal length / distance",
                    concat(R"(\frac{)", colored(inkOfProbe, withUnit(patch.error, "m", 3)), times,
                           withUnit(detail.view.focalLength, "px", 0), "}{",
                           withUnit(patch.distance, "m", patch.distance < 1 ? 3 : 1),
                           "} = ", colored(fine ? Ink::Good : Ink::Bad, number(patch.pixels, 1)),
                           fine ? R"( \le )" : " > ", withUnit(detail.tolerance, "px", 1))),
            {.kind = Note::Kind::Code,
             .key = "lod.rounds",
             .title = "visit(patch)",
             .text = "if screen error > tolerance:\n"
                     "  visit its four quarters\n"
                     "else: draw its 8 × 8 cells",
             .markedLine = fine ? 2 : 1}};
}

std::vector<Note> collapseNotes(const Simplifier& simplifier) {
    std::vector<Note> notes{{.kind = Note::Kind::Code,
                             .key = "collapse.slide",
                             .title = "While there are too many triangles",
                             .text = "take the cheapest edge a → b\n"
                                     "move a onto b\n"
                                     "drop the triangles on it",
                             .markedLine = static_cast<int>(std::floor(simplifier.slide) +
                                                            std::ceil(simplifier.slide))}};
    if (simplifier.strips != Strips::Off) {
        notes.push_back(formula("collapse.strips", "Indices to a triangle; a list has 3",
                                concat(R"(\frac{)", tex::value(toValue(simplifier.indices)), "}{",
                                       tex::value(toValue(simplifier.triangles)),
                                       "} = ", number(simplifier.indicesPerTriangle))));
    } else if (simplifier.nextCost) {
        const bool quadric = simplifier.cost == CollapseCost::Quadric;
        notes.push_back(formula("collapse.cost",
                                quadric ? "Cost: squared distances to the old planes"
                                        : "Cost: the edge's squared length",
                                concat(quadric ? R"(b^\top (Q_a + Q_b) \, b)" : "|b - a|^2", " = ",
                                       number(*simplifier.nextCost, 6))));
    }
    return notes;
}

std::vector<Note> treeNotes(const Wood& wood) {
    const TreeDetail& detail = wood.detail;
    const float ratio = wood.pixels / wood.lod.fullPixels;
    return {
        formula("tree.distance", "Height in a picture 720 high: size · focal length / distance",
                concat(R"(\frac{)", withUnit(wood.tree.height, "m"), times,
                       withUnit(Wood::focalLength(), "px", 0), "}{",
                       colored(inkOfProbe, withUnit(wood.range, "m", 1)),
                       "} = ", withUnit(wood.pixels, "px", 0))),
        formula("tree.full_size", "Share of leaves: height / full size",
                concat(R"(\frac{)", number(wood.pixels, 0), "}{", number(wood.lod.fullPixels, 0),
                       "}", ratio == detail.share ? " = " : R"( \to )", number(detail.share))),
        formula("tree.grow", "Area: leaves, fading ones too · growth²",
                concat(number(wood.leafArea / 100 / (detail.growth * detail.growth)), times,
                       number(detail.growth), "^2 = ", number(wood.leafArea / 100)))};
}

} // namespace

std::vector<Note> TerrainLab::notes() const {
    switch (topic) {
    case Topic::Mesh:
        return meshNotes(*this);
    case Topic::Height:
        return heightNotes(walker);
    case Topic::Maps:
        return mapNotes(*this);
    case Topic::Sky:
        return skyNotes(*this);
    case Topic::Lod:
        return lodNotes(*this);
    case Topic::Collapse:
        return collapseNotes(simplifier);
    case Topic::Trees:
        break;
    }
    return treeNotes(wood);
}

} // namespace pinhole::terrain
