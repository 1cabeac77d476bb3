// The working under the views: what the present stage does to the point, with its numbers.
#include "core/notes.h"
#include "core/digits.h"
#include "core/tex.h"
#include "labs/pipeline/pipeline.h"

namespace pinhole::pipeline {
namespace {

constexpr size_t maxFragmentsListed = 5;

std::string lines(const std::vector<std::string>& rows) {
    return concat(R"(\begin{aligned})", join(rows, R"( \\ )"), R"(\end{aligned})");
}

template <class Vector>
std::string pointColumn(const Vector& vector) {
    return tex::colored(inkOfPoint, tex::column(toValue(vector)));
}

std::string ofPoint(double number, int decimals = 2) {
    return tex::colored(inkOfPoint, tex::number(number, decimals));
}

Note product(std::string key, std::string title, const dmat4& matrix, const dvec3& from,
             const dvec4& to) {
    return formula(std::move(key), std::move(title),
                   concat(tex::value(toValue(matrix)), tex::column(toValue(dvec4(from, 1))), " = ",
                          pointColumn(to)));
}

Note noDivide() {
    return formula("point.ndc", "The divide",
                   tex::text("undefined: in the plane of the eye, w is 0"));
}

std::vector<Note> localNotes(const Pipeline& lab) {
    return {formula("point.local", "The point, as the model has it",
                    pointColumn(dvec4(lab.pointLocal, 1))),
            {.kind = Note::Kind::Code,
             .key = "stage",
             .title = "What the vertex shader will do",
             .text = "vec4 local = vec4(position, 1.0);\n"
                     "vec4 world = modelMatrix * local;\n"
                     "vec4 view = viewMatrix * world;\n"
                     "gl_Position = projection * view;",
             .markedLine = 0}};
}

std::vector<Note> lightingNotes(const Pipeline& lab) {
    if (lab.normal == dvec3(0)) {
        return {formula("light", "Lighting",
                        tex::text("these points have no normals, so all are fully lit"))};
    }
    const dvec3 normal = lab.spaces.viewFromWorld * dvec4(lab.normal, 0);
    const dvec3 light = lab.spaces.viewFromWorld * dvec4(lab.setup.towardLight(), 0);
    const std::string cosine = concat(tex::colored(inkOfPoint, R"(\hat{n})"), R"( \cdot )",
                                      tex::colored(inkOfLight, R"(\hat{l})"));
    return {
        formula("light", "Lambert's law at the nearest vertex, in view space",
                lines({concat(cosine, " &= ", tex::colored(inkOfPoint, tex::value(toValue(normal))),
                              R"( \cdot )", tex::colored(inkOfLight, tex::value(toValue(light))),
                              " = ", tex::number(glm::dot(normal, light))),
                       concat(R"(\text{brightness} &= )", ambientLight, " + ", diffuseLight,
                              R"(\,\max(0, )", cosine, ") = ", ofPoint(lab.pointBrightness))}))};
}

std::vector<Note> clippingNotes(const Pipeline& lab) {
    const dvec4 clip = lab.pointClip;
    std::vector<std::string> tests;
    for (const int axis : {0, 1, 2}) {
        const bool inside = std::abs(clip[axis]) <= clip.w;
        tests.push_back(
            concat("|", "xyz"[axis], "| = ", ofPoint(std::abs(clip[axis])), " &",
                   inside ? R"(\le )" : "> ", ofPoint(clip.w), R"(\quad )",
                   inside ? R"(\color{good}{\text{in}})" : R"(\color{bad}{\text{out}})"));
    }
    const auto row = [](Ink ink, std::string_view name, int count) {
        return concat(tex::colored(ink, tex::text(name)), " &= ", count);
    };
    const bool points = lab.model->mesh.topology == Topology::Points;
    return {formula("point.clip", "Is the point within ±w?", lines(tests)),
            formula("clip.cut", points ? "Points and triangles" : "Triangles",
                    lines({row(Ink::Text, "kept", lab.census.kept),
                           row(inkOfCut, "cut", lab.census.cut),
                           row(inkOfDropped, "dropped", lab.census.dropped)}))};
}

Note divideNote(const Pipeline& lab) {
    if (!lab.pointNdc) {
        return noDivide();
    }
    if (!lab.setup.divide) {
        return formula("point.ndc", "No divide: x and y are used as they are",
                       pointColumn(dvec2(*lab.pointNdc)));
    }
    return formula("point.ndc", "Clip space ÷ w = normalised device coordinates",
                   concat(R"(\frac{1}{w}\begin{bmatrix}x \\ y \\ z\end{bmatrix} = \frac{1}{)",
                          tex::number(lab.pointClip.w), "}",
                          tex::column(toValue(dvec3(lab.pointClip))), " = ",
                          pointColumn(*lab.pointNdc)));
}

Note depthNote(const Pipeline& lab) {
    if (!lab.pointWindow) {
        return noDivide();
    }
    const std::string n = tex::number(lab.setup.nearPlane);
    const std::string f = tex::number(lab.setup.farPlane);
    const std::string d = ofPoint(-lab.pointView.z);
    const std::string working =
        lab.setup.perspective() && lab.setup.divide
            ? concat(R"(\frac{1/n - 1/d}{1/n - 1/f} = \frac{1/)", n, " - 1/", d, "}{1/", n, " - 1/",
                     f, "}")
            : concat(R"(\frac{d - n}{f - n} = \frac{)", d, " - ", n, "}{", f, " - ", n, "}");
    return formula("point.window", "Depth at the distance d, between near n and far f",
                   concat(working, " = ", ofPoint(lab.pointWindow->z, 3)));
}

Note viewportNote(const Pipeline& lab) {
    if (!lab.pointWindow) {
        return noDivide();
    }
    const auto row = [&](std::string_view name, int axis, const std::string& factor, int decimals) {
        return concat(name, " &= (", tex::number((*lab.pointNdc)[axis], 3), R"( + 1) / 2)", factor,
                      " = ", ofPoint((*lab.pointWindow)[axis], decimals));
    };
    return formula("point.window", "From −1…1 to pixels and depth",
                   lines({row("x", 0, concat(R"( \cdot )", lab.setup.viewport.x), 1),
                          row("y", 1, concat(R"( \cdot )", lab.setup.viewport.y), 1),
                          row(R"(\text{depth})", 2, "", 3)}));
}

std::vector<Note> cullingNotes(const Pipeline& lab) {
    const auto test = [](std::string_view name, std::optional<double> value, int backFaces) {
        const char* side = value > 0.0 ? "front" : value < 0.0 ? "back" : "edge-on";
        return lines({concat("&", name, " = ",
                             value ? concat(ofPoint(*value), R"(\;\;)", tex::text(side))
                                   : tex::text("undefined")),
                      concat("&", tex::text(counted(backFaces, "triangle faces away",
                                                    "triangles face away")))});
    };
    return {formula("triangle.area", "GL: signed area on the screen",
                    test(tex::text("area"), lab.triangleArea, lab.census.backByArea)),
            formula("triangle.facing", "Textbook: in view space",
                    test(R"(\hat{n} \cdot \hat{v})", lab.triangleFacing, lab.census.backByNormal))};
}

std::vector<Note> rasterNotes(const Pipeline& lab) {
    const bool corrected = lab.setup.interpolation == Interpolation::Perspective;
    std::vector<Note> notes{formula(
        "interpolation",
        corrected ? "An attribute u, from screen weights λ" : "Wrong: screen weights λ as they are",
        corrected ? R"(u = \frac{\sum \lambda_i u_i / w_i}{\sum \lambda_i / w_i})"
                  : R"(\color{bad}{u = \sum \lambda_i u_i})")};
    if (lab.shows("pixels") && lab.pixelWeights) {
        std::vector<std::string> rows;
        rows.reserve(3);
        for (int i = 0; i < 3; ++i) {
            rows.push_back(
                concat(tex::colored(cornerInks.at(i), concat(R"(\lambda_)", cornerNames.at(i))),
                       " &= ", tex::number((*lab.pixelWeights)[i])));
        }
        notes.push_back(formula(
            "pixel", "Corner weights at " + roundedText(toValue(lab.chosenPixel())), lines(rows)));
        return notes;
    }
    // A texture coordinate runs from 0 to 1 along the floor's left edge.
    const auto wAt = [&](size_t corner) {
        return (lab.spaces.drawnFromWorld() * dvec4(floorModel().mesh.positions[corner], 1)).w;
    };
    if (const dvec2 w(wAt(0), wAt(3)); lab.setup.floor && w.x > 0 && w.y > 0) {
        const std::string first = "0.5/" + tex::number(w.x);
        const std::string second = "0.5/" + tex::number(w.y);
        notes.push_back(formula("floor", "Half-way up the floor's edge on the screen",
                                corrected ? concat(R"(\frac{0 + )", second, "}{", first, " + ",
                                                   second, "} = ", tex::number(w.x / (w.x + w.y)))
                                          : concat(R"(\color{bad}{0.5}\;\text{ instead of }\;)",
                                                   tex::number(w.x / (w.x + w.y)))));
    }
    return notes;
}

std::vector<Note> depthTestNotes(const Pipeline& lab) {
    std::vector<std::string> rows;
    double stored = 1;
    size_t winner = 0;
    for (const ShadedFragment& fragment : lab.framebuffer.fragments) {
        if (fragment.pixel != lab.chosenPixel()) {
            continue;
        }
        winner = fragment.passed ? rows.size() : winner;
        const double depth = quantizeDepth(fragment.depth, lab.setup.depthBits);
        const std::string comparison =
            lab.setup.depthTest ? concat(fragment.passed ? "< " : R"(\ge )", tex::number(stored, 4))
                                : "";
        rows.push_back(concat(tex::number(depth, 4), " &", comparison, R"(\quad )",
                              fragment.passed ? R"(\color{good}{\text{drawn}})"
                                              : R"(\color{bad}{\text{hidden}})"));
        stored = fragment.passed ? depth : stored;
    }
    // A long list is cut at either end, so that the fragment that stays is in it.
    if (const size_t kept = std::max(winner + 1, maxFragmentsListed); rows.size() > kept + 1) {
        const size_t later = rows.size() - kept;
        rows.resize(kept);
        rows.push_back(concat("&", tex::text(concat(later, " more, all hidden"))));
    }
    if (winner >= maxFragmentsListed) {
        rows.erase(rows.begin(),
                   rows.begin() + static_cast<ptrdiff_t>(winner + 1 - maxFragmentsListed));
        rows.front() =
            concat("&", tex::text(concat(winner + 2 - maxFragmentsListed, " came before")));
    }
    return {formula("pixel",
                    concat("Fragments at ", roundedText(toValue(lab.chosenPixel())),
                           ", as they arrive"),
                    rows.empty() ? tex::text("none: the background stays") : lines(rows)),
            {.kind = Note::Kind::Code,
             .key = "depth.test",
             .title = "For each fragment",
             .text = "if z < depth[p]:\n"
                     "  depth[p] = z\n"
                     "  colour[p] = c"}};
}

std::vector<Note> closeUpNotes(const Pipeline& lab) {
    Note code{.kind = Note::Kind::Code,
              .key = "scan",
              .title = "The rasteriser",
              .text = "for each pixel centre in the box:\n"
                      "  e = the three edge functions\n"
                      "  if any e < 0: skip\n"
                      "  if on an edge not ours: skip\n"
                      "  λ = e / sum(e); paint",
              .markedLine = lab.scanned == 0 ? 0 : -1};
    const ScanStep* step = lab.scanStep();
    if (step == nullptr) {
        return {code, formula("fill_rule", "On the shared edge",
                              lines({concat(R"(\text{painted twice} &= )", lab.seamTwice),
                                     concat(R"(\text{gaps} &= )", lab.seamGaps)}))};
    }
    const Sample& sample = step->sample;
    code.markedLine = sample.covered() ? 4 : sample.coverage == Coverage::Outside ? 2 : 3;
    std::vector<std::vector<std::string>> cells{{"", "e", R"(\lambda)"}};
    for (const int i : {0, 1, 2}) {
        const int corner = quadTriangles[step->triangle][i];
        cells.push_back(
            {tex::colored(cornerInks[corner], cornerNames[corner]),
             tex::colored(sample.edges[i] < 0 ? Ink::Bad : Ink::Text, tex::number(sample.edges[i])),
             tex::colored(cornerInks[corner], tex::number(sample.weights[i]))});
    }
    return {code, formula("scan.weights", "At " + roundedText(toValue(dvec2(step->pixel) + 0.5)),
                          replaceAll(tex::matrix(cells), "bmatrix", "matrix"))};
}

} // namespace

std::vector<Note> Pipeline::notes() const {
    if (beside == Beside::CloseUp) {
        return closeUpNotes(*this);
    }
    if (beside == Beside::Graph) {
        return {depthNote(*this)};
    }
    switch (step()) {
    case Step::Local:
        return localNotes(*this);
    case Step::World:
        return {product("point", "Model matrix × local = world", spaces.worldFromModel, pointLocal,
                        dvec4(point, 1))};
    case Step::View:
        return {product("point.view",
                        setup.viewMatrix == ViewMatrix::Inverse
                            ? "View matrix × world = view"
                            : "Wrong: the camera's pose × world",
                        spaces.viewFromWorld, point, dvec4(pointView, 1))};
    case Step::Lighting:
        return lightingNotes(*this);
    case Step::Clip:
        return {product("point.clip", "Projection matrix × view = clip", spaces.clipFromView,
                        pointView, pointClip)};
    case Step::Clipping:
        return clippingNotes(*this);
    case Step::Divide:
        return {divideNote(*this)};
    case Step::Viewport:
        return {viewportNote(*this)};
    case Step::Culling:
        return cullingNotes(*this);
    case Step::Raster:
        return rasterNotes(*this);
    case Step::Depth:
        break;
    }
    return depthTestNotes(*this);
}

} // namespace pinhole::pipeline
