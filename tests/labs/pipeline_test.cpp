#include "core/gizmo.h"
#include "core/tex.h"
#include "labs/pipeline/pipeline.h"
#include "labs/pipeline/screen.h"
#include "tests/support/test.h"
#include "ui/labs.h"

using namespace pinhole;
using namespace pinhole::test;
using pipeline::dmat4;
using pipeline::Pipeline;
using pipeline::through;

namespace {

const Pipeline& labOf(const Session& session) {
    return dynamic_cast<const Pipeline&>(session.simulation());
}

bool undefined(const Value& value) {
    return std::holds_alternative<std::monostate>(value);
}

} // namespace

class PipelineTest : public QObject {
    Q_OBJECT

    Session with(const std::vector<Assignment>& settings) {
        Session session = labs_.open("pipeline");
        session.apply(commandsFor(settings));
        return session;
    }

    Labs labs_;

private slots:
    void theBrightnessOfACornerDoesNotDependOnTheEye() {
        const Value first = with({}).value("point.brightness");
        for (const char* eye : {"-4,2,3", "4,1,-3", "-3,0.5,-4", "0.5,6,0.5"}) {
            QVERIFY2(with({{"eye", eye}}).value("point.brightness") == first, eye);
        }
    }

    void workedExample() {
        const Session session = with({{"eye", "0,0,5"},
                                      {"target", "0,0,0"},
                                      {"fov", 90.0},
                                      {"near", 1.0},
                                      {"far", 9.0},
                                      {"viewport", "800,400"},
                                      {"point", "2,1,1"}});
        COMPARE_NEAR(session.value("point.view"), dvec3(2, 1, -4), 1e-12);
        COMPARE_NEAR(session.value("point.clip"), dvec4(1, 1, 2.75, 4), 1e-12);
        COMPARE_NEAR(session.value("point.ndc"), dvec3(0.25, 0.25, 0.6875), 1e-12);
        COMPARE_NEAR(session.value("point.window"), dvec3(500, 250, 0.84375), 1e-9);
    }

    void readoutsAgreeWithGlm() {
        QVERIFY(rc::check([this] {
            const dvec3 eye = anyVector(10);
            const dvec3 target = anyVector(10);
            const dvec3 point = anyVector(10);
            const double fov = anyNumber(5, 170);
            const double n = anyNumber(0.01, 5);
            const double f = n + anyNumber(0.1, 1000);
            const double width = std::floor(anyNumber(1, 4000));
            const double height = std::floor(anyNumber(1, 4000));
            const bool perspective = *rc::gen::arbitrary<bool>();
            RC_PRE(glm::length(glm::cross(eye - target, dvec3(yAxis))) > 0.01);

            const dmat4 view = glm::lookAt(eye, target, dvec3(yAxis));
            const double top = glm::distance(eye, target) * std::tan(glm::radians(fov / 2));
            const double right = top * width / height;
            const dmat4 projection = perspective
                                         ? glm::perspective(glm::radians(fov), width / height, n, f)
                                         : glm::ortho(-right, right, -top, top, n, f);
            const dvec4 clip = projection * view * dvec4(point, 1);
            RC_PRE(std::abs(clip.w) > 0.01);

            const Session session =
                with({{"model", "cube"},
                      {"eye", toValue(eye)},
                      {"target", toValue(target)},
                      {"fov", fov},
                      {"near", n},
                      {"far", f},
                      {"viewport", Numbers{width, height}},
                      {"point", toValue(point)},
                      {"projection", perspective ? "perspective" : "orthographic"}});
            RC_ASSERT(
                near(session.value("point.view"), toValue(dvec3(view * dvec4(point, 1))), 1e-9));
            RC_ASSERT(near(session.value("point.clip"), toValue(clip), 1e-6));
            RC_ASSERT(near(session.value("point.ndc"), toValue(dvec3(clip) / clip.w), 1e-5));
            RC_ASSERT(near(
                session.value("point.window"),
                toValue(glm::project(point, view, projection, dvec4(0, 0, width, height))), 1e-3));
        }));
    }

    void impossibleCamerasAreRefused() {
        Session session = with({{"near", 1.0}, {"far", 5.0}, {"eye", "1,2,3"}});
        const std::string before = session.hash();
        VERIFY_CONTAINS(errorFrom([&] { session.set("near", 5.0); }), "near must be less than far");
        VERIFY_CONTAINS(errorFrom([&] { session.set("target", "1,2,3"); }), "eye and target");
        QCOMPARE(session.hash(), before);
    }

