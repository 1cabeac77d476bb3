#include "core/digits.h"
#include "core/encoding.h"
#include "core/gizmo.h"
#include "core/random.h"
#include "core/tex.h"
#include "tests/support/test.h"

#include <QStringEncoder>

#include <numbers>

using namespace pinhole;
using namespace pinhole::test;

namespace {

enum class Fruit { Apple, Pear };

/// One setting of every type.
struct Everything {
    double number = 1;
    int whole = 1;
    bool flag = false;
    Fruit fruit = Fruit::Apple;
    vec3 vector{0};
    ivec2 size{1};
    glm::mat2 matrix{1};
    vec3 color{0};
    std::vector<vec2> points;
    std::string cards;
    Schema schema;

    Everything() {
        schema.setting(number, {.key = "number", .range = {-10, 10}});
        schema.setting(whole, {.key = "whole"});
        schema.setting(flag, {.key = "flag"});
        schema.setting(fruit, {.key = "fruit", .choices = {"apple", "pear"}});
        schema.setting(vector, {.key = "vector"});
        schema.setting(size, {.key = "size"});
        schema.setting(matrix, {.key = "matrix"});
        schema.colorSetting(color, {.key = "color"});
        schema.setting(points, {.key = "points"});
        schema.setting(
            cards, {.key = "cards",
                    .cards = {{"turn", "Turn", {{"angle"}}}, {"move", "Move", {{"x"}, {"y"}}}}});
    }

    /// What the setting holds after this is typed into it, or the error.
    std::string typed(const std::string& key, const std::string& text) {
        try {
            const Property& setting = schema.settingNamed(key);
            setting.set(setting.accept(text));
            return exactText(setting.get());
        } catch (const Error& error) {
            return error.what();
        }
    }
};

} // namespace

class CoreTest : public QObject {
    Q_OBJECT

private slots:
    void countsAndFlagsAreShownAsPeopleWriteThem() {
        QCOMPARE(withCommas(999), "999");
        QCOMPARE(withCommas(-123456), "-123,456");
        QCOMPARE(tex::value(2097152.0), R"(\text{2,097,152})");
        QCOMPARE(tex::value(1024.0), "{1024}");
        QCOMPARE(tex::value(12345.5), "{12345.5}");
        QCOMPARE(tex::value(true), R"(\text{yes})");
    }

    void valuesAreReadAsPeopleTypeThem() {
        Everything all;
        for (const char* text : {"1,-2.5,3", " 1, -2.5, 3 ", "1 -2.5 3", "(1, −2.5, 3)",
                                 "[1,-2.5,+3]", "1,\u00A0–2.5,\u00A03.0", "1e0,-25e-1,3."}) {
            QCOMPARE(all.typed("vector", text), "1,-2.5,3");
        }
        for (const char* text : {"1,2; 3,4", "1 2 3 4", "[[1, 2], [3, 4]]", "1 2\n3 4"}) {
            QCOMPARE(all.typed("matrix", text), "1,2; 3,4");
        }
        QCOMPARE(all.matrix[1][0], 2.0F); // column 1, row 0
        QCOMPARE(all.typed("number", ".5°"), "0.5");
        QCOMPARE(all.typed("flag", "Yes"), "true");
        QCOMPARE(all.typed("fruit", "PEAR"), "pear");
        QCOMPARE(all.typed("size", "800x600"), "800,600");
        QCOMPARE(all.typed("color", "#ff0033"), "1,0,0.2");
        QCOMPARE(all.typed("points", "0,0; 1,2;"), "0,0; 1,2");
        QCOMPARE(all.typed("points", ""), "");
        QCOMPARE(all.typed("cards", "Turn 30°;\nmove(1, 2);"), "turn 30; move 1 2");
    }

