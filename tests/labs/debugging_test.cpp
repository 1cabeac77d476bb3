// The lab's broken scenes, and what the inspector makes of them and of any other draw.
#include "geometry/shapes.h"
#include "inspect/diagnosis.h"
#include "render/lit.h"
#include "tests/support/lab.h"
#include "tests/support/test.h"
#include "ui/labs.h"

using namespace pinhole;
using namespace pinhole::test;
using namespace pinhole::inspect;

namespace {

constexpr ivec2 size(160, 120);

/// The culprit's name, "nothing wrong" or "no culprit".
std::string verdictOn(const Capture& capture, const std::string& label) {
    constexpr std::array names{"culling", "depth test", "planes",  "behind", "off screen",
                               "normals", "light",      "texture", "alpha",  "NaN"};
    const std::vector<CapturedDraw>& draws = capture.passes().back().draws;
    const size_t draw = std::ranges::find(draws, label, &CapturedDraw::label) - draws.begin();
    Replay replay(capture);
    const Diagnosis diagnosis = diagnose(replay, {capture.passes().size() - 1, draw});
    if (diagnosis.culprit) {
        return names.at(static_cast<size_t>(diagnosis.trials.at(*diagnosis.culprit).suspect));
    }
    return diagnosis.sight.visible() ? "nothing wrong" : "no culprit";
}

/// A ball before a wall, drawn with the shader that most labs use.
struct LitScene {
    vec3 position{0};
    float near = 1;
    float far = 20;
    Lighting lighting{.towardSun = zAxis, .sun = vec3(1), .sky = vec3(0), .ground = vec3(0)};
    Surface surface{.gloss = 0, .cull = gpu::Cull::Back};
    bool blackTexture = false;
};

class LitRenderer final : public Renderer {
public:
    explicit LitRenderer(const LitScene& scene) : scene_(scene) {}

    void draw(const Simulation& /*simulation*/, View& view) override {
        const Camera camera{glm::translate(mat4(1), {0, 0, -5}),
                            glm::perspective(0.8F, view.aspect(), scene_.near, scene_.far)};
        gpu::Pass pass = view.clearedPass("scene");
        LitPainter painter(view, pass, camera, scene_.lighting);
        painter.mesh("wall", view.toolbox.cube,
                     glm::scale(glm::translate(mat4(1), {0, 0, -2}), {9, 9, 0.1F}),
                     {.color = rgb(0x3070B0), .glow = 1});
        Surface surface = scene_.surface;
        surface.texture = scene_.blackTexture ? &black_ : nullptr;
        painter.mesh("ball", view.toolbox.sphere, glm::translate(mat4(1), scene_.position),
                     surface);
    }

private:
    LitScene scene_;
    gpu::Texture black_{{.label = "black"}, Image(ivec2(1))};
};

} // namespace

class DebuggingTest : public QObject {
    Q_OBJECT

    std::string verdictOf(const Session& session, const RendererFactory& renderer,
                          const std::string& label) {
        Stage stage(labs_.device(), renderer);
        const Capture capture(labs_.device(), "picture", [&](gpu::Hooks hooks) {
            stage.setHooks(std::move(hooks));
            return stage.picture(session.simulation(), mainView(session), size, Theme::Light);
        });
        return verdictOn(capture, label) + join(labs_.device().takeErrors(), ", ");
    }

    std::string verdictOf(const Session& session) {
        return verdictOf(session, entryNamed("debugging").renderer, "statue");
    }

    Session open(const std::string& settings) {
        return withSettings(labs_.open("debugging"), settings);
    }

    Labs labs_;

private slots:
    void eachBrokenSceneOfTheLessonIsDiagnosed() {
        const Lesson lesson = Labs::lessonOf(entryNamed("debugging"));
        std::vector<std::string> culprits;
        for (const Step& step : lesson.steps) {
            if (step.task) {
                Session session = stepState(lesson, step, true, open(""));
                culprits.push_back(verdictOf(session));
                runScript(lesson, step.task->solution, session);
                QCOMPARE(step.title + verdictOf(session), step.title + "nothing wrong");
            }
        }
        QCOMPARE(join(culprits, ", "), "depth test, planes, behind, culling, normals, light, "
                                       "texture, alpha, NaN, planes");
    }

    void otherWaysToBreakItAreDiagnosed_data() {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("culprit");
        for (const auto& [settings, culprit] : std::to_array<std::pair<const char*, const char*>>({
                 {"cull=front", "culling"},
                 {"winding=clockwise model=house", "culling"},
                 {"position=0,-4 far=20", "depth test"},
                 {"far=3", "planes"},
                 {"position=9,12", "behind"},
                 {"target=0,1,9", "behind"},
                 {"position=4,2", "off screen"},
                 {"target=20,1,-5", "off screen"},
                 {"light=0,0,-1 cull=none", "light"}, // its far side is lit, and must stay hidden
                 {"light=0,0,0", "NaN"},
                 {"opacity=0 order=first", "alpha"},
                 {"opacity=0 texture.bound=false", "alpha"},
             })) {
            QTest::newRow(settings) << settings << culprit;
        }
    }

