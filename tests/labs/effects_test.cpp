// The effects lab against worked examples, and its numbers against its pictures.
#include "core/gizmo.h"
#include "labs/effects/effects.h"
#include "labs/effects/pictures.h"
#include "labs/effects/space_scene.h"
#include "render/stage.h"
#include "tests/support/lab.h"
#include "tests/support/test.h"
#include "ui/labs.h"

using namespace pinhole;
using namespace pinhole::effects;
using namespace pinhole::test;

namespace {

constexpr vec2 viewSize{500, 430};

const EffectsLab& labOf(const Session& session) {
    return dynamic_cast<const EffectsLab&>(session.simulation());
}

double numberOf(const Session& session, std::string_view key) {
    return std::get<double>(session.value(key));
}

vec3 vectorOf(const Session& session, std::string_view key) {
    return Binding<vec3>::from(session.value(key));
}

void point(Session& session, Pointer::Event event, std::string_view view, vec2 position) {
    session.apply(commandsFor(session.simulation().pointAt({event, view, position, viewSize})));
}

void useImage(Session& session, Image image) {
    session.set("picture", FileValue{"own.png", std::make_shared<Bitmap>(std::move(image))});
}

} // namespace

class EffectsTest : public QObject {
    Q_OBJECT

    Session open(const std::string& settings) {
        return withSettings(labs_.open("effects"), settings);
    }

    Image picture(const Session& session, std::string_view view, ivec2 size) {
        return stage_.picture(session.simulation(), session.schema().viewNamed(view), size,
                              Theme::Light);
    }

    Labs labs_;
    Stage stage_{labs_.device(), entryNamed("effects").renderer};

private slots:
    void eachKindOfBillboardShowsTheAreaThatTrigonometryGives() {
        Session session = open("topic=billboards");
        QVERIFY(rc::check([&] {
            const double yaw = anyNumber(-180, 180);
            const double pitch = anyNumber(0, 89);
            session.set("billboard.eye.yaw", yaw);
            session.set("billboard.eye.pitch", pitch);
            for (const auto& [turn, area, lean] :
                 {std::tuple(0.0, std::abs(cosDegrees(yaw)) * cosDegrees(pitch), 0.0),
                  {1.0, cosDegrees(pitch), 0.0},
                  {1.5, cosDegrees(pitch / 2), pitch / 2},
                  {2.0, 1.0, pitch}}) {
                session.set("billboard.turn", turn);
                RC_ASSERT(near(session.value("billboard.area"), area, 1e-4));
                RC_ASSERT(near(session.value("billboard.lean"), lean, 0.01));
            }
            RC_ASSERT(near(session.value("billboard.product"), toValue(mat3(1)), 1e-5));
        }));
    }

    void withoutTheInverseTheBillboardTurnsTwiceAsFarAway() {
        const Session session =
            open("billboard.invert=false billboard.eye.yaw=30 billboard.eye.pitch=0");
        COMPARE_NEAR(session.value("billboard.area"), cosDegrees(60), 1e-5);
    }

    void theCameraGoesWhereItIsDragged() {
        Session session = open("topic=billboards");
        const OrbitCamera there{.target = {0, 1.2F, 0}, .yaw = -10, .pitch = 40, .distance = 6};
        session.apply(
            commandsFor(moveHandle(session.schema(), session.simulation().handles("outside").at(0),
                                   there.camera(1).eye())));
        COMPARE_NEAR(session.value("billboard.eye.yaw"), -10.0, 0.11);
        COMPARE_NEAR(session.value("billboard.eye.pitch"), 40.0, 0.11);
    }

    void threeHalfClearDiscsCountAHalfAQuarterAndAnEighth() {
        const std::array discs = labOf(open("")).blending.discs();
        const auto [a, b, c] = std::array<vec3, 3>{discs[0].color, discs[1].color, discs[2].color};
        Session session = open("blend.opacity=0.5 blend.backdrop=0.4");
        QCOMPARE(numberOf(session, "pixel.discs"), 3.0);
        COMPARE_NEAR(session.value("pixel.color"), a / 2.0F + b / 4.0F + c / 8.0F + 0.05F, 1e-5);
        session.set("blend.sorted", false);
        COMPARE_NEAR(session.value("pixel.color"), c / 2.0F + b / 4.0F + a / 8.0F + 0.05F, 1e-5);
        COMPARE_NEAR(session.value("pixel.error"), 0.375 * (c.b - a.b), 1e-5);
        session.set("blend.depth_write", true);
        COMPARE_NEAR(session.value("pixel.color"), a / 2.0F + 0.2F, 1e-5);

        session = open("blend.mode=additive blend.opacity=0.2 blend.backdrop=0 blend.sorted=false");
        COMPARE_NEAR(session.value("pixel.color"), 0.2F * (a + b + c), 1e-5);
        COMPARE_NEAR(session.value("pixel.error"), 0.0, 1e-6);
    }