    void looksStraightUpAndDown() {
        const auto seenFrom = [this](const char* eye) {
            return with({{"eye", eye}, {"target", "0,0,0"}, {"point", "1,0,-2"}})
                .value("point.view");
        };
        COMPARE_NEAR(seenFrom("0,5,0"), dvec3(1, 2, -5), 1e-12);
        COMPARE_NEAR(seenFrom("0,5,1e-7"), dvec3(1, 2, -5), 1e-6);
        COMPARE_NEAR(seenFrom("0,-5,0"), dvec3(1, -2, -5), 1e-12);
    }

    void nothingIsDividedByZero() {
        const Session session = with({{"eye", "0.3,1.7,2.9"}, {"point", "0.3,1.7,2.9"}});
        QVERIFY(undefined(session.value("point.ndc")) && undefined(session.value("point.window")));
        COMPARE_NEAR(labOf(session).pointClip.w, 0, 1e-12);
    }

    void thePointStaysOnTheModelUntilItIsSet() {
        Session session = with({{"model", "torus"}, {"turn", 70.0}});
        COMPARE_NEAR(labOf(session).point, labOf(session).vertex, 1e-9);
        session.set("point", "1,2,3");
        session.set("model", "cube");
        COMPARE_NEAR(session.value("point"), dvec3(1, 2, 3), 0);
    }

    void clippingAndCullingCountACube() {
        // Seen squarely, a cube of side 2 shows one face, from 4 to 6 units away.
        Session session = with({{"model", "cube"},
                                {"floor", false},
                                {"scale", std::sqrt(3.0)},
                                {"turn", 0.0},
                                {"position", "0,-1,0"},
                                {"eye", "0,0,5"},
                                {"target", "0,0,0"},
                                {"fov", 60.0},
                                {"near", 1.0},
                                {"far", 9.0}});
        const auto counts = [&] {
            const pipeline::Census& census = labOf(session).census;
            return vec4(census.kept, census.cut, census.dropped, census.backByArea);
        };
        COMPARE_NEAR(counts(), vec4(12, 0, 0, 10), 0);
        session.set("far", 5.0);
        COMPARE_NEAR(counts(), vec4(2, 8, 2, 8), 0);
        session.set("view_matrix", "pose");
        COMPARE_NEAR(counts(), vec4(0, 0, 12, 0), 0);
    }

    void bothTestsForBackFacesAgree() {
        QVERIFY(rc::check([this] {
            const dvec3 eye = anyVector(4);
            const bool perspective = *rc::gen::arbitrary<bool>();
            const Session session =
                with({{"model", "torus"},
                      {"eye", toValue(eye)},
                      {"target", "0.01,0.3,0"},
                      {"near", 0.3},
                      {"projection", perspective ? "perspective" : "orthographic"}});
            RC_ASSERT(session.value("back_faces.by_area") == session.value("back_faces.by_normal"));
        }));
    }

    void theFigureShowsEachSpaceAndNeverJumps() {
        Session session = with({});
        const auto shownAt = [&](double stage) {
            session.set("stage", stage);
            return through(labOf(session).morph.figureFromModel, labOf(session).pointLocal);
        };
        for (const auto& [stage, key] : {std::pair(0, "point.local"),
                                         {1, "point"},
                                         {2, "point.view"},
                                         {4, "point.clip"},
                                         {6, "point.ndc"},
                                         {7, "point.ndc"}}) {
            const dvec3 shown = shownAt(stage);
            const Pipeline& lab = labOf(session);
            const Numbers own = numbersIn(session.value(key));
            COMPARE_NEAR(shown,
                         through(figureFromSpace(lab.step(), lab.setup, lab.spaces),
                                 {own[0], own[1], own[2]}),
                         1e-9);
        }
        for (int i = 0; i < 500; ++i) {
            QVERIFY(glm::distance(shownAt(i / 50.0), shownAt((i + 1) / 50.0)) < 0.08);
        }
    }

    void aFarPlaneThatIsPushedBackKeepsItsSizeInClipSpace() {
        const auto farCorner = [&](double far) {
            const Session session = with({{"stage", 5.0}, {"far", far}});
            const Pipeline& lab = labOf(session);
            return dvec2(through(lab.morph.figureFromView, {halfExtentAt(lab.setup, far), -far}));
        };
        COMPARE_NEAR(farCorner(8), farCorner(6), 1e-9);
        COMPARE_NEAR(farCorner(15), farCorner(6), 1e-9);
    }

    void aClickPicksTheVertexUnderIt() {
        // A vertex on the side that both views see.
        Session session = with({{"model", "sphere"}, {"stage", 6.0}, {"point", "0.8,1.6,1.1"}});
        session.set("point", toValue(labOf(session).vertex));
        const Pipeline& lab = labOf(session);
        const vec2 size(500, 400);
        const vec2 inPicture =
            pipeline::screenIn(size, lab.setup.aspect()).at((dvec2(*lab.pointNdc) + 1.0) / 2.0);
        const vec2 outside = *lab.camera.camera(size.x / size.y)
                                  .project(through(lab.morph.figureFromWorld, lab.point), size);
        for (const auto& [view, position] :
             {std::pair("picture", inPicture), {"outside", outside}}) {
            const auto picked = lab.pointAt({Pointer::Event::Click, view, position, size});
            QCOMPARE(picked.size(), 1U);
            COMPARE_NEAR(picked[0].value, lab.point, 1e-6);
            QVERIFY(lab.pointAt({Pointer::Event::Click, view, vec2(20, 70), size}).empty());
        }
    }

