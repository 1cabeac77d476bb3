// The lab's numbers against geometry, and the GPU's pixels against its numbers.
#include "course/playback.h"
#include "geometry/shapes.h"
#include "geometry/solid.h"
#include "labs/water/graphs.h"
#include "labs/water/lake.h"
#include "labs/water/painter.h"
#include "render/stage.h"
#include "tests/support/lab.h"
#include "tests/support/test.h"
#include "ui/labs.h"

using namespace pinhole;
using namespace pinhole::test;
using namespace pinhole::water;

namespace {

constexpr ivec2 viewSize{480, 320};
constexpr float aspect = 1.5F;

const WaterLab& labOf(const Session& session) {
    return dynamic_cast<const WaterLab&>(session.simulation());
}

void point(Session& session, Pointer::Event event, vec2 position, std::string_view view = "scene") {
    session.apply(commandsFor(session.simulation().pointAt(
        {.event = event, .view = view, .position = position, .size = viewSize})));
}

/// From 0 to 255, with `pixel` counted from the top left.
vec3 colorAt(const Image& image, ivec2 pixel) {
    return {image.at(pixel.x, image.size.y - 1 - pixel.y)};
}

/// Bilinear, as the shader reads a texture, and then decoded.
vec3 lightAt(const Image& image, vec2 position) {
    const vec2 texel = glm::clamp(position - 0.5F, vec2(0), vec2(image.size) - 1.001F);
    const ivec2 corner(texel);
    const vec2 share = glm::fract(texel);
    const auto row = [&](int y) {
        return glm::mix(colorAt(image, {corner.x, y}), colorAt(image, {corner.x + 1, y}), share.x);
    };
    return linearFromSrgb(glm::mix(row(corner.y), row(corner.y + 1), share.y) / 255.0F);
}

/// The middle of the ball's orange, in the rows from `top` down.
std::optional<vec2> orangeIn(const Image& image, int top) {
    vec2 sum(0);
    float count = 0;
    for (int y = top; y < viewSize.y; ++y) {
        for (int x = 0; x < viewSize.x; ++x) {
            const vec3 color = colorAt(image, {x, y});
            if (color.b < 0.25F * color.r && color.g > 0.5F * color.r &&
                color.g < 0.75F * color.r) {
                sum += vec2(x, y) + 0.5F;
                ++count;
            }
        }
    }
    return count > 30 ? std::optional(sum / count) : std::nullopt;
}

/// The share of the pixels that differ plainly.
double changedShare(const Image& a, const Image& b) {
    int changed = 0;
    for (size_t i = 0; i < a.pixels.size(); ++i) {
        changed += glm::distance(vec3(a.pixels[i]), vec3(b.pixels[i])) > 12 ? 1 : 0;
    }
    return changed / static_cast<double>(a.pixels.size());
}

} // namespace

class WaterTest : public QObject {
    Q_OBJECT

    Session with(const std::string& settings) {
        return withSettings(labs_.open("water"), "annotations=false " + settings);
    }

    gpu::Target painted(const Camera& camera, const std::function<void(View&)>& paint) {
        return paintedView(device_, toolbox_, viewSize, camera, paint);
    }

    Image picture(const Session& session, const std::string& key = "scene") {
        const std::unique_ptr<Renderer> renderer = entryNamed("water").renderer();
        return painted(labOf(session).camera(aspect),
                       [&](View& view) {
                           view.key = key;
                           renderer->draw(session.simulation(), view);
                       })
            .read();
    }

