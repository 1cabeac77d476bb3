// A link in the story of a pixel opens its lab with that pixel's own numbers.
#include "core/adoption.h"
#include "core/random.h"
#include "inspect/specimens.h"
#include "labs/catalog.h"
#include "session/state_file.h"
#include "tests/support/lab.h"
#include "tests/support/test.h"
#include "ui/labs.h"

using namespace pinhole;
using namespace pinhole::test;
using namespace pinhole::inspect;

namespace {

constexpr ivec2 size(320, 180);
constexpr std::array allStages{stages::depthTest,   stages::culling,  stages::clipping,
                               stages::modelMatrix, stages::vertices, stages::viewport,
                               stages::rasterizer,  stages::texels,   stages::blending};

/// The fragment that won a pixel.
struct Winner {
    Specimen specimen;
    Anatomy anatomy; ///< whose textures are gone
    std::optional<ivec2> texel;

    [[nodiscard]] bool has(const std::string& name) const { return specimen.values.contains(name); }
    [[nodiscard]] double number(const std::string& name) const {
        return specimen.values.at(name).at(0);
    }
};

double numberIn(const Session& session, const std::string& key) {
    return std::get<double>(session.value(key));
}

/// Any of the numbers that a broken shader can leave.
float anyAtAll(Random& random) {
    constexpr float endless = std::numeric_limits<float>::infinity();
    constexpr std::array odd{
        0.0F,  1e-30F, -1e-7F,  3e5F,     -1e9F,
        3e38F, 1.0F,   endless, -endless, std::numeric_limits<float>::quiet_NaN()};
    return odd.at(random.below(odd.size()));
}

/// About one number in `rarity` is odd.
Specimen anySpecimen(Random& random, int rarity) {
    const auto any = [&](float usual = 1) {
        return random.below(rarity) == 0
                   ? anyAtAll(random)
                   : usual * static_cast<float>(random.below(2001) - 1000) / 1000;
    };
    const auto anyPoint = [&](float usual = 1) { return vec3{any(usual), any(usual), any(usual)}; };
    Specimen specimen{.stage = allStages.at(random.below(allStages.size())),
                      .viewport = {random.below(900), random.below(900)},
                      .pixel = {random.below(900), random.below(900)},
                      .camera = {glm::lookAt(anyPoint(9), anyPoint(), anyPoint())},
                      .fov = 60 + any(50),
                      .near = std::abs(any()),
                      .far = std::abs(any(100)),
                      .corners = {anyPoint(3), anyPoint(3), anyPoint(3)},
                      .weights = glm::abs(anyPoint()),
                      .color = {anyPoint(), any()},
                      .behind = {anyPoint(), 1},
                      .uv = {any(), any()}};
    if (random.below(4) == 0) {
        specimen.corners[1] = specimen.corners[2] = specimen.corners[0];
    }
    if (random.below(2) == 0) {
        specimen.texture =
            std::make_shared<Bitmap>(Image(ivec2{random.below(9), 1 + random.below(40)}));
    }
    const auto offer = [&](std::initializer_list<const char*> names, size_t count) {
        for (const char* name : names) {
            if (random.below(4) > 0) {
                Numbers& numbers = specimen.values[name];
                numbers.resize(random.below(9) == 0 ? 2 : count);
                std::ranges::generate(numbers, [&] { return any(2); });
            }
        }
    };
    offer({tags::normal, tags::towardLight, tags::towardEye, tags::surfaceColor, tags::ambientLight,
           "sunLight", "shadowBias", "position", "direction into the cube map"},
          3);
    offer({tags::shininess, tags::litShare, tags::angleOfView, tags::waterDepth,
           tags::glowThreshold, tags::glowStrength, "gloss", "curve", "exposure", "fromBelow",
           "indexRatio", "shoreDepth", "shadowFilterSize"},
          1);
    offer({"worldFromModel"}, 16);
    return specimen;
}

} // namespace

