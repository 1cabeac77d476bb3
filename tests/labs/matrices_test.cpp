#include "core/gizmo.h"
#include "course/formula.h"
#include "labs/matrices/matrices.h"
#include "labs/matrices/outline.h"
#include "tests/support/test.h"
#include "ui/labs.h"

using namespace pinhole;
using namespace pinhole::test;
using namespace pinhole::matrices;

/// Compiles some code, and also keeps it as text.
#define MATRIX_AND_SOURCE(...) std::pair([] { __VA_ARGS__ return M; }(), std::string(#__VA_ARGS__))

namespace {

const Matrices& labOf(const Session& session) {
    return dynamic_cast<const Matrices&>(session.simulation());
}

bool isUndefined(const Value& value) {
    return std::holds_alternative<std::monostate>(value);
}

/// Up to four cards of any kind. A free matrix is affine.
std::string anyStack() {
    std::vector<Card> cards(*rc::gen::inRange(0, 5));
    for (Card& card : cards) {
        const CardKind& kind =
            cardKinds()[*rc::gen::resize(100, rc::gen::inRange<size_t>(0, cardKinds().size()))];
        card.kind = kind.key;
        for (const CardArgument& argument : kind.arguments) {
            const bool bottomRow = card.arguments.size() >= 12;
            card.arguments.push_back(argument.initial +
                                     (bottomRow ? 0 : anyNumber(-3, 3) * argument.step));
        }
    }
    return cardsText(cards);
}

std::string withoutSpaces(const std::string& code) {
    return replaceAll(replaceAll(replaceAll(code, "// by columns", ""), " ", ""), "\n", "");
}

Handle handleOf(const Session& session, const std::string& key, const std::string& view = "scene") {
    for (const Handle& handle : session.simulation().handles(view)) {
        if (handle.key == key) {
            return handle;
        }
    }
    throw Error("no handle " + key);
}

void drag(Session& session, const std::string& key, vec3 to, const std::string& view = "scene") {
    session.apply(commandsFor(moveHandle(session.schema(), handleOf(session, key, view), to)));
}

} // namespace

class MatricesTest : public QObject {
    Q_OBJECT

    Session with(const std::string& stack, const std::vector<Assignment>& others = {}) {
        Session session = labs_.open("matrices");
        session.set("stack", stack);
        session.apply(commandsFor(others));
        return session;
    }

    Labs labs_;

private slots:
    void workedExamples() {
        const Assignment point{"point", "2,6,-3,1"};
        COMPARE_NEAR(with("translate 10 0 0", {point}).value("result"), vec4(12, 6, -3, 1), 0);
        COMPARE_NEAR(with("translate 10 0 0", {{"point", "2,6,-3,0"}}).value("result"),
                     vec4(2, 6, -3, 0), 0);
        COMPARE_NEAR(with("").value("matrix"), mat4(1), 0);

        const double root3 = std::sqrt(3.0);
        const Session session = with("scale 2 2 2; rotate_z 30; translate 10 0 0", {point});
        const Rows rows{{root3, -1, 0, 10}, {1, root3, 0, 0}, {0, 0, 2, 0}, {0, 0, 0, 1}};
        COMPARE_NEAR(session.value("matrix"), rows, 1e-12);
        COMPARE_NEAR(session.value("result"), dvec4(2 * root3 + 4, 2 + 6 * root3, -6, 1), 1e-12);
        COMPARE_NEAR(session.value("determinant"), 8, 0);
    }

    void matrixAndResultIgnoreHowTheyAreShown() {
        const std::string stack = "rotate_y 40; translate 1 2 3";
        const Assignment direction{"point", "1,2,3,0"};
        const Session plain = with(stack, {direction});
        for (const Assignment& change : std::vector<Assignment>{{"topic", "inverse"},
                                                                {"topic", "product"},
                                                                {"progress", 0.5},
                                                                {"row_vectors", true},
                                                                {"reversed", true},
                                                                {"clockwise", true},
                                                                {"translate_directions", true}}) {
            const Session session = with(stack, {direction, change});
            COMPARE_NEAR(session.value("matrix"), plain.value("matrix"), 0);
            COMPARE_NEAR(session.value("result"), plain.value("result"), 0);
        }
    }