    Labs labs_;
    gpu::Device& device_ = labs_.device();
    Toolbox toolbox_{device_};

private slots:
    void theProbeGivesTheAngleWeightAndDepthOfAWorkedExample() {
        // The eye is at (0, 3, 4), and the probe 3√3 from its foot: 60° from the normal.
        const Session session = with("stage=fresnel eye.target=0,3,0 eye.pitch=0 eye.distance=4 "
                                     "probe=5.196152,4 level=0");
        COMPARE_NEAR(session.value("eye.position"), vec3(0, 3, 4), 1e-5);
        COMPARE_NEAR(session.value("eye.mirrored"), vec3(0, -3, 4), 1e-5);
        COMPARE_NEAR(session.value("probe.angle"), 60.0, 1e-3);
        COMPARE_NEAR(session.value("probe.fresnel"), 0.05099, 1e-4);
        COMPARE_NEAR(session.value("probe.exact"), 0.0597, 1e-4);
        COMPARE_NEAR(session.value("probe.depth"), -groundHeight({5.196F, 4}), 0.06);
        QVERIFY(!labOf(with("probe=0,14")).readouts.angle);
    }

    void theProbeFollowsTheCursorUntilItIsPinned() {
        using enum Pointer::Event;
        Session session = with("stage=fresnel");
        const auto pixelOf = [&](vec3 place) {
            return labOf(session).camera(aspect).project(place, viewSize).value();
        };
        const std::string hash = session.hash();
        point(session, Hover, pixelOf({-1, 0, 2}));
        COMPARE_NEAR(session.value("probe.position"), vec3(-1, 0, 2), 1e-3);
        QCOMPARE(session.hash(), hash);
        point(session, Click, pixelOf({2, 0, 4}));
        point(session, Hover, pixelOf({-1, 0, 2}));
        COMPARE_NEAR(session.value("probe.position"), vec3(2, 0, 4), 1e-3);

        // The model hides the water behind it.
        point(session, Click, pixelOf(labOf(session).modelPosition + 0.3F * yAxis));
        QVERIFY(!labOf(session).pinned);
    }

    void pointingAtTheCurveMovesTheEyeToThatAngle() {
        Session session = with("stage=fresnel");
        for (const float degrees : {20.0F, 55.0F, 84.0F}) {
            point(session, Pointer::Event::Press, fresnelAxes(viewSize).toScreen({degrees, 0.5F}),
                  "fresnel");
            COMPARE_NEAR(session.value("probe.angle"), degrees, 0.2);
        }
    }

    void anEquationWithoutANormalIsRefused() {
        Session session = with("clip=custom clip.normal=0,2,0 clip.offset=-1");
        COMPARE_NEAR(session.value("clip.plane"), vec4(0, 1, 0, -0.5), 1e-6);
        VERIFY_CONTAINS(errorFrom([&] { session.set("clip.normal", std::string("0,0,0")); }),
                        "clip.normal gives no plane");
    }

    void aCrestComesToAPointBeforeItLoops() {
        // k A = 1 at A = 4 / 2π = 0.637.
        const auto says = [&](const std::string& amplitude, std::string_view words) {
            const Session session = with("stage=waves waves.count=1 waves.amplitude=" + amplitude);
            return labOf(session).notes().at(1).text.find(words) != std::string::npos;
        };
        QVERIFY(!says("0.6", "point") && !says("0.6", "loops"));
        QVERIFY(says("0.63", "point") && says("0.64", "point") && !says("0.64", "loops"));
        QVERIFY(says("0.66", "loops") && !says("0.66", "point"));
    }

    void theBallHasAnImageOnlyWhereThePictureShowsOne() {
        for (const auto& [clip, shown] : {std::pair{"clip=level", true},
                                          {"clip=off", false},
                                          {"clip=custom clip.offset=-0.5", true},
                                          {"clip=custom clip.offset=-1.6", false},
                                          {"clip=custom clip.offset=9", false}}) {
            const Session session = with(std::string("stage=reflection eye.pitch=13 ") + clip);
            const WaterLab& lab = labOf(session);
            const vec2 pixel = lab.camera(aspect).project(lab.readouts.ballImage, viewSize).value();
            const vec3 color = colorAt(picture(session), ivec2(pixel));
            QVERIFY2(lab.mirrorsBall() == shown, clip);
            QVERIFY2((color.r > 150 && color.b < 0.25F * color.r) == shown, clip);
        }
    }

