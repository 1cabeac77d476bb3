// The lab on terrain: its files, its numbers, and its pictures against geometry.
#include "assets/images.h"
#include "core/digits.h"
#include "core/files.h"
#include "core/gizmo.h"
#include "geometry/ground_maps.h"
#include "labs/terrain/grey_png.h"
#include "labs/terrain/panels.h"
#include "labs/terrain/terrain.h"
#include "render/shadow_map.h"
#include "render/stage.h"
#include "render/terrain_painter.h"
#include "render/tree_painter.h"
#include "tests/support/lab.h"
#include "tests/support/test.h"
#include "ui/labs.h"

#include <QImage>

using namespace pinhole;
using namespace pinhole::test;
using terrain::TerrainLab;

namespace {

const TerrainLab& labOf(const Session& session) {
    return dynamic_cast<const TerrainLab&>(session.simulation());
}

double numberOf(const Session& session, const std::string& key) {
    return std::get<double>(session.value(key));
}

/// Sunlight alone, so that a grey ground shows its own colour or black.
const Lighting sunOnly{.towardSun = yAxis, .sun = vec3(1), .sky = vec3(0)};

constexpr Pixel magenta{255, 0, 255, 255};

} // namespace

class TerrainTest : public QObject {
    Q_OBJECT

    Session open(const std::string& settings = "") {
        return withSettings(labs_.open("terrain"), settings);
    }

    std::shared_ptr<const HeightMap> read(const std::string& path) {
        return std::dynamic_pointer_cast<const HeightMap>(
            labs_.assets().load({HeightMap::kind, path}));
    }

    std::string saved(const QImage& image, const std::string& name) {
        image.save(QString::fromStdString(scratch_.path(name)), nullptr,
                   name.ends_with("jpg") ? 100 : -1);
        return scratch_.path(name);
    }

    Image picture(const Session& session, const std::string& view, ivec2 size) {
        return Stage(labs_.device(), entryNamed("terrain").renderer)
            .picture(session.simulation(), session.schema().viewNamed(view), size, Theme::Light);
    }

    Image painted(const Camera& camera, const std::function<void(View&, gpu::Pass&)>& paint,
                  const std::function<void(View&)>& before = {}) {
        Toolbox toolbox(labs_.device());
        return paintedView(labs_.device(), toolbox, ivec2(200), camera,
                           [&](View& view) {
                               if (before) {
                                   before(view);
                               }
                               gpu::Pass pass = view.frame.pass(
                                   {.name = "test", .target = view.target, .clear = rgb(0xFF00FF)});
                               paint(view, pass);
                           })
            .read();
    }

    static Pixel pixelAt(const Image& image, const Camera& camera, vec3 point) {
        const ivec2 pixel(camera.project(point, vec2(image.size)).value());
        return image.at(pixel.x, image.size.y - 1 - pixel.y);
    }