    void eachMistakeShowsItsArtifact() {
        const auto shown = [&](const std::string& point, const std::string& mistake) {
            return with("rotate_z 90; translate 5 0 0", {{"point", point}, {mistake, true}})
                .value("shown.result");
        };
        COMPARE_NEAR(shown("1,0,0,1", "reversed"), vec4(0, 6, 0, 1), 0);
        COMPARE_NEAR(shown("1,0,0,1", "clockwise"), vec4(5, -1, 0, 1), 0);
        COMPARE_NEAR(shown("1,0,0,0", "translate_directions"), vec4(5, 1, 0, 1), 0);

        // The normal (2, 1) meets the tangent (2, −1) at acos(3/5).
        const Session leaning =
            with("scale 2 1 1", {{"normal", "1,1,0"}, {"use_normal_matrix", false}});
        COMPARE_NEAR(leaning.value("normal.angle"), glm::degrees(std::acos(0.6)), 1e-9);

        const Session lost = with("rotate_z 90; translate 5 0 0",
                                  {{"topic", "inverse"}, {"reversed", true}, {"point", "0,0,0,1"}});
        COMPARE_NEAR(lost.value("shown.result"), vec4(-5, -5, 0, 1), 0);
    }

    void scrubbingReallyTurns() {
        const Session session =
            with("translate 2 0 0; rotate_z 180", {{"progress", 1.5}, {"point", "0,0,0,1"}});
        COMPARE_NEAR(session.value("shown.result"), vec4(0, 2, 0, 1), 0);
        QCOMPARE(session.simulation().marks("progress").size(), 3U);
    }

    void aTimelineAtItsEndFollowsANewCard() {
        Session session = with("translate 1 0 0", {{"progress", 1.0}});
        session.set("stack", "translate 1 0 0; scale 2 2 2");
        COMPARE_NEAR(session.value("shown.matrix"), session.value("matrix"), 0);
    }

    void anyStackAgreesWithLinearAlgebra() {
        QVERIFY(rc::check([this] {
            Session session = with(anyStack(), {{"normal", toValue(vec3(2) + anyVector(1))}});
            const dmat4 matrix = labOf(session).matrix;
            RC_ASSERT(near(session.value("determinant"), glm::determinant(matrix), 1e-9));
            RC_PRE(std::abs(glm::determinant(matrix)) > 0.01);
            RC_ASSERT(near(session.value("inverse"), toValue(glm::inverse(matrix)), 1e-7));
            RC_ASSERT(near(session.value("normal.angle"), 90.0, 1e-6));
            session.set("topic", "inverse");
            RC_ASSERT(near(session.value("shown.matrix"), toValue(mat4(1)), 1e-7));
        }));
    }

    void aFlatStackHasNoInverseWhateverTheRounding() {
        for (const char* stack :
             {"rotate 1 2 3 17; scale 1 0 1; rotate 3 1 1 40", "shear 1 0 1 0 0 0",
              "matrix .1 .2 .3 0 .4 .5 .6 0 .7 .8 .9 0 0 0 0 1"}) {
            const Session session = with(stack);
            COMPARE_NEAR(session.value("determinant"), 0, 0);
            QVERIFY2(isUndefined(session.value("inverse")), stack);
        }
        QVERIFY(!isUndefined(with("scale 1e-5 1e-5 1e-5; translate 1e6 0 0").value("inverse")));
    }