    void theCorkComesBackAfterEachPeriod() {
        // λ = g T² / 2π for a period of two seconds.
        Session session = with("stage=waves waves.count=1 waves.amplitude=0.4 cork=1,2 "
                               "waves.length=6.245240");
        const vec3 start = labOf(session).readouts.cork;
        session.advance(ticksPerSecond);
        COMPARE_NEAR(glm::distance(labOf(session).readouts.cork, start), 0.8, 1e-4);
        session.advance(Tick{19} * ticksPerSecond);
        COMPARE_NEAR(session.value("cork.position"), start, 1e-4);
    }

    void theBallIsReflectedWhereGeometrySaysItMustBe() {
        for (const std::string settings :
             {"level=0", "level=0.4 ball=2,1.3,2 eye.pitch=20",
              "level=-0.3 ball=-2,0.7,0.5 eye.yaw=-35", "reflection.scale=0.5"}) {
            const Session session = with("stage=reflection " + settings);
            const WaterLab& lab = labOf(session);
            const Camera camera = lab.camera(aspect);
            const vec3 image(lab.ball.x, 2 * lab.level - lab.ball.y, lab.ball.z);
            const vec2 waterline = camera.project((lab.ball + image) / 2.0F, viewSize).value();
            const std::optional<vec2> found =
                orangeIn(picture(session), static_cast<int>(waterline.y));
            QVERIFY2(found, settings.c_str());
            COMPARE_NEAR(*found, camera.project(image, viewSize).value(), 1);
            COMPARE_NEAR(*found, camera.project(*lab.readouts.ballBounce, viewSize).value(), 1);
        }
    }

    void theClipPlaneSendsTheBallToOneTextureOnly() {
        for (const float height : {0.7F, -0.5F}) {
            const Session session = with(concat("stage=reflection ball=-1.6,", height, ",2"));
            COMPARE_NEAR(session.value("ball.clip_distance"), height, 1e-6);
            QCOMPARE(orangeIn(picture(session, "reflection"), 0).has_value(), height > 0);
            QCOMPARE(orangeIn(picture(session, "refraction"), 0).has_value(), height < 0);
        }
        QVERIFY(!orangeIn(picture(with("stage=reflection clip=off")), viewSize.y * 6 / 10));
        QVERIFY(orangeIn(picture(with("stage=reflection")), viewSize.y * 6 / 10));
    }

    void waterDrawnFirstLeavesAHole() {
        const ivec2 pixel(300, 250);
        const auto seen = [&](const std::string& settings) {
            return colorAt(picture(with("stage=blending " + settings)), pixel);
        };
        const vec3 bed = seen("opacity=0");
        const vec3 blue = seen("opacity=1");
        const vec3 clear = 255.0F * vec3(clearMagenta);
        QVERIFY(glm::distance(bed, clear) > 60 && glm::distance(bed, blue) > 60);
        COMPARE_NEAR(seen("opacity=0.4"), glm::mix(bed, blue, 0.4F), 1.5);
        COMPARE_NEAR(seen("opacity=0.4 draw_order=water_first"), glm::mix(clear, blue, 0.4F), 1.5);
        COMPARE_NEAR(seen("opacity=0.4 draw_order=water_first depth_write=false"), bed, 0);
    }

    void theRefractionAloneIsInvisible() {
        // Each keeps the ball out of sight.
        const double changed = changedShare(picture(with("stage=refraction ball=0,-12,0")),
                                            picture(with("stage=blending opacity=0")));
        QVERIFY2(changed < 0.002, concat(changed).c_str());
    }

