// The land on the GPU, held to rays cast through the world's blocks.
#include "labs/games/voxel/block_art.h"
#include "labs/games/voxel/block_painter.h"
#include "labs/games/voxel/lakes.h"
#include "render/stage.h"
#include "tests/support/lab.h"
#include "tests/support/test.h"
#include "ui/labs.h"
#include "voxel/pick.h"

using namespace pinhole;
using namespace pinhole::test;
using namespace pinhole::voxelgame;
namespace blocks = voxel::blocks;

namespace {

constexpr ivec2 viewSize{192, 128};

const VoxelGame& gameOf(const Session& session) {
    return dynamic_cast<const VoxelGame&>(session.simulation());
}

struct Hit {
    voxel::BlockFace face;
    dvec3 point;
};

std::optional<Hit> cast(const voxel::World& world, dvec3 from, dvec3 direction, double reach) {
    const auto face = voxel::pickBlock(
        from, direction, reach, [&](ivec3 cell) { return blocks::opaque.holds(world[cell]); });
    if (!face) {
        return std::nullopt;
    }
    const int axis = voxel::axesOf(face->face).normal;
    const double plane = face->cell[axis] + (voxel::signOf(face->face) > 0 ? 1 : 0);
    return Hit{*face, from + direction * (plane - from[axis]) / direction[axis]};
}

/// The opaque land alone.
struct Drawn {
    Viewpoint viewpoint;
    Camera camera;
    Image colors;
    std::vector<float> depths;
    size_t passes = 0;

    /// Worked out from the viewpoint in doubles, and not from the camera's matrices.
    [[nodiscard]] dvec3 rayAt(ivec2 pixel) const {
        const dvec2 place = (2.0 * (dvec2(pixel) + 0.5) - dvec2(viewSize)) /
                            (viewSize.y * double{camera.clipFromView[1][1]});
        const dvec3 level(-sinDegrees(viewpoint.yaw), 0, -cosDegrees(viewpoint.yaw));
        const dvec3 forward =
            cosDegrees(viewpoint.pitch) * level + dvec3(0, sinDegrees(viewpoint.pitch), 0);
        const dvec3 right(-level.z, 0, level.x);
        return forward + place.x * right + place.y * glm::cross(right, forward);
    }

    [[nodiscard]] double rangeAt(ivec2 pixel) const {
        const double stored = depths.at(pixel.y * viewSize.x + pixel.x);
        return glm::length(rayAt(pixel)) * camera.clipFromView[3][2] /
               (2 * stored - 1 + camera.clipFromView[2][2]);
    }
};

/// Of the pixels for which `isRight` gives an answer; 1 if those are few.
double shareWrong(const std::function<std::optional<bool>(ivec2)>& isRight) {
    int count = 0;
    int wrong = 0;
    for (int i = 0; i < viewSize.x * viewSize.y; i += 5) {
        if (const std::optional<bool> right = isRight({i % viewSize.x, i / viewSize.x})) {
            ++count;
            wrong += *right ? 0 : 1;
        }
    }
    return count > 150 ? static_cast<double>(wrong) / count : 1;
}

} // namespace

class VoxelPictureTest : public QObject {
    Q_OBJECT

    Session with(const std::string& settings) {
        return withSettings(labs_.open("voxel"), "player.flying=true quality=low " + settings);
    }

    static void hover(Session& session, ivec2 column, int height) {
        const int ground = gameOf(session).world().surfaceAt(column);
        session.set("player.position",
                    concat(column.x, ".3,", ground + height, ",", column.y, ".6"));
    }

    static void place(Session& session, ivec3 cell, const std::string& name) {
        session.apply(
            {Command::action(concat("set_block ", cell.x, ",", cell.y, ",", cell.z, ",", name))});
    }

    Drawn draw(const Session& session) {
        Drawn drawn;
        gpu::Target target = paintedView(device_, toolbox_, viewSize, {}, [&](View& view) {
            const Scene scene(gameOf(session), view);
            land_.follow(scene);
            Sight sight{.half = {.camera = scene.camera}};
            if (scene.game.display.shadows) {
                shadows_.update(scene, land_);
                sight.shadows = &shadows_;
            }
            gpu::Pass pass = view.clearedPass("land");
            LandPainter(scene, pass, sight, blocks_.textures())
                .opaque(land_.tilesWhere(scene, FrustumTest(scene.camera)));
            drawn = {.viewpoint = scene.viewpoint,
                     .camera = scene.camera,
                     .passes = view.frame.record().size()};
        });
        drawn.colors = target.read();
        drawn.depths = target.readDepths();
        return drawn;
    }

    Image pictureOf(const Session& session, ivec2 size) {
        return Stage(device_, entryNamed("voxel").renderer)
            .picture(session.simulation(), session.schema().views().front(), size, Theme::Light);
    }