    void otherWaysToBreakItAreDiagnosed() {
        QFETCH(QString, settings);
        QFETCH(QString, culprit);
        const Session session = open(settings.toStdString());
        QCOMPARE(exactText(session.value("statue.seen")), "false");
        QCOMPARE(verdictOf(session), culprit.toStdString());
    }

    void anyCureCounts() {
        for (const char* settings :
             {"mirrored=true cull=none", "mirrored=true cull=front", "depth.test=false",
              "normals=faces", "opacity=0 blend=false", "shades=3", "near=6 far=20 eye=0,2,8",
              "position=0.6,6.6 target=0.6,1,7 light=0,1,-2"}) {
            QVERIFY2(std::get<bool>(open(settings).value("statue.seen")), settings);
        }
    }

    /// A ball of radius r at a distance d fills a disc of radius r / √(d² − r²), at a distance
    /// of 1.
    void theFrustumStandsOutFromTheFloorInBothThemes() {
        const auto luminance = [](vec3 encoded) {
            return glm::dot(linearFromSrgb(encoded), vec3(0.2126F, 0.7152F, 0.0722F)) + 0.05F;
        };
        const Session session = open("");
        const ViewSlot& outside = session.schema().viewNamed("outside");
        const Camera camera = outside.orbit->camera(1);
        Stage stage(labs_.device(), entryNamed("debugging").renderer);
        for (const Theme theme : {Theme::Light, Theme::Dark}) {
            const Image picture = stage.picture(session.simulation(), outside, ivec2(400), theme);
            const float ink = luminance(vec3(paletteOf(theme)[Ink::Teal]));
            for (const vec3 tile : {vec3(2.5F, 0, 5.5F), vec3(2.5F, 0, 4.5F)}) {
                const ivec2 at(camera.project(tile, vec2(400)).value_or(vec2(0)));
                const float floor = luminance(vec3(picture.pixels[at.y * 400 + at.x]) / 255.0F);
                const float contrast = std::max(ink / floor, floor / ink);
                QVERIFY2(contrast > 2, concat(contrast).c_str());
            }
        }
    }

    void theAreaIsThatOfTheOutline() {
        auto ball = std::make_shared<Model>();
        ball->mesh = triangleList(sphere(64));
        ball->bounds = boundsOf(ball->mesh);
        ball->parts = {{.count = static_cast<uint32_t>(ball->mesh.indices.size())}};
        Session session = open("eye=0,1.27,6 target=0,1.27,0 texture.bound=false");
        session.set("model", FileValue{"ball", ball});
        const double radius = 1.25 / std::sqrt(36 - 1.25 * 1.25) / std::tan(glm::radians(20.0));
        COMPARE_NEAR(session.value("statue.area"), 100 * pi * radius * radius / 4, 0.4);
        COMPARE_NEAR(session.value("statue.brightness"), 0, 0);
        COMPARE_NEAR(std::get<Numbers>(session.value("statue.clip"))[3], 6, 1e-5);
    }

    void theOrdinaryLitShaderIsDiagnosedToo() {
        const auto verdict = [&](const LitScene& scene) {
            return verdictOf(
                open(""), [&] { return std::make_unique<LitRenderer>(scene); }, "ball");
        };
        const auto litFrom = [](vec3 toward) {
            Lighting lighting = LitScene().lighting;
            lighting.towardSun = toward;
            return lighting;
        };
        constexpr float nan = std::numeric_limits<float>::quiet_NaN();
        QCOMPARE(verdict({}), "nothing wrong");
        QCOMPARE(verdict({.position = {0, 0, 5}, .near = 0.1F}), "culling"); // from inside
        QCOMPARE(verdict({.position = {0, 0, -5}}), "depth test");
        QCOMPARE(verdict({.near = 6.5F}), "planes");
        QCOMPARE(verdict({.far = 3}), "planes");
        QCOMPARE(verdict({.position = {0, 0, 11}}), "behind");
        QCOMPARE(verdict({.position = {0, 90, 0}}), "off screen");
        QCOMPARE(verdict({.lighting = litFrom(-zAxis)}), "light");
        QCOMPARE(verdict({.blackTexture = true}), "texture");
        QCOMPARE(verdict({.surface = {.color = {1, 1, 1, 0}}}), "alpha");
        QCOMPARE(verdict({.position = vec3(nan)}), "NaN");
        QCOMPARE(verdict({.surface = {.gloss = nan}}), "NaN");
        QCOMPARE(verdict({.surface = {.color = {0, 0, 0, 1}, .gloss = 0}}), "no culprit");

        // This shader turns a zero normal to the eye, so only light from the side misses it.
        QCOMPARE(verdict({.lighting = litFrom(xAxis), .surface = {.normalFromModel = mat3(0)}}),
                 "normals");
    }
};

PINHOLE_TEST(DebuggingTest, Needs::Fonts)
#include "debugging_test.moc"