    void theWrongWindingShowsTheBackOfTheBall() {
        // The sun is behind the ball, and nearly level with it.
        const Session right = with("stage=reflection sun.elevation=2 sun.azimuth=-15");
        const Camera mirrored = labOf(right).reflectionView(labOf(right).camera(aspect)).camera;
        const ivec2 pixel(mirrored.project(labOf(right).ball, viewSize).value());
        const Image flipped = picture(right, "reflection");
        const Image unflipped =
            picture(with("stage=reflection sun.elevation=2 sun.azimuth=-15 flip_winding=false"),
                    "reflection");
        QVERIFY(colorAt(unflipped, pixel).r > colorAt(flipped, pixel).r + 20);
        QVERIFY(changedShare(flipped, unflipped) > 0.05);
    }

    void onlyASolidModelHasItsBackFacesCulled() {
        Mesh box = cube();
        QVERIFY(isSolid(box));
        std::ranges::reverse(box.indices);
        QVERIFY(!isSolid(box));
        std::ranges::reverse(box.indices);
        box.indices.resize(box.indices.size() - 3);
        QVERIFY(!isSolid(box));
        QVERIFY(!isSolid({.topology = Topology::Points, .positions = {xAxis}}));
        QVERIFY(labOf(with("")).modelIsSolid);
    }

    void eachPixelIsWhatTheProbeSays_data() {
        QTest::addColumn<QString>("settings");
        QTest::newRow("mixing") << "stage=mixing mix=0.3 tint.share=0.6";
        QTest::newRow("Schlick") << "stage=fresnel";
        QTest::newRow("exact") << "stage=fresnel fresnel=exact index=1.8 level=0.3";
        // Large tiles, so that the maps are read at full size.
        QTest::newRow("ripples")
            << "stage=ripples ripples.size=20 ripples.strength=0.08 eye.pitch=45";
        QTest::newRow("glints") << "stage=glints ripples.size=20 eye.pitch=45 sun.elevation=45 "
                                   "glints.shininess=60 glints.strength=0.5";
        QTest::newRow("depth") << "ripples.strength=0 bumpiness=0 shore.depth=1 eye.pitch=25";
        QTest::newRow("stored depths") << "ripples.strength=0 bumpiness=0 linear_depth=false";
        QTest::newRow("from below") << "ripples.strength=0 bumpiness=0 murk=0.4 eye.pitch=-35 "
                                       "eye.distance=3 eye.target=2,0.3,1";
    }

    void eachPixelIsWhatTheProbeSays() {
        QFETCH(QString, settings);
        Session session = with(settings.toStdString());
        session.advance(40);
        const Image scene = picture(session);
        const Image reflection = picture(session, "reflection");
        const Image refraction = picture(session, "refraction");
        const vec3 sunLight(0.95F, 0.84F, 0.66F);
        std::vector<float> errors;
        for (int y = 2; y < viewSize.y; y += 7) {
            for (int x = 2; x < viewSize.x; x += 7) {
                const vec2 center = vec2(x, y) + 0.5F;
                point(session, Pointer::Event::Hover, center);
                const WaterLab& lab = labOf(session);
                if (!lab.hovering || !lab.probe) {
                    continue;
                }
                const Readouts& out = lab.readouts;
                const vec2 read = center + *out.offset * vec2(viewSize.y, -viewSize.y);
                const vec3 through = glm::mix(linearFromSrgb(lab.look.tint),
                                              lightAt(refraction, read), *out.transmittance);
                const vec3 light =
                    glm::mix(through, lightAt(reflection, read), *out.shore * *out.fresnel) +
                    *out.shore * *out.glint * sunLight;
                const vec3 error = glm::abs(255.0F * srgbFromLinear(glm::min(light, 1.0F)) -
                                            colorAt(scene, {x, y}));
                errors.push_back(std::max({error.r, error.g, error.b}));
            }
        }
        // The rest lie on outlines, where a ray and the rasteriser may meet different things.
        QVERIFY(errors.size() > 800);
        std::ranges::sort(errors);
        const float most = errors[errors.size() * 98 / 100];
        QVERIFY2(most <= 2, concat(most, " out of 255").c_str());
    }