    void badStacksAreRefused() {
        Session session = with("translate 1 2 3");
        const auto refusal = [&](const std::string& stack) {
            return errorFrom([&] { session.set("stack", stack); });
        };
        VERIFY_CONTAINS(refusal("rotate 0 0 0 30"), "no axis");
        VERIFY_CONTAINS(refusal("scale 1e6 1 1; scale 1e6 1 1; scale 1e6 1 1; scale 1e6 1 1"),
                        "grows beyond");
        VERIFY_CONTAINS(refusal("rotat_z 30"), "rotate_z");
        QCOMPARE(exactText(session.value("stack")), "translate 1 2 3");
    }

    void anyStackWithTheGhostsPoseMatches() {
        const Assignment ghost{"ghost", "rotate_z 90; translate 0 2 0"};
        COMPARE_NEAR(with("translate 2 0 0; rotate_z -270", {ghost}).value("ghost.distance"), 0, 0);
        COMPARE_NEAR(with("translate 0 2 0", {ghost}).value("ghost.distance"), std::sqrt(2.0),
                     1e-12);
        QVERIFY(isUndefined(with("").value("ghost.distance")));
    }

    void theGlmCodeCompilesToTheSameMatrix() {
        // clang-format off
        const auto [matrix, source] = MATRIX_AND_SOURCE(
            using namespace glm;
            mat4 M(1);
            M = translate(M, vec3(10, 0, -0.5));
            M *= mat4(1, 0, 0, 0,  0.5, 1, 0, 0,  0, 2, 1, 0,  0, 0, 0, 1);
            M = rotate(M, radians(22.5f), vec3(1, 2, 3));
            M = rotate(M, radians(30.f), vec3(0, 1, 0));
            M = scale(M, vec3(2, 3, 4));
        );
        // clang-format on
        const Session session = with(
            "scale 2 3 4; rotate_y 30; rotate 1 2 3 22.5; shear 0.5 0 0 2 0 0; translate 10 0 -0.5",
            {{"progress", 2.0}});
        const Note code = session.simulation().notes().front();
        QCOMPARE(withoutSpaces(code.text), withoutSpaces(source));
        COMPARE_NEAR(session.value("matrix"), matrix, 1e-5);
        VERIFY_CONTAINS(std::string(split(code.text, "\n").at(code.markedLine)), "30.f");
    }

    void rowVectorsTransposeAndReverse() {
        Session session =
            with("scale 2 2 2; translate 10 0 0", {{"row_vectors", true}, {"point", "2,6,-3,1"}});
        const Rows rows{{2, 0, 0, 0}, {0, 2, 0, 0}, {0, 0, 2, 0}, {10, 0, 0, 1}};
        COMPARE_NEAR(session.value("matrix.transposed"), rows, 0);
        VERIFY_CONTAINS(session.simulation().notes().front().text,
                        "M *= XMMatrixScaling(2, 2, 2);\nM *= XMMatrixTranslation(10, 0, 0);");
        session.set("topic", "point");
        QCOMPARE(withoutSpaces(spokenText(parseFormula(session.simulation().notes().front().text))),
                 "[2,6,−3,1][2,0,0,0,0,2,0,0,0,0,2,0,10,0,0,1]=[14,12,−6,1]");
    }

    void handlesEditTheirOwnCard() {
        Session session = with("scale 1 1 1; rotate_z 0; translate 0.25 0 0");
        drag(session, "stack.3", {0.25, 2, 0});
        drag(session, "stack.2", {0.25, 5, 0});
        drag(session, "stack.1.x", {0.25, 5, 0});
        QCOMPARE(exactText(session.value("stack")), "scale 3 1 1; rotate_z 90; translate 0.25 2 0");
    }

    void aHandleFollowsThePointer() {
        QVERIFY(rc::check([this] {
            const std::string stack = anyStack();
            for (const Handle& handle : with(stack).simulation().handles("scene")) {
                const bool alongLine = handle.motion == Handle::Motion::AlongLine;
                if (handle.ink == Ink::Orange) {
                    continue; // an angle's handle keeps to its circle
                }
                const vec3 target = handle.position +
                                    5.0F * (alongLine ? handle.axis : perpendicularTo(handle.axis));
                Session session = with(stack);
                drag(session, handle.key, target);
                // Another card's handle may now stand on that spot in its place.
                const auto arrived = [&](const Handle& moved) {
                    return glm::distance(moved.position, target) < 0.7F;
                };
                RC_ASSERT(std::ranges::any_of(session.simulation().handles("scene"), arrived));
            }
        }));
    }