    /// The share of the pixels whose distance is not the ray's.
    double shareMisplaced(const Session& session, double reach) {
        const Drawn drawn = draw(session);
        return shareWrong([&](ivec2 pixel) -> std::optional<bool> {
            const dvec3 eye = drawn.viewpoint.eye;
            const auto hit =
                cast(gameOf(session).world(), eye, glm::normalize(drawn.rayAt(pixel)), reach);
            return hit ? std::optional(
                             std::abs(drawn.rangeAt(pixel) - glm::distance(eye, hit->point)) < 0.05)
                       : std::nullopt;
        });
    }

    Labs labs_;
    gpu::Device device_{gpu::createHeadlessContext()};
    Toolbox toolbox_{device_};
    BlockPainter blocks_;
    Land land_;
    SunShadows shadows_;

private slots:
    void eachPixelShowsTheBlockThatItsRayHits() {
        Session session = with("radius=4 shadows=false player.pitch=-35 player.yaw=33");
        for (const ivec2 column :
             {ivec2(70, 20), ivec2(1'000'000, -1'000'000), ivec2(-999'999'900, 999'999'900)}) {
            hover(session, column, 6);
            QVERIFY(shareMisplaced(session, 40) < 0.03);
        }
        session.set("floating_origin", false);
        QVERIFY(shareMisplaced(session, 40) > 0.5);
    }

    void anEditShowsInTheNextPicture() {
        // Where four chunks meet, a pit so wide that it fills much of the picture.
        Session session = with("radius=2 shadows=false player.pitch=-80");
        hover(session, {80, 16}, 1);
        const int top = gameOf(session).world().surfaceAt({80, 16});
        const Drawn before = draw(session);
        for (int i = 0; i < 2 * 2 * 20; ++i) {
            place(session, {80 + i % 2, top + 1 - i / 4, 16 - i / 2 % 2}, "air");
        }
        QVERIFY(draw(session).depths != before.depths);
        QVERIFY(shareMisplaced(session, 30) < 0.03);
    }

    void nothingIsMissingAfterALeap() {
        Session session = with("radius=20 shadows=false player.pitch=-12");
        for (const ivec2 column : {ivec2(0, 0), ivec2(5000, -300), ivec2(5017, -320)}) {
            hover(session, column, 40);
            session.set("player.yaw", static_cast<double>(column.x % 170));
            const Drawn drawn = draw(session);
            const voxel::Terrain& terrain = gameOf(session).world().terrain();
            // A ray that gets well under the ground within the radius must have met something.
            const double wrong = shareWrong([&](ivec2 pixel) -> std::optional<bool> {
                const dvec3 direction = glm::normalize(drawn.rayAt(pixel));
                for (int range = 8; range < 20 * voxel::chunkWidth; range += 4) {
                    const ivec3 cell(
                        glm::floor(drawn.viewpoint.eye + direction * static_cast<double>(range)));
                    const voxel::Ground ground = terrain.groundAt({cell.x, cell.z});
                    if (cell.y < ground.height - 1) {
                        return ground.roof < 5 ? std::nullopt
                                               : std::optional(drawn.rangeAt(pixel) < range + 1);
                    }
                }
                return std::nullopt;
            });
            QCOMPARE(wrong, 0.0);
        }
    }

    void shadowsFallWhereRaysAreBlocked_data() {
        QTest::addColumn<double>("time");
        QTest::addColumn<int>("x");
        QTest::newRow("early") << 7.4 << 100;
        QTest::newRow("noon") << 12.1 << 100;
        QTest::newRow("far out") << 15.0 << 1'000'000;
    }

    void shadowsFallWhereRaysAreBlocked() {
        QFETCH(double, time);
        QFETCH(int, x);
        // A floor in the sky, with pillars on it and a beam over it.
        Session session = with(concat("radius=2 player.pitch=-50 player.yaw=-160 time=", time,
                                      " player.position=", x + 12, ",206,2"));
        for (int i = 0; i < 24 * 24; ++i) {
            const ivec3 cell(x + i % 24, 200, i / 24);
            place(session, cell, "snow");
            for (int y = 1; i % 24 % 7 == 3 && i / 24 % 6 == 4 && y <= 3; ++y) {
                place(session, cell + ivec3(0, y, 0), "snow");
            }
            if (i / 24 >= 9 && i / 24 < 11) {
                place(session, cell + ivec3(0, 3, 0), "snow");
            }
        }
        const Drawn shadowed = draw(session);
        session.set("shadows", false);
        const Drawn plain = draw(session);

        const voxel::World& world = gameOf(session).world();
        const dvec3 sun = daylightAt(time).towardSun;
        for (const bool expectDark : {false, true}) {
            const double wrong = shareWrong([&](ivec2 pixel) -> std::optional<bool> {
                const auto hit =
                    cast(world, plain.viewpoint.eye, glm::normalize(plain.rayAt(pixel)), 25);
                if (!hit || glm::dot(dvec3(voxel::normalOf(hit->face.face)), sun) < 0.2) {
                    return std::nullopt;
                }
                // Only where the answer is the same two texels to each side, and as far up as the
                // bias
                // lifts a point. A texel of the second map is 0.1 wide.
                for (int i = 0; i < 8; ++i) {
                    const dvec3 aside =
                        voxel::cellIn(hit->face.face, 0, {i % 2 * 2 - 1, i / 2 % 2 * 2 - 1});
                    const dvec3 from =
                        hit->point + 0.22 * aside +
                        (i < 4 ? 1e-3 : 0.15) * dvec3(voxel::normalOf(hit->face.face));
                    if (blocks::opaque.holds(world[ivec3(glm::floor(from))]) ||
                        cast(world, from, sun, 30).has_value() != expectDark) {
                        return std::nullopt;
                    }
                }
                const int lost =
                    plain.colors.at(pixel.x, pixel.y).r - shadowed.colors.at(pixel.x, pixel.y).r;
                return expectDark ? lost > 25 : lost <= 2;
            });
            QVERIFY2(wrong < 0.01, concat(expectDark ? "lit: " : "acne: ", wrong).c_str());
        }
    }