    void aHandleGoesWhereItIsDragged() {
        for (const double stage : {1.0, 2.0, 4.0, 6.0}) {
            const Session before = with({{"stage", stage}});
            const std::vector<Handle> handles = before.simulation().handles("outside");
            QVERIFY(!handles.empty());
            for (size_t i = 0; i < handles.size(); ++i) {
                const vec3 goal = handles[i].position + 0.4F * handles[i].axis;
                Session after = with({{"stage", stage}});
                after.apply(commandsFor(moveHandle(after.schema(), handles[i], goal)));
                COMPARE_NEAR(after.simulation().handles("outside")[i].position, goal, 0.06);
            }
        }
    }

    void theTasksHoldForAnyModel() {
        Scratch scratch;
        const std::string cloud =
            scratch.write("cloud.obj", "v 0 0 0\nv 1 2 0\nv 0 1 3\nv -1 1 1\n");
        const std::string flat = scratch.write("flat.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        const Lesson lesson = Labs::lessonOf(entryNamed("pipeline"));
        for (const std::string& model :
             std::vector<std::string>{"cube", "sphere", "torus", cloud, flat}) {
            for (const Step& step : lesson.steps) {
                if (!step.task) {
                    continue;
                }
                Session session = stepState(lesson, step, true, with({}), {{"model", model}});
                QVERIFY2(!isDone(*step.task, session.schema()),
                         (model + ": " + step.title).c_str());
                runScript(lesson, step.task->solution, session);
                QVERIFY2(isDone(*step.task, session.schema()), (model + ": " + step.title).c_str());
            }
        }
    }

    void theCloseUpStepsAndShowsEachFillRule() {
        Session session = with({{"beside", "close_up"}, {"scan", 0.0}});
        session.act("scan.next");
        COMPARE_NEAR(session.value("scan.weights"), dvec3(1, 0, 0), 0); // its box begins at A
        session.act("scan.next");
        session.act("scan.back");
        QCOMPARE(labOf(session).scanned, 1U);

        // The shared edge runs through six centres between (5.5, 1.5) and (12.5, 8.5), which
        // are centres too.
        for (const auto& [rule, seam] : {std::pair("top_left", ivec2(0, 0)),
                                         {"all_edges", ivec2(8, 0)},
                                         {"no_edges", ivec2(0, 6)}}) {
            session.set("fill_rule", rule);
            QCOMPARE(ivec2(labOf(session).seamTwice, labOf(session).seamGaps), seam);
        }
    }

    void aLongListOfFragmentsHoldsTheOneThatStays() {
        Session session = with({{"stage", 10.0}, {"cull", "none"}, {"depth.test", false}});
        std::map<std::pair<int, int>, std::vector<double>> depths;
        for (const auto& fragment : labOf(session).framebuffer.fragments) {
            depths[{fragment.pixel.x, fragment.pixel.y}].push_back(fragment.depth);
        }
        const auto& [pixel, arrivals] = *std::ranges::max_element(
            depths, {}, [](const auto& each) { return each.second.size(); });
        QVERIFY(arrivals.size() > 5);
        session.set("pixel", concat(pixel.first, ",", pixel.second));
        const std::string list = session.simulation().notes().at(0).text;
        VERIFY_CONTAINS(list.substr(list.rfind(R"(\\)")), tex::number(arrivals.back(), 4));
        VERIFY_CONTAINS(list, concat(arrivals.size() - 4, " came before"));
    }

    void aPixelHoldsTheDepthOfWhatItsRayHits() {
        // The middle pixel looks straight down at the floor, past a model that stands aside.
        const Session session = with({{"stage", 10.0},
                                      {"position", "9,0,0"},
                                      {"eye", "0.5,3,0"},
                                      {"target", "0.5,0,0"},
                                      {"near", 1.0},
                                      {"far", 5.0},
                                      {"viewport", "500,500"},
                                      {"grid", 9.0},
                                      {"pixel", "4,4"}});
        COMPARE_NEAR(session.value("pixel.depth"), (1 - 1.0 / 3) / (1 - 1.0 / 5), 1e-6);
        COMPARE_NEAR(session.value("fragments"), 81, 0);
    }
};

PINHOLE_TEST(PipelineTest, Needs::Nothing)
#include "pipeline_test.moc"
