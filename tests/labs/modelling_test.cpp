// The modelling lab, against closed forms, the published stencils, and its own exports read back.
#include "assets/export.h"
#include "assets/model_file.h"
#include "core/gizmo.h"
#include "core/random.h"
#include "geometry/obj_files.h"
#include "geometry/shapes.h"
#include "geometry/starship.h"
#include "labs/modelling/modelling.h"
#include "tests/support/lab.h"
#include "tests/support/test.h"
#include "ui/labs.h"

using namespace pinhole;
using namespace pinhole::test;
using namespace pinhole::modelling;

namespace {

constexpr vec2 viewSize{800, 600};
constexpr std::array forms{Form::Sphere, Form::Cylinder, Form::Torus, Form::Patch};

double number(const Session& session, const std::string& key) {
    return std::get<double>(session.value(key));
}

std::string text(const Session& session, const std::string& key) {
    return exactText(session.value(key));
}

const ModellingLab& labOf(const Session& session) {
    return dynamic_cast<const ModellingLab&>(session.simulation());
}

vec3 deCasteljau(std::span<const vec3> points, float t) {
    std::vector<vec3> row(points.begin(), points.end());
    for (; row.size() > 1; row.pop_back()) {
        for (size_t i = 0; i + 1 < row.size(); ++i) {
            row[i] = glm::mix(row[i], row[i + 1], t);
        }
    }
    return row[0];
}

void point(Session& session, Pointer::Event event, const std::string& view, vec2 position) {
    session.apply(commandsFor(session.simulation().pointAt(
        {.event = event, .view = view, .position = position, .size = viewSize})));
}

void pointAtWorld(Session& session, Pointer::Event event, const std::string& view, vec3 world) {
    const Camera camera = session.schema().viewNamed(view).camera(viewSize.x / viewSize.y);
    point(session, event, view, *camera.project(world, viewSize));
}

/// As the window does it: in several motions of the handle that was first taken.
void drag(Session& session, const std::string& key, float distance) {
    const std::vector<Handle> handles = session.simulation().handles("ship");
    const Handle& handle =
        handles.at(std::ranges::find(handles, key, &Handle::key) - handles.begin());
    for (const float part : {0.3F, 1.4F, 1.0F}) {
        session.apply(commandsFor(moveHandle(session.schema(), handle,
                                             handle.position + part * distance * handle.axis)),
                      part == 0.3F ? Session::Undo::Step : Session::Undo::Merge);
    }
}

/// The stencil's weights, the largest first.
std::string weightsOf(const SubdivisionTopic& topic) {
    std::vector<float> weights = topic.stencil.weights;
    std::ranges::sort(weights, std::greater());
    std::vector<std::string> texts;
    std::ranges::transform(weights, std::back_inserter(texts), weightText);
    return join(texts, " ");
}

Model exported(const Session& session, const std::string& key) {
    const Scratch scratch;
    Progress progress;
    prepareExport(session.schema().exportNamed(key), scratch.path("my ship.obj"))();
    return readModel({.path = scratch.path("my ship.obj"), .progress = progress});
}

} // namespace

class ModellingTest : public QObject {
    Q_OBJECT

    Session with(const std::string& settings) {
        return withSettings(labs_.open("modelling"), settings);
    }

    Labs labs_;

private slots:
    void pointsLieOnTheirSurfaces() {
        Random random(1);
        const std::vector<vec3> controls = defaultPatch();
        for (int i = 0; i < 200; ++i) {
            const vec2 uv(random.uniform(0, 1), random.uniform(0, 1));
            const auto at = [&](Form form) { return Parametric{.form = form}.at(uv).position; };
            const auto radius = [](vec3 p) { return std::hypot(p.x, p.z); };
            COMPARE_NEAR(glm::length(at(Form::Sphere)), 1.0, 1e-5);
            COMPARE_NEAR(radius(at(Form::Cylinder)), 1.0, 1e-5);
            COMPARE_NEAR(std::hypot(radius(at(Form::Torus)) - 1, at(Form::Torus).y), 0.4, 1e-5);
            std::array<vec3, 4> column{};
            for (size_t row = 0; row < 4; ++row) {
                column.at(row) = deCasteljau(std::span(controls).subspan(4 * row, 4), uv.x);
            }
            COMPARE_NEAR(at(Form::Patch), deCasteljau(column, uv.y), 1e-5);
        }
        // φ = 90° and θ = 30°, in the formula that the lab shows.
        COMPARE_NEAR(Parametric().at({0.75F, 2.0F / 3}).position, vec3(std::sqrt(0.75F), 0.5F, 0),
                     1e-5);
    }