class AdoptTest : public QObject {
    Q_OBJECT

    /// Those of a grid of pixels across the main view.
    const std::vector<Winner>& winnersOf(const std::string& id, const std::string& settings = "") {
        const auto [kept, isNew] = winners_.try_emplace(id + settings);
        if (!isNew) {
            return kept->second;
        }
        const Entry& entry = entryNamed(id);
        Session session = withSettings(labs_.open(id), settings);
        session.advance(30);
        Stage stage(labs_.device(), entry.renderer);
        const ViewSlot& view = mainView(session);
        const Capture capture(labs_.device(), view.field.key, [&](gpu::Hooks hooks) {
            stage.setHooks(std::move(hooks));
            return stage.picture(session.simulation(), view, size, Theme::Light);
        });
        Replay replay(capture);
        for (int y = 27; y < size.y; y += 24) {
            for (int x = 31; x < size.x; x += 62) {
                const Story story = explainPixel(replay, capture.end(), {x, y});
                if (!story.winner) {
                    continue;
                }
                Winner winner{.anatomy = dissect(replay, story, *story.winner)};
                const LookUp* first = nullptr;
                for (const auto& reading : winner.anatomy.readings) {
                    const auto* lookUp = std::get_if<LookUp>(&reading);
                    if (first == nullptr && lookUp != nullptr && !lookUp->texture->drawn) {
                        first = lookUp;
                        winner.texel = lookUp->taps.at(0).texel;
                    }
                }
                winner.specimen = specimenOf(capture, story, *story.winner, winner.anatomy, first);
                kept->second.push_back(std::move(winner));
            }
        }
        return kept->second;
    }

    std::vector<Winner> winnersWith(const std::string& name, const std::string& id,
                                    const std::string& settings = "") {
        std::vector<Winner> found = winnersOf(id, settings);
        std::erase_if(found, [&](const Winner& winner) { return !winner.has(name); });
        return found;
    }

    Session follow(const std::string& lab, Specimen specimen, const std::string& stage = "") {
        specimen.stage = stage;
        Session session = labs_.open(lab);
        session.apply(commandsFor(entryNamed(lab).adopt(specimen)));
        return session;
    }

    Labs labs_;
    std::map<std::string, std::vector<Winner>> winners_;

private slots:
    void everyStageLeadsToOneLab() {
        for (const char* stage : allStages) {
            QCOMPARE(std::ranges::count_if(catalog(),
                                           [&](const Entry& entry) {
                                               return entry.adopt &&
                                                      std::ranges::count(entry.teaches, stage) > 0;
                                           }),
                     1);
        }
    }

    void anySpecimenGivesValidSettings() {
        for (const Entry& entry : catalog()) {
            Random random(3);
            const int trials = !entry.adopt ? 0 : entry.teaches.empty() ? 24 : 150;
            for (int trial = 0; trial < trials; ++trial) {
                const Specimen specimen =
                    trial == 0 ? Specimen() : anySpecimen(random, trial % 2 == 0 ? 4 : 30);
                Session session = labs_.open(entry.id);
                const std::string where = concat(entry.id, ", trial ", trial, ": ");
                QCOMPARE(where +
                             errorFrom([&] { session.apply(commandsFor(entry.adopt(specimen))); }),
                         where + "no error");
                for (const Property& readout : session.schema().readouts()) {
                    QVERIFY2(readout.measured ||
                                 std::ranges::all_of(numbersIn(readout.get()),
                                                     [](double x) { return std::isfinite(x); }),
                             (where + readout.field.key).c_str());
                }
            }
        }
    }