    /// As a game would draw it: its own mesh, a million metres from the origin.
    void theGpuMovesTheWaterAsTheCpuDoes() {
        const std::array waves{Wave{.length = 5, .amplitude = 0.4F},
                               Wave{.direction = {0.6F, 0.8F}, .length = 3, .amplitude = 0.1F}};
        const WaterScene scene{.camera = OrbitCamera{.pitch = 60, .distance = 12}.camera(aspect),
                               .level = 0.5F,
                               .waves = waves,
                               .seconds = 1234.5,
                               .origin = {1e6, -1e6}};
        const gpu::Mesh grid =
            uploadMesh("grid", surfaceStrip({120, 120}, [](vec2 uv) {
                           return SurfacePoint{{8 * uv.x - 4, 0, 4 - 8 * uv.y}, yAxis};
                       }));
        const WaterSurface surface;
        WaterTextures textures;
        const std::vector<float> depths =
            painted(scene.camera, [&](View& view) {
                const auto nothing = [](gpu::Pass&, const mirror::HalfView&) {};
                textures.drawReflection(view, {}, 0.5F, Color(1), nothing);
                textures.drawRefraction(view, {}, 0.5F, Color(1), nothing);
                gpu::Pass pass = view.clearedPass("water");
                surface.draw(view, pass, grid, glm::translate(mat4(1), 0.5F * yAxis), textures,
                             scene);
            }).readDepths();
        const mat4 worldFromClip = glm::inverse(scene.camera.clipFromWorld());
        for (int x = -4; x <= 4; ++x) {
            for (int z = -3; z <= 3; ++z) {
                const vec2 rest = 0.6F * vec2(x, z);
                const vec3 expected =
                    vec3(rest.x, scene.level, rest.y) +
                    waveAt(waves, scene.origin + dvec2(rest), scene.seconds).displacement;
                const vec2 ndc = scene.camera.project(expected, viewSize).value() / vec2(viewSize) *
                                     vec2(2, -2) +
                                 vec2(-1, 1);
                const ivec2 pixel((ndc + 1.0F) / 2.0F * vec2(viewSize));
                const vec4 drawn =
                    worldFromClip * vec4(ndc, 2 * depths.at(pixel.y * viewSize.x + pixel.x) - 1, 1);
                COMPARE_NEAR(vec3(drawn) / drawn.w, expected, 0.04);
            }
        }
    }

    void theLessonsHalfGreenBandIsEasyToClick() {
        const Lesson lesson = Labs::lessonOf(entryNamed("water"));
        const Step& step = lesson.steps.at(10);
        Session session = stepState(lesson, step, true, labs_.open("water"));
        // Straight up from the near sand, which is where a student looks first.
        int rowsThatPass = 0;
        for (int y = viewSize.y - 1; y > viewSize.y / 2; --y) {
            point(session, Pointer::Event::Click, {200, y});
            rowsThatPass += isDone(*step.task, session.schema()) ? 1 : 0;
        }
        QVERIFY2(rowsThatPass >= 4 && rowsThatPass <= 40, concat(rowsThatPass).c_str());
    }

    void overASteepBankThePathEndsFarDeeperThanTheProbe() {
        const Session session =
            with("stage=depth eye.pitch=24 eye.yaw=-24 eye.target=-1.5,0,1 probe=-4.4,2.2");
        const Readouts& out = labOf(session).readouts;
        const double sine = glm::normalize(out.eye - *out.position).y;
        COMPARE_NEAR(session.value("probe.end_depth"), *out.path * sine, 1e-4);
        COMPARE_NEAR(session.value("probe.green"), std::exp(-0.33 * *out.path), 1e-5);
        QVERIFY(*out.endDepth > *out.depth + 1);
    }
};

PINHOLE_TEST(WaterTest, Needs::Fonts)
#include "water_test.moc"