    void tangentsAreDerivativesHoweverFarItIsRolled() {
        constexpr float h = 2e-3F;
        Random random(2);
        for (const Form form : forms) {
            for (const float roll : {0.1F, 0.6F, 1.0F}) {
                const Parametric surface{.form = form, .roll = roll};
                const vec2 uv(random.uniform(0.1F, 0.9F), random.uniform(0.1F, 0.9F));
                const auto slope = [&](vec2 step) {
                    return (surface.at(uv + step).position - surface.at(uv - step).position) /
                           (2 * h);
                };
                COMPARE_NEAR(surface.at(uv).alongU, slope({h, 0}), 5e-3);
                COMPARE_NEAR(surface.at(uv).alongV, slope({0, h}), 5e-3);
                COMPARE_NEAR(surface.at(uv).normal,
                             glm::normalize(glm::cross(slope({h, 0}), slope({0, h}))), 5e-3);
            }
            const auto corner = [&](float roll) {
                return Parametric{.form = form, .roll = roll}.at({0.1F, 0.9F}).position;
            };
            COMPARE_NEAR(corner(0.9999F), corner(1), 2e-3);
        }
    }

    void meshesCloseInOnTheirSurfaces() {
        // The error falls with the square of the cells' size, so two meshes tell the limit.
        const std::string fine = "surface.columns=64 surface.rows=64 surface.shape=";
        const auto limit = [&](const std::string& shape) {
            const Session coarse =
                with("surface.columns=32 surface.rows=32 surface.shape=" + shape);
            return (4 * number(with(fine + shape), "surface.area") -
                    number(coarse, "surface.area")) /
                   3;
        };
        COMPARE_NEAR(limit("sphere"), 4 * pi, 1e-3);
        COMPARE_NEAR(limit("torus"), 4 * pi * pi * 0.4, 1e-3);
        COMPARE_NEAR(volumeOf(*labOf(with(fine + "torus")).surface.mesh), 2 * pi * pi * 0.16,
                     0.015);

        const Session prism = with("surface.shape=cylinder surface.columns=6 surface.rows=1");
        COMPARE_NEAR(prism.value("surface.area"), 12.0, 1e-5);
        COMPARE_NEAR(prism.value("surface.gap"), 1 - std::sqrt(0.75), 1e-5);
        COMPARE_NEAR(number(with("surface.columns=16 surface.rows=8"), "surface.gap") /
                         number(with("surface.columns=32 surface.rows=16"), "surface.gap"),
                     4.0, 0.15);
    }

    void averagedNormalsCreaseAtASeamUntilItIsWelded() {
        const std::string tube =
            "surface.shape=cylinder surface.columns=9 surface.rows=2 surface.normals=";
        COMPARE_NEAR(with(tube + "averaged").value("surface.normal_error"), 20.0, 1e-3);
        COMPARE_NEAR(with(tube + "averaged surface.weld=true").value("surface.normal_error"), 0.0,
                     1e-3);
        QCOMPARE(text(with(tube + "exact"), "surface.vertices"), "30");
        QCOMPARE(text(with(tube + "exact surface.weld=true"), "surface.vertices"), "27");
        QCOMPARE(text(with(tube + "flat"), "surface.vertices"), "108");
    }

    void thePlaneAndTheMeshAreLinked() {
        Session session = with("");
        point(session, Pointer::Event::Hover, "inside", Sheet(viewSize).at({0.51F, 0.6F}));
        const Value hovered = session.value("surface.hover");
        COMPARE_NEAR(hovered, 2.0 * (4 * 12 + 6), 0);
        point(session, Pointer::Event::Leave, "inside", vec2(0));
        QCOMPARE(text(session, "surface.hover"), "-1");
        const vec3 place = Parametric().at({0.51F, 0.6F}).position;
        pointAtWorld(session, Pointer::Event::Hover, "scene", place);
        COMPARE_NEAR(session.value("surface.hover"), hovered, 0);
        pointAtWorld(session, Pointer::Event::Click, "scene", place);
        COMPARE_NEAR(session.value("surface.uv"), vec2(0.51F, 0.6F), 0.011);
    }