    void cellByCellArithmeticAgreesWithGlm() {
        QVERIFY(rc::check([this] {
            const dmat3 a{anyVector(9), anyVector(9), anyVector(9)};
            const dmat3 b{anyVector(9), anyVector(9), anyVector(9)};
            Session session = with("", {{"a", toValue(a)}, {"b", toValue(b)}, {"k", -1.5}});
            RC_ASSERT(near(session.value("sum"), toValue(a + b), 1e-12));
            RC_ASSERT(near(session.value("scaled"), toValue(-1.5 * a), 1e-12));
            RC_ASSERT(near(session.value("product"), toValue(a * b), 1e-12));
            session.apply({Command::set("topic", "product"), Command::set("reversed", true)});
            RC_ASSERT(near(toValue(labOf(session).calculation().result()), toValue(b * a), 1e-12));
        }));
    }

    void thePointerPicksAndEditsCells() {
        Session session = with("", {{"topic", "product"}, {"a", "0,0,0; 0,0,0; 0,0,0"}});
        const vec2 size(900, 400);
        const auto point = [&](Pointer::Event event, int grid, Cell cell) {
            session.apply(commandsFor(session.simulation().pointAt(
                {event, "cells", CellLayout(size).center(grid, cell), size, {0, 2}})));
        };
        point(Pointer::Event::Click, CellLayout::resultGrid, {1, 0});
        COMPARE_NEAR(session.value("cell"), 4, 0);
        point(Pointer::Event::Hover, CellLayout::resultGrid, {2, 1});
        QVERIFY(labOf(session).activeCell() == Cell(2, 1));
        point(Pointer::Event::Leave, CellLayout::resultGrid, {2, 1});
        QVERIFY(labOf(session).activeCell() == Cell(1, 0));
        point(Pointer::Event::Wheel, 0, {0, 2});
        QCOMPARE(exactText(session.value("a")), "0,0,2; 0,0,0; 0,0,0");
    }

    void theMoonFollowsTheOrbitAndNotTheSpin() {
        Session session = with("", {{"topic", "hierarchy"},
                                    {"planet.orbit", 90.0},
                                    {"planet.distance", 3.0},
                                    {"planet.spin", 90.0},
                                    {"moon.orbit", 90.0},
                                    {"moon.distance", 1.0}});
        COMPARE_NEAR(session.value("planet.position"), vec3(0, 0, -3), 0);
        COMPARE_NEAR(session.value("moon.position"), vec3(-1, 0, -3), 0);
        session.set("moon.inherits_spin", true);
        COMPARE_NEAR(session.value("moon.position"), vec3(0, 0, -2), 0);
        COMPARE_NEAR(session.value("moon.elongation"), 0, 0);

        session.advance(Tick{9} * ticksPerSecond); // a quarter of a year
        COMPARE_NEAR(session.value("planet.position"), vec3(-3, 0, 0), 1e-9);
        drag(session, "planet.orbit", {0, 0, 7}, "hierarchy");
        COMPARE_NEAR(session.value("planet.position"), vec3(0, 0, 3), 1e-9);
        session.set("running", false);
        QVERIFY(!session.simulation().moving());
    }

    void theOutlineOfABallPointsOutwards() {
        const std::vector<SurfacePoint> outline = outlineOf(triangleList(sphere()), 24);
        QCOMPARE(outline.size(), 24U);
        for (const auto& [position, normal] : outline) {
            COMPARE_NEAR(glm::length(position), 1, 0.01);
            COMPARE_NEAR(normal, position, 1e-5);
        }
    }
};

PINHOLE_TEST(MatricesTest, Needs::Nothing)
#include "matrices_test.moc"