    void aSumThatIsCutOffIsNoEquation() {
        const auto equationsOver = [&](double backdrop) {
            const Session session = open(concat(
                "topic=blending blend.mode=additive blend.opacity=0.2 blend.backdrop=", backdrop));
            return std::ranges::count(session.simulation().notes().front().text, '=');
        };
        QCOMPARE(equationsOver(0), 3);
        QCOMPARE(equationsOver(1), 0);
    }

    void theWorkedPixelIsTheDrawnOne() {
        // The last place puts the cross in a clear corner of the nearest disc's square.
        for (const char* place : {"", "blend.eye.yaw=-155", "blend.drawn=2", "blend.mode=additive",
                                  "blend.eye.yaw=0 blend.eye.pitch=0 blend.a=0.95,2.65,2"}) {
            for (const char* mistakes : {"", "blend.sorted=false", "blend.depth_write=true",
                                         "blend.sorted=false blend.depth_write=true"}) {
                const Session session = open(concat("topic=blending ", place, " ", mistakes));
                COMPARE_NEAR(vec3(picture(session, "eye", {401, 401}).at(200, 200)) / 255.0F,
                             session.value("pixel.color"), 0.012);
            }
        }
    }

    void aPresetReplacesTheStyleAndLaterSettingsRefineIt() {
        const Session session = open("drag=9 preset=explosion burst=7 time=0");
        QCOMPARE(exactText(session.value("emission")), "burst");
        QVERIFY(numberOf(session, "drag") < 9);
        QCOMPARE(numberOf(session, "particles.count"), 7.0);
    }

    void theFollowedParticleFliesAParabolaWithoutAir() {
        const Session session = open(
            "preset=explosion position.spread=0,0,0 velocity.mean=1,4,0 velocity.spread=0,0,0 "
            "acceleration.mean=0,-10,0 drag=0 lifetime.mean=2 lifetime.spread=0 "
            "size.start.mean=1 size.start.spread=0 size.end.mean=3 size.end.spread=0 time=0.5");
        COMPARE_NEAR(session.value("follow.position"), vec3(0.5F, 2 + 2 - 1.25F, 0), 1e-4);
        COMPARE_NEAR(session.value("follow.velocity"), vec3(1, -1, 0), 1e-4);
        COMPARE_NEAR(session.value("follow.size"), 1.5, 1e-4);
        COMPARE_NEAR(numbersIn(session.value("follow.color"))[3], 0.75, 1e-4);
    }

    void itsAccelerationIsTheSlopeOfItsVelocity() {
        const auto at = [&](int ticks) {
            return open(concat("preset=smoke wind.swirl=2 time=", ticks / 60.0));
        };
        const vec3 slope =
            (vectorOf(at(31), "follow.velocity") - vectorOf(at(29), "follow.velocity")) * 30.0F;
        QVERIFY(glm::length(slope) > 0.3F);
        COMPARE_NEAR(at(30).value("follow.acceleration"), slope, 0.04);
    }

    void itsPathIsWhereItGoesAndANewbornTakesOver() {
        Session session = open("time=0.2 wind.swirl=1");
        const ParticleEditor& editor = labOf(session).particles;
        const Life life = editor.life.value();
        for (; editor.run.tick < life.birthTick + std::ssize(life.states); session.advance(1)) {
            COMPARE_NEAR(session.value("follow.position"),
                         life.states[editor.run.tick - life.birthTick].position, 1e-4);
        }
        QVERIFY(!editor.run.system.find(life.states[0].id));
        QVERIFY(numberOf(session, "follow.age") <= secondsPerTick);
    }

    void playingReachesWhatTheTimeShows() {
        Session played = open("preset=trail time=0.5");
        played.advance(30);
        const Session still = open("preset=trail play=false time=1");
        QCOMPARE(exactText(played.value("particles.extent")),
                 exactText(still.value("particles.extent")));
        QVERIFY(!still.simulation().moving());
    }