    void theTintedControlPointsAreThoseThatWeighNineIn64() {
        for (size_t i = 0; i < 16; ++i) {
            Parametric patch{.form = Form::Patch, .controls = std::vector(16, vec3(0))};
            patch.controls[i].y = 64;
            QCOMPARE(inkOfControl(i) != Ink::Muted,
                     std::abs(patch.at(vec2(0.5F)).position.y - 9) < 1e-4F);
        }
    }

    void aStripMakesTheListsTriangles() {
        const auto turned = [](std::span<const uint32_t> indices, Topology topology) {
            std::vector<std::array<uint32_t, 3>> all;
            for (AssembledTriangle triangle : assemble(indices, topology)) {
                std::ranges::rotate(triangle.vertices, std::ranges::min_element(triangle.vertices));
                if (!triangle.degenerate()) {
                    all.push_back(triangle.vertices);
                }
            }
            return all;
        };
        for (const ivec2 cells : {ivec2(1, 1), ivec2(1, 4), ivec2(5, 3), ivec2(64, 64)}) {
            const auto list = turned(listIndices({cells}), Topology::Triangles);
            for (const Join how : {Join{2}, Join{4}, Join{.restart = true}}) {
                QVERIFY(turned(stripIndices({cells}, how), Topology::Strip) == list);
            }
            QVERIFY(stripIndices({cells}, {}) ==
                    surfaceStrip(cells, [](vec2) { return SurfacePoint(); }).indices);
        }
    }

    void eachJoinHasItsFault() {
        const auto faults = [&](const std::string& settings) {
            const Session session =
                with("surface.columns=5 surface.rows=3 indices.layout=strip " + settings);
            return concat(text(session, "indices.count"), " ", text(session, "indices.stray"), " ",
                          text(session, "indices.reversed"), " ",
                          text(session, "indices.degenerate"));
        };
        QCOMPARE(faults("indices.repeats=0"), "36 4 0 0");
        QCOMPARE(faults("indices.repeats=1"), "38 2 10 4");
        QCOMPARE(faults("indices.repeats=2"), "40 0 0 8");
        QCOMPARE(faults("indices.repeats=3"), "42 0 10 10");
        QCOMPARE(faults("indices.restart=true"), "38 0 0 0");
        QCOMPARE(faults("indices.clockwise=true"), "40 0 30 8");
        QCOMPARE(faults("indices.layout=list indices.clockwise=true"), "90 0 30 0");

        const Session session = with("surface.columns=10 surface.rows=10");
        QCOMPARE(number(session, "bytes.unindexed"), 600 * 32);
        QCOMPARE(number(session, "bytes.list"), 121 * 32 + 600 * 2);
        QCOMPARE(number(session, "bytes.strip"), 121 * 32 + (220 + 18) * 2);
    }

    void theLabsShipsAreSpaces() {
        Session session = with("topic=build");
        for (const auto& [name, design] : {std::pair("fighter", ShipDesign::Fighter),
                                           {"scout", ShipDesign::Scout},
                                           {"heavy", ShipDesign::Heavy}}) {
            session.act(concat("start ", name));
            QVERIFY(labOf(session).ship.edits == shipEdits(design));
            const Model flown = exported(session, "fly");
            const Mesh own = starship(2, design);
            QCOMPARE(flown.mesh.indices.size(), own.indices.size());
            for (size_t i = 0; i < own.indices.size(); i += 97) {
                COMPARE_NEAR(flown.mesh.positions[flown.mesh.indices[i]],
                             own.positions[own.indices[i]], 1e-5);
                COMPARE_NEAR(flown.mesh.uvs[flown.mesh.indices[i]], own.uvs[own.indices[i]], 1e-6);
            }
            QVERIFY(flown.textures == std::vector{hullTexture({labOf(session).ship.livery, 1})});
        }
    }