    void lookingAroundRedrawsNoShadowMap() {
        Session session = with("radius=3");
        hover(session, {70, 20}, 3);
        QCOMPARE(draw(session).passes, 4U);
        session.set("player.yaw", 140.0);
        session.set("player.pitch", -40.0);
        QCOMPARE(draw(session).passes, 1U);
    }

    void aLakeMirrorsWhatStandsOverIt() {
        Session session = with("radius=4 time=12 quality=high player.pitch=0");
        const auto [start, way] = gameOf(session).world().terrain().start();
        const ivec3 ahead(way.x, 0, way.y);
        const ivec3 shore = ivec3(start.x, voxel::seaLevel, start.z) + 14 * ahead;
        session.set("player.position", concat(shore.x + 0.5, ",", shore.y, ",", shore.z + 0.5));
        const ivec3 middle = shore + 22 * ahead + ivec3(0, 3, 0);

        const Image before = pictureOf(session, {480, 320});
        for (int i = 0; i < 27; ++i) {
            place(session, middle + ivec3(i % 3, i / 3 % 3, i / 9) - 1, "lamp");
        }
        const Image after = pictureOf(session, {480, 320});

        // The image lies as far below the surface as the lamps stand above it.
        const double level = voxel::seaLevel - voxel::waterDrop;
        const double drop = gameOf(session).viewpoint(1).eye.y - (2 * level - (middle.y + 0.5));
        const auto row = static_cast<int>(160 - 160 * drop / 21 / std::tan(glm::radians(35.0)));
        const auto gain = [&](int x) { return after.at(x, row).r - before.at(x, row).r; };
        QVERIFY2(gain(240) > 40, concat(gain(240)).c_str());
        QVERIFY(std::abs(gain(300)) < 5);
    }

    void aLakeShowsFromJustAboveIt() {
        // Blue water over a floor of sand.
        Session session = with("radius=2 time=12 hud=false reflections=false player.pitch=-40");
        for (int i = 0; i < 9 * 9; ++i) {
            place(session, {44 + i % 9, 58, -57 + i / 9}, "sand");
        }
        const auto pixelFrom = [&](double height) {
            const double eyes =
                gameOf(session).viewpoint(1).eye.y - gameOf(session).player.body.feet.y;
            const double feet = voxel::seaLevel - voxel::waterDrop + height - eyes;
            session.set("player.position", concat("48.5,", feet, ",-52.5"));
            return pictureOf(session, viewSize).at(viewSize.x / 2, viewSize.y / 2);
        };
        const Pixel usual = pixelFrom(0.3);
        QVERIFY(usual.b > usual.r);
        QVERIFY(std::abs(pixelFrom(0.01).r - usual.r) < 25);
    }

    void landLostInFogHidesNoCloud() {
        Session session = with("radius=4 time=12 hud=false wildlife=none shadows=false "
                               "player.position=8.5,200,8.5 player.pitch=10");
        const Image before = pictureOf(session, {480, 320});
        for (int i = 0; i < 30 * 24; ++i) {
            place(session, {i % 30 - 7, 203 + i / 30, -54}, "stone");
        }
        const Image after = pictureOf(session, {480, 320});
        int clouded = 0;
        for (size_t i = 0; i < before.pixels.size(); ++i) {
            if (before.pixels[i].r > 225) { // whiter than any of the clear sky
                ++clouded;
                QVERIFY(std::abs(after.pixels[i].r - before.pixels[i].r) < 16);
            }
        }
        QVERIFY(clouded > 500 && after != before);
    }

    void everyBlockHasItsOwnTexture() {
        std::vector<Image> seen;
        for (const blocks::Kind& kind : blocks::kinds().subspan(1)) {
            const Image image = paintBlock(kind.block, voxel::Side::Flank);
            const auto holes =
                std::ranges::count(image.pixels, 0, [](Pixel texel) { return int{texel.a}; });
            QCOMPARE(holes > 0,
                     blocks::clear.holds(kind.block) || blocks::plants.holds(kind.block));
            QVERIFY(holes < artSide * artSide && std::ranges::count(seen, image) == 0);
            seen.push_back(image);
        }
    }
};

PINHOLE_TEST(VoxelPictureTest, Needs::Fonts)
#include "voxel_picture_test.moc"