    void aStreamIsSteadyFromTheStartAndKeepsToItsLimit() {
        COMPARE_NEAR(
            open("rate=50 lifetime.mean=8 lifetime.spread=4 time=0").value("particles.count"),
            400.0, 25);
        // The first 5,000 have all been replaced by then, and their heirs all live.
        QCOMPARE(numberOf(open("rate=1000 lifetime.mean=8 time=2.5"), "particles.count"), 5000.0);
        QVERIFY(open("rate=0").value("follow.age") == Value());
    }

    void aClickFollowsTheParticleUnderIt() {
        Session session = open("preset=snow play=false");
        for (const size_t index : {0, 300}) {
            const ParticleEditor& editor = labOf(session).particles;
            const vec3 position = editor.run.system.at(index).position;
            point(
                session, Pointer::Event::Click, "scene",
                editor.camera.camera(viewSize.x / viewSize.y).project(position, viewSize).value());
            COMPARE_NEAR(session.value("follow.position"), position, 0);
        }
    }

    void aSpreadIsDraggedByItsRim() {
        Session session = open("preset=explosion edit=motion velocity.spread=6,6,6");
        const std::vector<Handle> handles = session.simulation().handles("scene");
        const Handle& top = *std::ranges::find(handles, "velocity.spread.y", &Handle::key);
        const vec3 halfway = (top.position + vectorOf(session, "source.position")) / 2.0F;
        session.apply(commandsFor(moveHandle(session.schema(), top, halfway)));
        COMPARE_NEAR(session.value("velocity.spread"), vec3(6, 3, 6), 1e-6);
    }

    void theGraphsCanBeDragged() {
        Session session = open("");
        const GraphAxes size = labOf(session).particles.graphs(viewSize).size;
        point(session, Pointer::Event::Drag, "life", size.pixelOf({size.high.x, 2.5F}));
        COMPARE_NEAR(session.value("size.end.mean"), 2.5, 1e-6);

        session = open("topic=glow tone.curve=reinhard");
        point(session, Pointer::Event::Drag, "passes",
              labOf(session).post.graph(viewSize).pixelOf({2, 0.75F}));
        COMPARE_NEAR(session.value("tone.exposure"), 1.5, 1e-6);
        point(session, Pointer::Event::Press, "passes",
              labOf(session).post.smallImage(viewSize, 4)->pixelOf({100, 100}));
        QCOMPARE(numberOf(session, "glow.stage"), 4.0);
        point(session, Pointer::Event::Press, "image",
              PostProcessing::largeImage(viewSize).pixelOf({40.5F, 500.5F}));
        QVERIFY(labOf(session).post.probe == ivec2(40, 500));
    }

    void aLowViewShowsTheStageAmongItsNeighbours() {
        const vec2 low(460, 310);
        for (int stage = 0; stage < postStageCount; ++stage) {
            const Session session = open(concat("topic=glow glow.stage=", stage));
            const PostProcessing& post = labOf(session).post;
            const GraphAxes graph = post.graph(low);
            QVERIFY(graph.bottomRight.y - graph.topLeft.y > 100);
            for (int index = 0; index < postStageCount; ++index) {
                const std::optional<GraphAxes> image = post.smallImage(low, index);
                QVERIFY(image || std::abs(index - stage) > 1);
                QVERIFY(!image || image->bottomRight.y < graph.topLeft.y);
                QVERIFY(post.smallImage({460, 500}, index));
            }
        }
    }

    void aBlursCostAndWidthAreAsWorkedByHand() {
        Session session = open("blur.reduction=4 blur.sigma=2 blur.radius=9");
        QCOMPARE(numberOf(session, "blur.taps"), 38.0);
        COMPARE_NEAR(session.value("blur.cost"), 1.050624, 1e-9); // 38 × 192 × 144
        COMPARE_NEAR(session.value("blur.width"), 8.0, 1e-3);
        session.set("blur.separable", false);
        QCOMPARE(numberOf(session, "blur.taps"), 361.0);
        session.set("blur.paired", true);
        QCOMPARE(numberOf(session, "blur.taps"), 100.0);

        // One standard deviation each way holds 68.27%. A box of n has a variance of (n² − 1) / 12.
        COMPARE_NEAR(open("blur.sigma=2.5 blur.radius=2").value("blur.coverage"), 68.27, 0.01);
        COMPARE_NEAR(open("blur.box=true blur.radius=3").value("blur.width"), 4 * 2.0, 1e-4);
    }