    void eachDragIsOneEditAndOneUndo() {
        Session session = with("topic=build ship.edits=");
        pointAtWorld(session, Pointer::Event::Click, "ship", {1, 0.2F, 0.1F});
        QCOMPARE(text(session, "ship.picked"), "0");
        drag(session, "ship.edits.extrude", 0);
        QCOMPARE(text(session, "ship.edits"), "");
        drag(session, "ship.edits.extrude", 2);
        session.set("ship.tool", toValue("scale"));
        drag(session, "ship.edits.y", -0.5F);
        session.set("ship.tool", toValue("move"));
        drag(session, "ship.edits.z", 1);
        QCOMPARE(text(session, "ship.edits"),
                 "mirror on; pick 0; extrude 2; scale 1 0.5 1; move 0 0 1");
        COMPARE_NEAR(session.value("cage.size"), vec3(6, 2, 3), 1e-6);
        COMPARE_NEAR(session.value("cage.volume"), 8.0 + 2 * 2 * 3,
                     1e-5); // each wing averages 3 in section
        session.undo();
        QCOMPARE(text(session, "ship.edits"), "mirror on; pick 0; extrude 2; scale 1 0.5 1");

        session.set("ship.step", 0.5);
        COMPARE_NEAR(session.value("cage.size"), vec3(4, 2, 2), 1e-6);
        session.set("ship.step", 1.0);
        session.act("paint glass");
        QCOMPARE(text(session, "ship.edits"), "mirror on; pick 0; extrude 2; paint glass");
    }

    void severalFacesCanBePicked() {
        Session session = with("topic=build ship.edits= ship.pick_several=true");
        pointAtWorld(session, Pointer::Event::Click, "ship", yAxis);
        QCOMPARE(text(session, "ship.picked"), "5 2");
        pointAtWorld(session, Pointer::Event::Click, "ship", -zAxis);
        QCOMPARE(text(session, "ship.picked"), "2");
    }

    void aScriptIsReadAsPeopleTypeIt() {
        QVERIFY(parseScript(" Pick 0, 2\r\n\r\nMOVE\u00A0(0, \u22121, .5) ;scale 2;") ==
                parseScript("pick 0 2; move 0 -1 0.5; scale 2 2 2"));
        Session session = with("");
        const std::string before = session.hash();
        const auto refusal = [&](const std::string& script) {
            return errorFrom([&] { session.set("ship.edits", script); });
        };
        const auto repeated = [](const std::string& edit, int count) {
            return join(std::vector(count, edit), ";");
        };
        VERIFY_CONTAINS(refusal("pick 0; extrud 1"), "did you mean 'extrude'");
        VERIFY_CONTAINS(refusal("pick 0; extrude 1,5"), "decimal comma");
        VERIFY_CONTAINS(refusal("pick 0; move 1"), "x, y and z");
        VERIFY_CONTAINS(refusal("extrude 1"), "no face is picked");
        VERIFY_CONTAINS(refusal("pick 6; extrude 1"), "no face 6");
        VERIFY_CONTAINS(refusal("pick 1.5"), "whole number");
        VERIFY_CONTAINS(refusal("pick 0; paint gold"), "unknown finish");
        VERIFY_CONTAINS(refusal("pick 0; scale 40; scale 40"), "at most 50");
        VERIFY_CONTAINS(refusal("pick 0;" + repeated("scale 1", 301)), "at most 300 edits");
        VERIFY_CONTAINS(refusal("pick 0;" + repeated("extrude 0.01", 250)), "at most 1000 faces");
        QCOMPARE(session.hash(), before);
        session.set("ship.picked", std::string());
        VERIFY_CONTAINS(errorFrom([&] { session.act("extrude 1"); }), "pick a face first");
    }