    void thePipelineGetsTheVeryTriangle_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<int>("withOwnCamera");
        QTest::newRow("voxel") << "voxel" << 10;
        QTest::newRow("warp") << "warp" << 10;
        QTest::newRow("space") << "space" << 1;
        QTest::newRow("outpost") << "outpost" << 1;
        QTest::newRow("spheres") << "spheres" << 0; // these pixels all miss the spheres
        QTest::newRow("cannon") << "cannon" << 0; // its lens is shifted, which the lab's cannot be
    }

    void thePipelineGetsTheVeryTriangle() {
        QFETCH(QString, id);
        int inWindow = 0;
        int inClip = 0;
        for (const auto& [specimen, anatomy, texel] : winnersOf(id.toStdString())) {
            if (!anatomy.weights) {
                continue;
            }
            glm::dvec4 clip(0);
            for (int i = 0; i < 3; ++i) {
                clip += (*anatomy.weights)[i] * anatomy.corners[i].clip;
            }
            const Session lab = follow("pipeline", specimen, stages::vertices);
            const Numbers window = std::get<Numbers>(lab.value("point.window"));
            COMPARE_NEAR(dvec2(window[0], window[1]), dvec2(specimen.pixel) + 0.5, 0.05);
            COMPARE_NEAR(lab.value("viewport"), size, 0);
            COMPARE_NEAR(window[2], (clip.z / clip.w + 1) / 2, 2e-5);
            QCOMPARE(numberIn(lab, "clip.kept") + numberIn(lab, "clip.cut"), 1);
            ++inWindow;

            // A sky is moved out to its depth, and a flat shape is drawn without a camera.
            if (specimen.camera.viewFromWorld != mat4(1) && std::abs(clip.z) < 0.9999 * clip.w &&
                numberIn(lab, "scale") < 899) {
                COMPARE_NEAR(window[2], (clip.z / clip.w + 1) / 2, 1e-5);
                COMPARE_NEAR(lab.value("point.clip"), clip, 1e-3 * clip.w);
                ++inClip;
            }
        }
        QVERIFY(inWindow >= 15);
        QFETCH(int, withOwnCamera);
        QVERIFY(inClip >= withOwnCamera);
    }

    void aRolledCameraAndAHugeWorldKeepThePixel() {
        for (const float unit : {1e-3F, 1.0F, 1e4F}) {
            const vec3 eye = unit * vec3(40, 7, -3);
            Specimen specimen{
                .viewport = size,
                .pixel = {100, 50},
                .camera = {glm::lookAt(eye, unit * vec3(30, 6, 0), vec3(0.3F, -1, 0.5F)),
                           glm::perspective(glm::radians(60.0F), 16.0F / 9, unit, 90 * unit)},
                .fov = 60,
                .near = unit,
                .far = 90 * unit};
            // The pixel's centre shows the second corner.
            const Ray ray = specimen.camera.rayThrough({100.5F, size.y - 50.5F}, size);
            specimen.corners = {unit * vec3(30, 5, 1), ray.at(8 * unit), unit * vec3(28, 6, -2)};
            const vec4 clip = specimen.camera.clipFromWorld() * vec4(specimen.corners[1], 1);
            const Session lab = follow("pipeline", specimen, stages::viewport);
            COMPARE_NEAR(lab.value("point.ndc"), vec3(clip) / clip.w, 1e-4);
            QCOMPARE(numberIn(lab, "stage"), 7);
            if (unit <= 1) {
                COMPARE_NEAR(lab.value("point.clip"), clip, 1e-4 * unit);
            }
        }
    }

    void theChosenCellShowsTheTriangleUnlessItIsCulled() {
        int shown = 0;
        for (const Winner& winner : winnersWith("surroundings", "voxel")) {
            const Session lab = follow("pipeline", winner.specimen, stages::rasterizer);
            if (exactText(lab.value("beside")) != "picture") {
                QVERIFY(std::holds_alternative<Numbers>(lab.value("pixel.weights")));
                ++shown;
                Session early = follow("pipeline", winner.specimen, stages::vertices);
                early.set("stage", 10.0);
                QVERIFY(early.value("pixel.weights") == lab.value("pixel.weights"));
            }
            Session culled = follow("pipeline", winner.specimen, stages::culling);
            culled.set("stage", 9.0);
            QCOMPARE(numberIn(culled, "fragments"), 0);
        }
        QVERIFY(shown >= 10);
    }

    void aSavedStateCarriesTheTriangleAndTheTexture() {
        const Scratch scratch;
        const Specimen specimen = winnersWith("texelPlace", "voxel").at(0).specimen;
        for (const char* lab : {"pipeline", "textures"}) {
            const Session session = follow(lab, specimen);
            prepareSave(session, scratch.path("state.pinhole"), {.embedFiles = false})();
            const SavedState saved = loadState(scratch.path("state.pinhole"), labs_.opener());
            QCOMPARE(join(saved.warnings, "\n"), "");
            QCOMPARE(saved.session.hash(), session.hash());
        }
    }

    void theStackIsTheModelMatrix() {
        const mat4 turned = glm::rotate(glm::translate(mat4(1), {4, -2, 9}), 2.9F, {1, 2, -3});
        const mat4 sheared = glm::scale(mat4(1), {1, 3, 1}) * turned;
        for (const mat4& matrix : {mat4(1), turned, glm::scale(turned, {2, -3, 0.5F}), sheared,
                                   glm::scale(turned, {1, 0, 1})}) {
            const Specimen specimen{
                .values = {{"worldFromModel", numbersOf(matrix)}, {"position", {1, -2, 3}}}};
            const Session lab = follow("matrices", specimen, stages::modelMatrix);
            COMPARE_NEAR(lab.value("matrix"), matrix, 1e-5);
            COMPARE_NEAR(lab.value("result"), matrix * vec4(1, -2, 3, 1), 1e-4);
            QCOMPARE(exactText(lab.value("stack")).starts_with("rotate"), matrix == turned);
        }
    }

    void theProbeIsOnTheTexelThatWasRead() {
        const std::vector<Winner> winners = winnersWith("texelPlace", "voxel");
        QVERIFY(winners.size() >= 5);
        for (const auto& [specimen, anatomy, texel] : winners) {
            const Session lab = follow("textures", specimen, stages::texels);
            COMPARE_NEAR(lab.value("uv"), specimen.uv, 1e-4);
            COMPARE_NEAR(lab.value("texel"), *texel, 0);
        }
    }

    void theLightingLabGetsTheSameDirections() {
        for (const char* id : {"voxel", "matrices"}) {
            const std::vector<Winner> winners = winnersWith(tags::normal, id);
            QVERIFY(!winners.empty());
            for (const Winner& winner :
                 std::span(winners).last(std::min<size_t>(winners.size(), 6))) {
                const Session lab = follow("lighting", winner.specimen);
                COMPARE_NEAR(lab.value("n"), winner.specimen.values.at(tags::normal), 0.01);
                COMPARE_NEAR(lab.value("l"), winner.specimen.values.at(tags::towardLight), 1e-4);
                COMPARE_NEAR(lab.value("v"), winner.specimen.values.at(tags::towardEye), 1e-3);
                COMPARE_NEAR(lab.value("n_dot_l"), winner.number("N dot L"), 0.01);
            }
        }
    }

    /// The map's own depth is found by bisection, and must give the sampler's answer.
    void theTwoDepthsExplainTheShadow() {
        for (const char* id : {"voxel", "shadows"}) {
            const std::vector<Winner> winners = winnersWith("depth in the shadow map", id);
            QVERIFY(winners.size() >= 5);
            for (const Winner& winner : winners) {
                const double share = winner.number(tags::litShare);
                const double behind = winner.number("depth from the light") -
                                      winner.number("depth in the shadow map");
                QVERIFY(behind > 0 ? share < 1 : share > 0);
                // Its questions stay out of the story, which has the shader's one.
                QCOMPARE(std::ranges::count_if(winner.anatomy.readings,
                                               [](const auto& reading) {
                                                   const auto* read = std::get_if<LookUp>(&reading);
                                                   return read && read->sampler == "shadowAtlas";
                                               }),
                         1);
            }
        }
    }

    void theShadowLabGetsTheSlantAndTheBias() {
        for (const int degrees : {20, 55, 80, 130}) {
            for (const double share : {0.0, 1.0}) {
                const Specimen specimen{
                    .values = {{tags::normal, {0, 0, 1}},
                               {tags::towardLight, {sinDegrees(degrees), 0, cosDegrees(degrees)}},
                               {tags::litShare, {share}},
                               {"shadowBias", {0.01, 0.3, 1.5}}}};
                const Session lab = follow("shadows", specimen);
                COMPARE_NEAR(lab.value("probe.angle"), degrees, 1);
                COMPARE_NEAR(lab.value("bias.normal"), 1.5, 0);
                QCOMPARE(exactText(lab.value("probe.verdict")), degrees > 90 ? "unlit"
                                                                : share > 0  ? "lit"
                                                                             : "shadow");
            }
        }
    }

    void theLakeIsSeenAtTheSameAngle() {
        const std::vector<Winner> winners = winnersWith("Fresnel share", "water");
        QVERIFY(winners.size() >= 5);
        for (const Winner& winner : winners) {
            const Session lab = follow("water", winner.specimen);
            const double angle = winner.number(tags::angleOfView);
            COMPARE_NEAR(lab.value("probe.angle"), angle, 0.11);
            COMPARE_NEAR(lab.value("probe.fresnel"), winner.number("Fresnel share"), 0.01);
            COMPARE_NEAR(lab.value("probe.depth"),
                         std::clamp(winner.number(tags::waterDepth), 0.08, 2.5), 0.15);
        }
        const Session diving = follow(
            "water",
            {.values = {{tags::angleOfView, {30}}, {"fromBelow", {1}}, {"indexRatio", {0.75}}}});
        COMPARE_NEAR(diving.value("probe.angle"), 30, 0.01);
        COMPARE_NEAR(diving.value("index"), 4.0 / 3, 1e-6);
    }

    void theFirstDiscIsBlendedAsThePixelWas() {
        const Specimen specimen{.color = {1, 1, 1, 0.25F}, .behind = {0.2F, 0.4F, 0.6F, 1}};
        const auto blended = [&](bool additive) {
            Specimen each = specimen;
            each.additive = additive;
            return std::get<Numbers>(
                follow("effects", each, stages::blending).value("pixel.color"));
        };
        // The two differ by what alpha takes from the backdrop.
        COMPARE_NEAR(blended(true)[0] - blended(false)[0], 0.25 * 0.4, 1e-5);

        const Session glow = follow("effects", {.values = {{tags::glowThreshold, {0.75}}}});
        QCOMPARE(exactText(glow.value("topic")), "glow");
        QCOMPARE(numberIn(glow, "glow.stage"), 1);
        QCOMPARE(numberIn(glow, "glow.threshold"), 0.75);
    }

    void keptPassesAreDrawnAgainForTheInspector() {
        for (const auto& [id, settings, view, pass] :
             {std::array{"pipeline", "", "picture", "camera"},
              std::array{"effects", "topic=glow", "image", "scene"}}) {
            const Session session = withSettings(labs_.open(id), settings);
            Stage stage(labs_.device(), entryNamed(id).renderer);
            const auto draw = [&] {
                return stage.picture(session.simulation(), session.schema().viewNamed(view), size,
                                     Theme::Light);
            };
            const Image plain = draw();
            const Capture capture(labs_.device(), view, [&](gpu::Hooks hooks) {
                stage.setHooks(std::move(hooks));
                return draw();
            });
            QCOMPARE(capture.passes().front().name, pass);
            QVERIFY(capture.picture() == plain);
        }
    }
};

PINHOLE_TEST(AdoptTest, Needs::Fonts)
#include "adopt_test.moc"