    void badValuesNameTheirCause() {
        Everything all;
        VERIFY_CONTAINS(all.typed("number", "1,5"), "decimal comma");
        VERIFY_CONTAINS(all.typed("vector", "1,5 2"), "decimal comma");
        VERIFY_CONTAINS(all.typed("vector", "1,5;2;3"), "decimal comma");
        VERIFY_CONTAINS(all.typed("vector", "1,5,2,3"), "expected 3 numbers");
        VERIFY_CONTAINS(all.typed("cards", "turn 22,5"), "decimal comma");
        VERIFY_CONTAINS(all.typed("cards", "tunr 3"), "did you mean 'turn'");
        VERIFY_CONTAINS(all.typed("number", "11"), "number: 11 is outside the range -10 to 10");
        VERIFY_CONTAINS(all.typed("number", "nan"), "not a finite number");
        VERIFY_CONTAINS(all.typed("number", "1e999"), "not a finite number");
        VERIFY_CONTAINS(all.typed("number", ""), "not a number");
        VERIFY_CONTAINS(all.typed("whole", "1.5"), "not a whole number");
        VERIFY_CONTAINS(all.typed("fruit", "peer"), "did you mean 'pear'");
        VERIFY_CONTAINS(all.typed("vetcor", "1"), "did you mean 'vector'");
        QCOMPARE(all.number, 1.0);
    }

    void printedValuesReadBackExactly() {
        QVERIFY(rc::check([] {
            Everything all;
            const vec3 original =
                anyVector(1) * std::pow(10.0F, static_cast<float>(anyNumber(-20, 5)));
            all.typed("vector", exactText(toValue(original)));
            RC_ASSERT(all.vector == original);
        }));
        QCOMPARE(exactText(toValue(0.1F)), "0.1");
        QCOMPARE(roundedText(-0.001), "0");
        QCOMPARE(roundedText(-1.5), "−1.5");
        QCOMPARE(roundedText(100.0), "100");
    }

    void textIsDecodedFromEveryEncoding() {
        const QString text = "v é κύβος 🐇\nsecond\n";
        for (const auto encoding :
             {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE,
              QStringEncoder::Utf32LE, QStringEncoder::Utf32BE}) {
            for (const auto flag :
                 {QStringEncoder::Flag::Default, QStringEncoder::Flag::WriteBom}) {
                for (const char* lineEnd : {"\n", "\r\n", "\r"}) {
                    const QByteArray bytes =
                        QStringEncoder(encoding, flag).encode(QString(text).replace('\n', lineEnd));
                    QCOMPARE(decodeText(bytes.toStdString()), text.toStdString());
                }
            }
        }
        QCOMPARE(decodeText("caf\xE9 \x93x\x94"), "café “x”");
    }

    void degreesAreExactAtRightAngles() {
        for (int quarter = -8; quarter <= 8; ++quarter) {
            COMPARE_NEAR(sinDegrees(90.0 * quarter),
                         std::round(std::sin(quarter * std::numbers::pi / 2)), 0);
        }
        QVERIFY(rc::check([] {
            const double degrees = anyNumber(-1000, 1000);
            RC_ASSERT(near(cosDegrees(degrees), std::cos(glm::radians(degrees)), 1e-12));
        }));
    }

    void normalsStayAtRightAnglesAndOutside() {
        QVERIFY(rc::check([] {
            const mat4 matrix(mat3{anyVector(2), anyVector(2), anyVector(2)});
            RC_PRE(std::abs(glm::determinant(matrix)) > 0.2F);
            const vec3 normal = normalizeOr(anyVector(1), yAxis);
            const vec3 carried = glm::normalize(normalMatrix(matrix) * normal);
            RC_ASSERT(std::abs(glm::dot(
                          carried, transformDirection(matrix, perpendicularTo(normal)))) < 1e-4F);
            RC_ASSERT(glm::dot(carried, transformDirection(matrix, normal)) > 0);
        }));
    }