    void theStencilsAreThePublishedOnes() {
        const auto catmull = [&](const std::string& settings) {
            return weightsOf(labOf(with("topic=catmull_clark ship.edits= " + settings)).catmull);
        };
        QCOMPARE(catmull("catmull.stage=1"), "1/4 1/4 1/4 1/4");
        QCOMPARE(catmull("catmull.stage=2"), "3/8 3/8 1/16 1/16 1/16 1/16");
        QCOMPARE(catmull("catmull.stage=3"), "5/12 1/6 1/6 1/6 1/36 1/36 1/36");
        QCOMPARE(catmull("catmull.level=1 catmull.probe=0,1,0"),
                 "9/16 3/32 3/32 3/32 3/32 1/64 1/64 1/64 1/64");
        const auto loop = [&](const std::string& settings) {
            return weightsOf(labOf(with("topic=loop " + settings)).loop);
        };
        QCOMPARE(loop("model=torus loop.stage=1"), "3/8 3/8 1/8 1/8");
        QCOMPARE(loop("model=torus loop.stage=2"), "5/8 1/16 1/16 1/16 1/16 1/16 1/16");
        QCOMPARE(loop("loop.open=true loop.stage=1 loop.probe=0,1,1"), "1/2 1/2 0");
        QVERIFY(loop("loop.open=true loop.stage=2 loop.probe=1,1,1").starts_with("3/4 1/8 1/8"));
    }

    void anyStencilGivesItsPoint() {
        Random random(3);
        for (const std::string settings :
             {"topic=catmull_clark", "topic=loop model=house",
              "topic=loop model=bunny loop.simplify=true loop.open=true",
              "topic=loop model=sphere loop.open=true loop.rim_rule=false"}) {
            Session session = with(settings);
            const SubdivisionTopic& topic =
                settings.starts_with("topic=loop") ? labOf(session).loop : labOf(session).catmull;
            for (int i = 0; i < 40; ++i) {
                session.set(topic.name + ".stage", toValue(i % 4));
                session.set(topic.name + ".probe",
                            toValue(topic.cut[random.below(static_cast<int>(topic.cut.size()))]));
                vec4 sum(0);
                for (size_t old = 0; old < topic.stencil.weights.size(); ++old) {
                    sum += topic.stencil.weights[old] * vec4(topic.stencil.patch.points[old], 1);
                }
                COMPARE_NEAR(sum, vec4(topic.fine.points[topic.explained], 1), 1e-5);
            }
        }
    }

    void theStagesMoveOneKindAtATime() {
        const std::string cube = "topic=catmull_clark ship.edits= catmull.stage=";
        COMPARE_NEAR(with(cube + "1").value("catmull.volume"), 8.0, 1e-6);
        COMPARE_NEAR(labOf(with(cube + "2")).catmull.moving[7], vec3(1), 0);
        COMPARE_NEAR(labOf(with(cube + "2.5")).catmull.moving[7], vec3(7.0F / 9), 1e-6);
        Session session = with(cube + "2");
        pointAtWorld(session, Pointer::Event::Click, "ship", {0.7F, 0.05F, -0.7F});
        COMPARE_NEAR(session.value("catmull.point"), vec3(0.75F, 0, -0.75F), 1e-6);

        session.set("topic", toValue("surface"));
        QVERIFY(std::holds_alternative<std::monostate>(session.value("catmull.point")));
        QCOMPARE(text(session, "catmull.level.last"), "4"); // its slider needs an end even then
    }

    void loopWeldsSeamsAndKeepsRims() {
        QCOMPARE(text(with("topic=loop"), "loop.points"), "8");
        QCOMPARE(text(with("topic=loop loop.weld=false"), "loop.open_edges"), "24");
        QCOMPARE(text(with("topic=loop model=sphere"), "loop.open_edges"), "0");
        const std::string box = "topic=loop loop.open=true loop.level=3 loop.rim_rule=";
        const auto top = [&](const std::string& rule) {
            return boundsOf(*labOf(with(box + rule)).loop.triangles).max.y;
        };
        QCOMPARE(text(with(box + "true"), "loop.open_edges"), "32");
        COMPARE_NEAR(top("true"), 1 / std::sqrt(3.0), 1e-6);
        QVERIFY(top("false") < 0.5F);
    }