    void theMarkedLineIsThePassOnShow() {
        const auto markedLine = [&](const std::string& settings) {
            const Note code = open("topic=glow " + settings).simulation().notes().front();
            return std::string(split(code.text, "\n").at(code.markedLine));
        };
        QCOMPARE(markedLine("glow.stage=3"), "g = blurDown(g)");
        QCOMPARE(markedLine("glow.stage=3 blur.separable=false"), "g = blurSquare(g)");
        QCOMPARE(markedLine("glow.stage=5 blur.separable=false"), "show(tone(x))");
    }

    void eachLampGlowsUntilTheThresholdPassesItsWeight() {
        for (int channel = 0; channel < 3; ++channel) {
            const double weight = std::array{0.299, 0.587, 0.114}[channel];
            const vec2 pixel = lamps[channel].pixel;
            Session session = open(concat("topic=glow blur.radius=2 probe.x=", pixel.x,
                                          " probe.y=", pixel.y, " glow.threshold=", weight - 0.01));
            COMPARE_NEAR(session.value("probe.luma"), weight, 1e-3);
            COMPARE_NEAR(vectorOf(session, "probe.glow")[channel], 1.0, 0.01);
            session.set("glow.threshold", weight + 0.01);
            COMPARE_NEAR(session.value("probe.glow"), vec3(0), 1e-6);
        }
        QCOMPARE(numberOf(open(""), "glow.threshold"), 0.1);
    }

    void theScreenShowsTheProbesLightThroughTheCurve() {
        // In the sun, in its glow, and on the ship.
        for (const char* probe : {"", "probe.x=685", "probe.x=350 probe.y=265"}) {
            const Session session = open(
                concat("topic=glow tone.curve=reinhard tone.exposure=2 blur.reduction=5 ", probe));
            const vec3 light = 2.0F * vectorOf(session, "probe.light");
            QVERIFY(light.r > 0.05F);
            COMPARE_NEAR(session.value("probe.screen"), srgbFromLinear(light / (1.0F + light)),
                         0.006);
        }
    }

    void onePassGivesWhatTwoDo() {
        QVERIFY(open("topic=glow").value("blur.difference") == Value());
        COMPARE_NEAR(open("topic=glow blur.separable=false").value("blur.difference"), 0.0, 1e-3);
    }

    void anOwnPictureIsTheScene() {
        Session session = open("topic=glow tone.curve=clip glow.strength=0.5");
        useImage(session, Image({4, 3}, {255, 128, 0, 255}));
        COMPARE_NEAR(session.value("probe.scene"), vec3(1, 0.502F, 0), 1e-3);
        COMPARE_NEAR(session.value("probe.light"), 1.5F * vec3(1, 0.2159F, 0), 1e-3);
        QCOMPARE(numberOf(session, "tone.white"), 0.0);
        session = open("topic=glow tone.curve=clip");
        useImage(session, Image({4, 3}, Pixel(255)));
        QCOMPARE(numberOf(session, "tone.white"), 768.0 * 576);
    }

    void aPictureKeepsItsShapeAndItsClearTexelsGiveNoColour() {
        Image wide({8, 2}, {255, 0, 0, 255});
        wide.at(0, 0) = wide.at(0, 1) = {0, 255, 0, 0};
        const Image square = framed(wide, {4, 4}, {0.5F, 0});
        QVERIFY(square.at(0, 0) == Pixel(255, 0, 0, 128));
        QVERIFY(square.at(3, 0) == Pixel(255, 0, 0, 255));
        QCOMPARE(int{square.at(3, 1).a}, 0);
    }

    void allTheParticlesAreOneDraw() {
        const Session session = open("preset=snow");
        picture(session, "scene", {200, 150});
        const std::vector<gpu::DrawRecord>& draws = stage_.record().at(0).draws;
        QCOMPARE(std::ranges::count(draws, "billboards", &gpu::DrawRecord::mesh), 1);
        QCOMPARE(static_cast<double>(
                     std::ranges::find(draws, "billboards", &gpu::DrawRecord::mesh)->triangles),
                 2 * numberOf(session, "particles.count"));
    }
};

PINHOLE_TEST(EffectsTest, Needs::Fonts)
#include "effects_test.moc"