    Labs labs_;
    Scratch scratch_;

private slots:
    void sixteenBitsStaySixteenBits() {
        for (const QImage::Format format :
             {QImage::Format_Grayscale16, QImage::Format_RGBX64, QImage::Format_RGBA64}) {
            QImage image(7, 3, format);
            for (int i = 0; i < 21; ++i) {
                const auto level = static_cast<uint16_t>(30'001 + i);
                if (format == QImage::Format_Grayscale16) {
                    reinterpret_cast<uint16_t*>(image.scanLine(i / 7))[i % 7] = level;
                } else {
                    reinterpret_cast<QRgba64*>(image.scanLine(i / 7))[i % 7] =
                        qRgba64(level, level, level, format == QImage::Format_RGBA64 ? 900 : 65535);
                }
            }
            const auto map = read(saved(image, "deep.png"));
            QVERIFY(map->size == ivec2(7, 3) && map->bits == 16 && map->warnings.empty());
            for (int i = 0; i < 21; ++i) {
                QCOMPARE(map->levels[i], 30'001 + i);
            }
        }
    }

    void everyKindOfEightBitFileGivesTheSameHeights() {
        QImage grey(32, 16, QImage::Format_Grayscale8);
        for (int i = 0; i < 32 * 16; ++i) {
            grey.scanLine(i / 32)[i % 32] = 6 * (i % 32) + 4 * (i / 32);
        }
        for (const QImage::Format format :
             {QImage::Format_Grayscale8, QImage::Format_Indexed8, QImage::Format_RGB32}) {
            for (const std::string name : {"a.png", "a.bmp", "a.jpg"}) {
                const auto map = read(saved(grey.convertToFormat(format), name));
                QVERIFY(map->size == ivec2(32, 16) && map->bits == 8 && map->warnings.empty());
                for (int i = 0; i < 32 * 16; ++i) {
                    COMPARE_NEAR(map->levels[i] / 257.0, 6 * (i % 32) + 4 * (i / 32),
                                 name == "a.jpg" ? 1 : 0);
                }
            }
        }
    }

    void oddShapesAreTaken() {
        QImage dot(1, 1, QImage::Format_RGB32);
        dot.fill(Qt::green);
        const auto small = read(saved(dot, "dot.png"));
        QVERIFY(small->size == ivec2(2));
        COMPARE_NEAR(small->levels[3] / 65535.0, 0.7152, 1e-4);
        VERIFY_CONTAINS(small->warnings.at(0), "in colour");

        QImage ribbon(8194, 4, QImage::Format_Grayscale16);
        for (int i = 0; i < 4 * 8194; ++i) {
            reinterpret_cast<uint16_t*>(ribbon.scanLine(i / 8194))[i % 8194] = 2 * (i % 8194);
        }
        const auto large = read(saved(ribbon, "ribbon.png"));
        QVERIFY(large->size == ivec2(4097, 2));
        QCOMPARE(large->at({1000, 1}), 4001);
        VERIFY_CONTAINS(large->warnings.at(0), "averaged down to 4097×2");
    }

    void badFilesAndNamesAreRefused() {
        QImage image(64, 64, QImage::Format_RGB32);
        for (int i = 0; i < 64 * 64; ++i) {
            image.setPixel(i % 64, i / 64, 0x010101 * (i * i % 251));
        }
        for (const std::string name : {"cut.png", "cut.bmp", "cut.jpg"}) {
            const std::string bytes = readFile(saved(image, name), mebibyte);
            const std::string path = scratch_.write(name, bytes.substr(0, bytes.size() * 2 / 3));
            VERIFY_CONTAINS(errorFrom([&] { read(path); }), name + ": ");
        }
        VERIFY_CONTAINS(errorFrom([&] { read(scratch_.write("text.png", "hills")); }),
                        "not a readable image");
        for (const std::string name : {"fractal:", "fractal:1", "fractal:4098", "fractal:9.5",
                                       "fractal:9:x", "fractal:9:1:1"}) {
            VERIFY_CONTAINS(errorFrom([&] { read(name); }), "a side from 2 to 4097");
        }
    }

    void aMapSurvivesExportAndASavedState() {
        const Session session = open("heightmap=fractal:40:7 paint=0.5,0.5,0.2,0.1");
        const HeightMap& map = *labOf(session).land.field.map;
        const std::string path = scratch_.write("out.png", terrain::greyPng(map));
        QVERIFY(read(path)->levels == map.levels);

        Session own = open();
        own.set("heightmap", path);
        prepareSave(own, scratch_.path("own.pinhole"))();
        QFile::remove(QString::fromStdString(path));
        const SavedState state = loadState(scratch_.path("own.pinhole"), labs_.opener());
        QVERIFY(labOf(state.session).land.field.map->levels == map.levels);

        std::string bytes = labs_.assets().pack(HeightMap::kind, map);
        const auto unpack = [&] { std::ignore = labs_.assets().unpack(HeightMap::kind, bytes); };
        bytes[0] = 2;
        VERIFY_CONTAINS(errorFrom(unpack), "newer Pinhole");
        bytes[0] = 1;
        bytes.pop_back();
        VERIFY_CONTAINS(errorFrom(unpack), "damaged");
    }

    void theReadoutsMatchAWorkedExample() {
        Session session = open("topic=height extent=4 relief=255 walker.position=-1,0 "
                               "walker.lookup=bilinear probe=2,-2");
        QImage image(2, 2, QImage::Format_Grayscale8);
        std::ranges::copy(std::array{0, 10}, image.scanLine(0));
        std::ranges::copy(std::array{20, 70}, image.scanLine(1));
        session.set("heightmap", saved(image, "four.png"));
        COMPARE_NEAR(session.value("height.samples"), vec4(0, 10, 20, 70), 1e-3);
        COMPARE_NEAR(session.value("height.weights"), vec4(0.375, 0.125, 0.375, 0.125), 1e-6);
        COMPARE_NEAR(session.value("walker.height"), 17.5 + 0.9, 1e-3);
        COMPARE_NEAR(session.value("walker.gap"), 5, 1e-3);
        COMPARE_NEAR(session.value("probe.vertex"), vec3(2, 10, -2), 1e-3);
        COMPARE_NEAR(session.value("probe.grey"), 10, 0);
        COMPARE_NEAR(session.value("map.step"), 1, 1e-6);
    }

    void aDragPaintsUnderTheCursor() {
        Session session = open("heightmap=flat");
        const vec2 size(500, 400);
        const GraphAxes panel = terrain::mapPanel(size, vec2(1), false);
        for (const auto& [event, x] :
             {std::pair(Pointer::Event::Press, 0.25F), std::pair(Pointer::Event::Drag, 0.75F)}) {
            session.apply(
                commandsFor(session.simulation().pointAt({.event = event,
                                                          .view = "map",
                                                          .position = panel.pixelOf({x, 0.25F}),
                                                          .size = size})));
        }
        const HeightField& field = labOf(session).land.field;
        QVERIFY(field.height({0, -50}) > 18);
        COMPARE_NEAR(field.height({20, -50}), field.height({0, -50}), 0.1);
        COMPARE_NEAR(field.height({0, -30}), 10, 0.01);
        session.act("paint.clear");
        COMPARE_NEAR(session.value("map.highest"), 10, 0.01);
        session.set("paint", "0.5,0.5,0.3,1");
        session.act("generate");
        QVERIFY(labOf(session).land.dabs.empty());
        QVERIFY(numberOf(session, "map.highest") > 30);
    }

    void cracksAndPopsAreMeasuredAndCured() {
        const std::string scene = "topic=lod heightmap=mountains lod.tolerance=30 walker.lift=14 ";
        const Session broken = open(scene + "lod.stitch=false lod.morph=false");
        for (const std::string key : {"lod.crack", "lod.pop"}) {
            QVERIFY2(numberOf(broken, key) > 5 && numberOf(broken, key) <= 60, key.c_str());
        }
        const Session cured = open(scene);
        QCOMPARE(numberOf(cured, "lod.crack"), 0.0);
        QVERIFY(numberOf(cured, "lod.pop") < 0.05);
        QCOMPARE(numberOf(cured, "lod.triangles"), numberOf(broken, "lod.triangles"));
    }

    void aLargerMapCostsFewMoreTriangles() {
        const auto triangles = [&](const std::string& side) {
            return numberOf(open("topic=lod heightmap=fractal:" + side), "lod.triangles");
        };
        QVERIFY(triangles("1025") < 1.5 * triangles("257"));
    }

    void steppingCollapsesOneEdgeAtATime() {
        Session session = open("topic=collapse collapse.budget=301");
        const double steps = numberOf(session, "collapse.steps");
        session.act("collapse.next");
        QCOMPARE(numberOf(session, "collapse.steps"), steps + 1);
        session.act("collapse.back");
        session.act("collapse.back");
        QCOMPARE(numberOf(session, "collapse.steps"), steps - 1);
    }

    void aDraggedTreeFollowsTheRideAndGoesAwayUpwards() {
        const Camera camera = terrain::Wood::camera(1);
        const vec2 size(500);
        const auto handleAt = [&](const std::string& distance) {
            const Session session = open("topic=trees tree.distance=" + distance);
            return session.simulation().handles("wood").at(0);
        };
        const Handle tree = handleAt("40");
        const vec2 foot = camera.project(tree.position, size).value();
        const auto distanceAfter = [&](vec2 pointer) {
            const vec3 position = dragged(tree, foot, pointer, camera, size).value();
            return std::get<double>(tree.moveTo(position).at(0).value);
        };
        for (const int distance : {20, 60, 150}) {
            const vec3 there = handleAt(concat(distance)).position;
            COMPARE_NEAR(distanceAfter(camera.project(there, size).value()), distance, 0.11);
        }
        QVERIFY(distanceAfter(foot - vec2(0, 40)) > 80);
        QVERIFY(distanceAfter(foot + vec2(0, 40)) < 30);
    }

    void theLessonQuotesTheCountBeforeItsReveal() {
        const Lesson lesson = Labs::lessonOf(entryNamed("terrain"));
        const Step& step = lesson.steps.at(6);
        const double before = numberOf(stepState(lesson, step, false, open()), "lod.triangles");
        VERIFY_CONTAINS(step.prediction->explanation.markdown, withCommas(std::lround(before)));
    }

    void theSkyShowsOnlyThroughUnstitchedGround() {
        const Session session = open("heightmap=mountains");
        const terrain::Land& land = labOf(session).land;
        const Camera camera =
            OrbitCamera{.target = {0, 15, 0}, .pitch = 55, .distance = 90}.camera(1);
        const auto holes = [&](bool stitch) {
            LodView lodView = LodView::of(camera, 200, 9);
            lodView.stitch = stitch;
            const Image image = painted(camera, [&](View& view, gpu::Pass& pass) {
                TerrainPainter painter;
                painter.setColorMap(view.device, Image(ivec2(1)));
                painter.draw(view, pass, land.field, land.lod().select(land.field, lodView),
                             {.half = {camera}});
            });
            return std::ranges::count(image.pixels, magenta);
        };
        QVERIFY(holes(false) > 10);
        QCOMPARE(holes(true), 0);
    }

    void theGroundTakesItsColoursClipPlaneAndShadows() {
        const Session session = open("heightmap=flat extent=40 relief=0");
        const terrain::Land& land = labOf(session).land;
        const Camera camera = OrbitCamera{.yaw = 0, .pitch = 90, .distance = 70}.camera(1);
        Image colors({8, 8}, {200, 200, 200, 255});
        colors.at(0, 7) = {0, 200, 0, 255};
        const std::vector<PlantedTree> trees{{.foot = {-8, 0, 8}}};
        const Box all{{-20, -1, -20}, {20, 10, 20}};
        const LightFrustum frustum = fitSunToPoints(yAxis, cornersOf(all));
        ShadowMaps maps;
        maps.follow({.cascades = {{frustum}}, .resolution = 256});
        const Image image = painted(
            camera,
            [&](View& view, gpu::Pass& pass) {
                TerrainPainter painter;
                painter.setColorMap(view.device, colors);
                painter.draw(view, pass, land.field, land.lod().select(land.field, {}),
                             {.half = {.camera = camera, .keep = mirror::Plane{-xAxis, 10}},
                              .lighting = sunOnly,
                              .detailStrength = 0,
                              .shadows = &maps});
            },
            [&](View& view) {
                gpu::Pass pass = maps.redraw(view.frame, 0, 1).value();
                TreePainter().drawDepth(view, pass, trees, frustum.camera());
            });
        const vec2 green = placeOfTexel(land.field, colors.size, {0, 7});
        COMPARE_NEAR(green, vec2(-17.5, -17.5), 1e-4);
        COMPARE_NEAR(vec3(pixelAt(image, camera, {-19, 0, -19})), vec3(0, 200, 0), 1);
        COMPARE_NEAR(vec3(pixelAt(image, camera, {8, 0, 8})), vec3(200), 1);
        COMPARE_NEAR(vec3(pixelAt(image, camera, {-8, 0, 8})), vec3(0), 1);
        QVERIFY(pixelAt(image, camera, {12, 0, 8}) == magenta);
    }

    void aTreeCoversAboutAsMuchAtEveryLevel() {
        const Camera camera =
            OrbitCamera{.target = {0, 4, 0}, .yaw = 0, .pitch = 0, .distance = 60, .fov = 10}
                .camera(1);
        for (const Species species : {Species::Broadleaf, Species::Conifer}) {
            const std::vector<PlantedTree> trees{{.species = species}};
            const auto covered = [&](const TreeLod& lod) {
                const Image image = painted(camera, [&](View& view, gpu::Pass& pass) {
                    TreePainter().draw(view, pass, trees,
                                       {.half = {camera}, .lod = lod, .pictureHeight = 200});
                });
                return static_cast<double>(200 * 200 - std::ranges::count(image.pixels, magenta));
            };
            const double full = covered({.fullPixels = 1});
            COMPARE_NEAR(covered({.fullPixels = 750}) / full, 1, 0.2);
            COMPARE_NEAR(covered({.billboardPixels = 900}) / full, 1, 0.25);
            const double bald = covered({.fullPixels = 2000, .grow = false}) / full;
            QVERIFY2(bald < 0.6, concat(bald).c_str());
            COMPARE_NEAR(covered({.fullPixels = 2000}) / full, 1, 0.25);
        }
    }

    void theThreeSkiesLookTheSame() {
        const auto sky = [&](const std::string& shape) {
            return picture(open("topic=sky walker.lift=100 walker.pitch=35 sky.shape=" + shape),
                           "walker", {160, 120});
        };
        const Image box = sky("box");
        for (const std::string shape : {"dome", "sphere"}) {
            const Image other = sky(shape);
            double sum = 0;
            for (size_t i = 0; i < box.pixels.size(); ++i) {
                sum += std::abs(box.pixels[i].r - other.pixels[i].r);
            }
            QVERIFY2(sum / (160 * 120) < 4, concat(sum / (160 * 120)).c_str());
        }
        const auto gaps = [&](const std::string& shape) {
            return std::ranges::count(
                picture(open("topic=sky walker.lift=100 sky.clear=false sky.shape=" + shape),
                        "walker", {80, 60})
                    .pixels,
                magenta);
        };
        QVERIFY(gaps("dome") > 500);
        QCOMPARE(gaps("sphere") + gaps("box"), 0);
    }
};

PINHOLE_TEST(TerrainTest, Needs::Fonts)
#include "terrain_test.moc"