    void aDraggedHandleStaysUnderTheMouse() {
        QVERIFY(rc::check([] {
            const vec2 size(800, 500);
            const Camera camera = OrbitCamera{.target = anyVector(1),
                                              .yaw = static_cast<float>(anyNumber(-180, 180)),
                                              .pitch = static_cast<float>(anyNumber(30, 89)),
                                              .mirrored = *rc::gen::arbitrary<bool>()}
                                      .camera(size.x / size.y);
            Handle handle{.position = anyVector(1)};
            const vec2 from = *camera.project(handle.position, size);
            const vec2 to = from + vec2(anyVector(60));
            for (const Handle::Motion motion : {Handle::Motion::Free, Handle::Motion::InPlane}) {
                handle.motion = motion;
                const vec3 moved = *dragged(handle, from, to, camera, size);
                RC_ASSERT(glm::distance(*camera.project(moved, size), to) < 0.05F);
                RC_ASSERT(std::abs(glm::dot(moved - handle.position, motion == Handle::Motion::Free
                                                                         ? camera.forward()
                                                                         : yAxis)) < 1e-3F);
            }
            handle.motion = Handle::Motion::AlongLine;
            handle.axis = xAxis;
            const vec3 target = handle.position + 0.5F * xAxis;
            RC_ASSERT(
                glm::distance(*dragged(handle, from, *camera.project(target, size), camera, size),
                              target) < 1e-2F);
        }));
    }

    void aBodyIsGrabbedAnywhereButUnderAKnob() {
        // From 10 away, with 90° across 1000 pixels, a unit spans 50 of them.
        const vec2 size(1000);
        const Camera camera =
            OrbitCamera{.yaw = 0, .pitch = 0, .distance = 10, .fov = 90}.camera(1);
        const std::vector<Grip> grips =
            gripsOf({{.key = "large", .bodyRadius = 4},
                     {.key = "small", .position = {3, 0, 0}, .bodyRadius = 1},
                     {.key = "knob", .position = {0, 1, 0}}},
                    "", camera, size);
        const auto grabbed = [&](vec2 fromCenter) {
            const std::optional<Grip> grip = gripAt(grips, size / 2.0F + fromCenter);
            return grip ? grip->handle.key : "nothing";
        };
        QCOMPARE(grabbed({-195, 0}), "large");
        QCOMPARE(grabbed({-205, 0}), "nothing");
        QCOMPARE(grabbed({175, 0}), "small");
        QCOMPARE(grabbed({0, -60}), "knob");
        QCOMPARE(grabbed({0, -70}), "large");
    }

    void aCountAgreesWithItsNoun() {
        QCOMPARE(counted(1, "quad"), "1 quad");
        QCOMPARE(counted(0, "quad"), "0 quads");
        QCOMPARE(counted(1, "box", "boxes"), "1 box");
        QCOMPARE(counted(size_t{1200}, "box", "boxes"), "1,200 boxes");
    }

    /// WCAG's ratio for text.
    void everyInkIsLegible() {
        const auto luminance = [](Color color) {
            return glm::dot(linearFromSrgb(color), vec3(0.2126F, 0.7152F, 0.0722F)) + 0.05F;
        };
        for (const Theme theme : {Theme::Light, Theme::Dark}) {
            for (int ink = 0; ink <= static_cast<int>(Ink::Bad); ++ink) {
                const float ratio = luminance(paletteOf(theme)[static_cast<Ink>(ink)]) /
                                    luminance(paletteOf(theme).panel);
                QVERIFY2(std::max(ratio, 1 / ratio) >= 4.5F, nameOf(static_cast<Ink>(ink)).data());
            }
        }
        COMPARE_NEAR(linearFromSrgb(vec3(0.5F)).x, 0.21404, 1e-5);
        COMPARE_NEAR(srgbFromLinear(vec3(0.5F)).x, 0.73536, 1e-5);
    }

    /// Saved games replay from it, so it must never change.
    void randomIsSplitMix64() {
        Random random(0);
        QCOMPARE(random.next(), 0xE220A8397B1DCDAF);
        QCOMPARE(random.next(), 0x6E789E6AA1B965F4);
    }
};

PINHOLE_TEST(CoreTest, Needs::Nothing)
#include "core_test.moc"