    void aModelComesBackInItsOwnUnits() {
        Scratch scratch;
        scratch.write("kite.mtl", "newmtl a\nKd 1 0 0\nnewmtl b\nKd 0 0 1\n");
        Session session = with("topic=loop loop.level=2 loop.average=false");
        session.set("model",
                    scratch.write("kite.obj",
                                  "mtllib kite.mtl\nv 100 0 5\nv 108 0 5\nv 108 6 5\nv 100 6 5\n"
                                  "usemtl a\nf 1 2 3\nusemtl b\nf 1 3 4\nf 1 1 3\n"));
        const Model back = exported(session, "obj");
        QCOMPARE(back.triangleCount(), 32);
        COMPARE_NEAR(back.area, 48.0, 1e-3);
        COMPARE_NEAR(back.min, dvec3(100, 0, 5), 1e-4);
        QCOMPARE(back.parts.size(), 2);
        QVERIFY(back.parts[1].material.color == Color(0, 0, 1, 1));

        session.set("model", scratch.write("dust.obj", "v 0 0 0\nv 1 2 3\n"));
        QCOMPARE(text(session, "loop.faces"), "0");
        VERIFY_CONTAINS(errorFrom([&] { exported(session, "obj"); }), "no triangles");
    }

    void anExportHasTheLevelAskedForOrIsRefused() {
        Scratch scratch;
        Session session = with("topic=loop loop.level=1");
        session.set(
            "model",
            scratch.write(
                "ring.obj",
                std::get<std::string>(
                    objFiles({.mesh = triangleList(torus(0.3F, 130, 100))}, "ring")[0].content)));
        QCOMPARE(text(session, "loop.level.last"), "0");
        QCOMPARE(exported(session, "obj").triangleCount(), 4 * 2 * 130 * 100);
        session.set("loop.level", 2.0);
        VERIFY_CONTAINS(errorFrom([&] { exported(session, "obj"); }), "loop.level = 1");
    }

    void exportedFacesShareTheirPoints() {
        const Session session = with("topic=catmull_clark ship.edits= catmull.level=1");
        const auto files = session.schema().exportNamed("obj").make("cube");
        const QString obj = QString::fromStdString("\n" + std::get<std::string>(files[0].content));
        QCOMPARE(obj.count("\nv "), 8 + 12 + 6);
    }

    void stretchIsTheRatioOfATexelsSides() {
        const Mesh slope{.positions = {{0, 0, 0}, {1, 0, 0}, {0, 3, 4}},
                         .uvs = {{0, 0}, {1, 0}, {0, 1}},
                         .indices = {0, 1, 2}};
        COMPARE_NEAR(stretchOf(slope, 0, {8, 8}), 5.0, 1e-5);
        COMPARE_NEAR(stretchOf(slope, 0, {8, 40}), 1.0, 1e-3);

        const std::string cube =
            "ship.edits= ship.level=0 texture.skin=image texture.uv=0.3,0.6 texture.mapping=";
        COMPARE_NEAR(with(cube + "planar").value("texture.smeared"), 100 * 4.0 / 6, 1e-4);
        COMPARE_NEAR(with(cube + "box").value("texture.smeared"), 0.0, 0);
        QCOMPARE(text(with(cube + "planar"), "texture.places"), "2");
        QCOMPARE(text(with(cube + "box"), "texture.places"), "6");
    }

    void noFaceRunsBackwardRoundACylindersSeam() {
        const PolygonMesh ball =
            mapped(catmullClark(catmullClark(polygonCube())), Mapping::Cylindrical);
        for (const PolygonMesh::Face& face : ball.faces) {
            for (uint32_t corner = face.first;
                 corner < face.end() && std::abs(ball.centerOf(face).z) < 0.6F; ++corner) {
                QVERIFY(std::abs(ball.uvs[corner].x - ball.uvs[face.after(corner)].x) < 0.15F);
            }
        }
    }

    void aVertexHasOneSpokeForEachOfItsEdges() {
        for (const auto& [probe, valence] : {std::pair("0,0.35,0", 4), {"0.45,0.35,0.8", 7}}) {
            const Session session =
                with(concat("topic=catmull_clark catmull.level=1 catmull.probe=", probe));
            const Stencil& stencil = labOf(session).catmull.stencil;
            QCOMPARE(number(session, "catmull.valence"), valence);
            QCOMPARE(std::ssize(stencil.weights), 2 * valence + 1);
            int spokes = 0;
            for (size_t old = 0; old < stencil.weights.size(); ++old) {
                if (isNeighbor(stencil, old)) {
                    ++spokes;
                    COMPARE_NEAR(stencil.weights[old], 1.5 / (valence * valence), 1e-6);
                }
            }
            QCOMPARE(spokes, valence);
        }
    }
};

PINHOLE_TEST(ModellingTest, Needs::Fonts)
#include "modelling_test.moc"
