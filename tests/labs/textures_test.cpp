// The lab's mathematics, and what the mouse does.
#include "assets/patterns.h"
#include "core/random.h"
#include "geometry/shapes.h"
#include "labs/textures/textures.h"
#include "tests/support/test.h"
#include "ui/labs.h"

#include <numeric>
#include <set>

using namespace pinhole;
using namespace pinhole::test;
using namespace pinhole::textures;

namespace {

constexpr vec2 viewSize{460, 440};

const Textures& labOf(const Session& session) {
    return dynamic_cast<const Textures&>(session.simulation());
}

/// Grey texels, row by row from the bottom, read as they are stored.
MipChain greys(ivec2 size, const std::vector<int>& values,
               TexelEncoding encoding = TexelEncoding::Raw) {
    Image image(size);
    for (size_t i = 0; i < values.size(); ++i) {
        image.pixels[i] = Pixel(values[i], values[i], values[i], 255);
    }
    return mipChainOf(image, encoding, 1);
}

void point(Session& session, const char* view, Pointer::Event event, vec2 position,
           vec2 motion = vec2(0)) {
    session.apply(commandsFor(session.simulation().pointAt(
        {.event = event, .view = view, .position = position, .size = viewSize, .motion = motion})));
}

} // namespace

class TexturesTest : public QObject {
    Q_OBJECT

    Session with(const std::vector<Assignment>& settings) {
        Session session = labs_.open("textures");
        session.apply(commandsFor(settings));
        return session;
    }

    Labs labs_;

private slots:
    void wrapModesOnARowOfThree() {
        const auto row = [](Wrap wrap) {
            std::string text;
            for (int index = -4; index < 7; ++index) {
                const std::optional<int> texel = wrapped(index, 3, wrap);
                text += texel ? concat(*texel) : ".";
            }
            return text;
        };
        QCOMPARE(row(Wrap::Repeat), "20120120120");
        QCOMPARE(row(Wrap::Mirror), "22100122100");
        QCOMPARE(row(Wrap::Clamp), "00000122222");
        QCOMPARE(row(Wrap::Border), "....012....");
    }

    void wrappingACoordinateFindsTheSameTexel() {
        QVERIFY(rc::check([] {
            const int size = *rc::gen::inRange(1, 40);
            const int index = *rc::gen::inRange(-200, 200);
            const double u = (index + anyNumber(0.01, 0.99)) / size;
            for (const Wrap wrap : {Wrap::Repeat, Wrap::Mirror, Wrap::Border}) {
                const std::optional<double> inside = wrapped(u, wrap);
                RC_ASSERT(wrapped(index, size, wrap).value_or(-1) ==
                          (inside ? static_cast<int>(*inside * size) : -1));
            }
        }));
    }

    void bilinearWorkedExample() {
        const MipChain chain = greys({2, 2}, {0, 100, 200, 40});
        const auto at = [&](dvec2 uv, Filter filter, Wrap wrap = Wrap::Clamp) {
            return 255 * sample(chain, {.filter = filter, .wrap = wrap}, {.uv = uv}).value.r;
        };
        // α = ¼ and β = ½.
        COMPARE_NEAR(at({0.375, 0.5}, Filter::Bilinear), 0.125 * 100 + 0.375 * 200 + 0.125 * 40,
                     1e-4);
        COMPARE_NEAR(at({0.75, 0.25}, Filter::Bilinear), 100, 1e-4);
        COMPARE_NEAR(at({0.49, 0.51}, Filter::Nearest), 200, 1e-4);
        COMPARE_NEAR(at({0, 0.25}, Filter::Bilinear), 0, 1e-4);
        COMPARE_NEAR(at({0, 0.25}, Filter::Bilinear, Wrap::Repeat), 50, 1e-4);
        COMPARE_NEAR(at({1, 0.25}, Filter::Bilinear, Wrap::Border), 50, 1e-4);
    }

    void theLevelFollowsTheLongerSide() {
        const MipChain chain = mipChainOf(Image({256, 64}), TexelEncoding::Raw, 1);
        const Footprint footprint{{0.3, 0.3}, {3.0 / 256, 0}, {0, 10.0 / 64}};
        const Lookup trilinear = sample(chain, {}, footprint);
        COMPARE_NEAR(trilinear.lengths, dvec2(3, 10), 1e-12);
        COMPARE_NEAR(trilinear.lod, 3.3219, 1e-4);
        COMPARE_NEAR(trilinear.shareOf(4), 0.3219, 1e-4);
        COMPARE_NEAR(sample(chain, {.filter = Filter::Mipmap}, footprint).shareOf(3), 1, 1e-12);

        const Lookup anisotropic = sample(chain, {.filter = Filter::Anisotropic}, footprint);
        QCOMPARE(anisotropic.places.size(), 4U);
        COMPARE_NEAR(anisotropic.lod, 1.3219, 1e-4);
        COMPARE_NEAR(anisotropic.places[0], dvec2(0.3, 0.3 - 3.0 / 64), 1e-12);
        COMPARE_NEAR(
            sample(chain, {.filter = Filter::Anisotropic, .maxAnisotropy = 2}, footprint).lod,
            2.3219, 1e-4);
    }

    /// Weights that add up to 1 and balance on the sample reproduce any linear ramp.
    void theWeightsBalanceOnTheSample() {
        const MipChain chain = mipChainOf(Image({37, 20}), TexelEncoding::Raw, 1);
        QVERIFY(rc::check([&] {
            const Footprint footprint{vec2(anyVector(3)), vec2(anyVector(0.1F)),
                                      vec2(anyVector(0.5F))};
            const auto filter = static_cast<Filter>(*rc::gen::inRange(1, 5));
            dvec3 sum(0);
            for (const Tap& tap : sample(chain, {.filter = filter}, footprint).distinctTaps()) {
                RC_ASSERT(tap.weight >= 0);
                sum += tap.weight *
                       dvec3((dvec2(tap.texel) + 0.5) / dvec2(chain.levels[tap.level].size), 1);
            }
            RC_ASSERT(near(toValue(sum), toValue(dvec3(footprint.uv, 1)), 1e-9));
        }));
    }

    void levelsKeepTheMeanAtAnySize() {
        QVERIFY(rc::check([] {
            const ivec2 size(*rc::gen::inRange(1, 30), *rc::gen::inRange(1, 30));
            Random random(*rc::gen::inRange(0, 1000));
            std::vector<int> values(static_cast<size_t>(size.x) * size.y);
            std::ranges::generate(values, [&] { return random.below(256); });
            const MipChain chain = greys(size, values);
            RC_ASSERT(chain.lastLevel() == static_cast<int>(std::log2(std::max(size.x, size.y))));
            RC_ASSERT(near(toValue(int{chain.levels.back().at(0, 0).r}),
                           std::accumulate(values.begin(), values.end(), 0.0) / (size.x * size.y),
                           0.5 * chain.lastLevel() + 1e-3));
        }));
        COMPARE_NEAR(with({}).value("mips.memory"), 4.0 / 3, 1e-5);
    }

    void blackAndWhiteAverageToHalfTheLight() {
        QCOMPARE(int{greys({2, 1}, {0, 255}, TexelEncoding::Srgb).levels[1].at(0, 0).r}, 188);
        QCOMPARE(int{greys({2, 1}, {0, 255}, TexelEncoding::Raw).levels[1].at(0, 0).r}, 128);
        for (int grey = 0; grey < 256; ++grey) {
            QCOMPARE(int{greys({1, 2}, {grey, grey}, TexelEncoding::Srgb).levels[1].at(0, 0).r},
                     grey);
        }
    }

    void lookingStraightDownTheFootprintIsSquare() {
        const Session session = with({{"topic", "filtering"},
                                      {"filter", "anisotropic"},
                                      {"eye.pitch", 90.0},
                                      {"eye.height", 2.0}});
        const double texels = 2 * 2 * std::tan(glm::radians(25.0)) * 512 / 160;
        COMPARE_NEAR(session.value("footprint"), dvec2(texels), 1e-3);
        COMPARE_NEAR(session.value("samples"), 1, 0);
        QVERIFY(!labOf(with({{"topic", "filtering"}, {"pixel", "5,159"}})).probed.uv);
    }

    /// At an angle θ below the horizon, the floor is h / tan θ ahead and h / sin θ away.
    void atAGlancingAngleTheFootprintIsLong() {
        Session session = with({{"topic", "filtering"},
                                {"resolution", "1001,1001"},
                                {"pixel", "500,500"},
                                {"eye.pitch", 30.0},
                                {"eye.height", 2.0},
                                {"eye.speed", 0.25}});
        const double across = 4 * 512 * 2 * std::tan(glm::radians(25.0)) / 1001;
        COMPARE_NEAR(session.value("footprint"), dvec2(across, 2 * across), 0.01);
        COMPARE_NEAR(session.value("uv"), dvec2(0.5, 2 * std::sqrt(3.0)), 1e-5);
        session.advance(Tick{2} * ticksPerSecond);
        COMPARE_NEAR(session.value("uv"), dvec2(0.5, 2 * std::sqrt(3.0) + 0.5), 1e-5);
    }

    void cubeFacesAsTheSpecificationHasThem() {
        const auto lookUp = [](vec3 direction) {
            const FacePoint found = *facePointOf(direction);
            return vec3(found.face, found.st);
        };
        COMPARE_NEAR(lookUp({4, 1, 2}), vec3(0, 0.25, 0.375), 0);
        COMPARE_NEAR(lookUp({-4, 1, 2}), vec3(1, 0.75, 0.375), 0);
        COMPARE_NEAR(lookUp({1, 4, 2}), vec3(2, 0.625, 0.75), 0);
        COMPARE_NEAR(lookUp({1, -4, 2}), vec3(3, 0.625, 0.25), 0);
        COMPARE_NEAR(lookUp({1, 2, 4}), vec3(4, 0.625, 0.25), 0);
        COMPARE_NEAR(lookUp({1, 2, -4}), vec3(5, 0.375, 0.25), 0);
        QVERIFY(!facePointOf(vec3(0)));
    }

    void theCrossFoldsIntoACube() {
        for (const auto& [place, across] : {std::pair(vec2(1, 1.3F), vec2(1e-3F, 0)),
                                            {{2, 1.3F}, {1e-3F, 0}},
                                            {{3, 1.3F}, {1e-3F, 0}},
                                            {{1.3F, 1}, {0, 1e-3F}},
                                            {{1.3F, 2}, {0, 1e-3F}}}) {
            COMPARE_NEAR(directionOf(*facePointInCross(place - across)),
                         directionOf(*facePointInCross(place + across)), 0.01);
        }
    }

    void projections() {
        COMPARE_NEAR(projected(Mapping::Planar, {0.5F, -1, 0.3F}), vec2(0.75F, 0), 1e-6);
        COMPARE_NEAR(projected(Mapping::Cylindrical, {0.2F, 0.5F, 0}), vec2(0.75F, 0.75F), 1e-6);
        COMPARE_NEAR(projected(Mapping::Spherical, {-0.3F, 0.3F, 0}), vec2(0.25F, 0.75F), 1e-6);
        QVERIFY(rc::check([] {
            const vec2 uv(anyNumber(0.01, 0.99), anyNumber(0.01, 0.99));
            for (const Mapping each : {Mapping::Planar, Mapping::Cylindrical, Mapping::Spherical}) {
                RC_ASSERT(near(toValue(projected(each, onProjector(each, uv))), toValue(uv), 1e-5));
            }
        }));
    }

    void splittingTheSeamLeavesNoTriangleRunningBackwards() {
        for (const char* mapping : {"cylindrical", "spherical"}) {
            for (const double turn : {0.0, 17.0, -163.0}) {
                Session session =
                    with({{"model", "sphere"}, {"mapping", mapping}, {"projector.turn", turn}});
                const UvLayout& layout = labOf(session).layout();
                for (size_t triangle = 0; triangle < layout.triangleCount(); ++triangle) {
                    const auto [a, b, c] = layout.uvsOf(triangle);
                    QVERIFY(std::max({a.x, b.x, c.x}) - std::min({a.x, b.x, c.x}) < 1.01F / 32);
                }
                COMPARE_NEAR(session.value("seam.triangles"), 0, 0);
                session.set("seam.split", false);
                QVERIFY(labOf(session).seamTriangles >= 28); // two for each band, poles aside
            }
        }
    }

    void aPlaneSmearsTheFacesThatItSeesEdgeOn() {
        const auto smeared = [&](double turn, double tilt) {
            return with({{"model", "cube"},
                         {"mapping", "planar"},
                         {"projector.turn", turn},
                         {"projector.tilt", tilt}})
                .value("smeared");
        };
        COMPARE_NEAR(smeared(0, 0), 400.0 / 6, 1e-3);
        COMPARE_NEAR(smeared(45, 19), 200.0 / 6, 1e-3); // sin 19.47° is a third
        COMPARE_NEAR(smeared(45, 20), 0, 0);
        COMPARE_NEAR(smeared(-135, -35), 0, 0);
    }

    void islandsFitTheSquareAndKeepApart() {
        QCOMPARE(islandLayout(cube()).islands, 6);
        QCOMPARE(islandLayout(cube()).borders.size(), 2U * 24);
        for (const char* model : {"bunny", "house", "torus"}) {
            const Session session = with({{"model", model}, {"mapping", "islands"}});
            const UvLayout& layout = labOf(session).layout();
            std::vector<UvBox> boxes(layout.islands, {vec2(9), vec2(-9)});
            for (size_t vertex = 0; vertex < layout.mesh.uvs.size(); ++vertex) {
                QCOMPARE(glm::floor(layout.mesh.uvs[vertex]), vec2(0));
                boxes[layout.islandOf[vertex]].include(layout.mesh.uvs[vertex]);
            }
            for (size_t i = 0; i < boxes.size(); ++i) {
                for (size_t j = 0; j < i; ++j) {
                    QVERIFY(glm::any(glm::lessThan(glm::min(boxes[i].max, boxes[j].max),
                                                   glm::max(boxes[i].min, boxes[j].min))));
                }
            }
        }
    }

    void theNearestSpotOfACube() {
        const UvLayout layout = islandLayout(cube());
        QVERIFY(rc::check([&] {
            const vec3 outside = anyVector(3);
            const vec3 nearest = glm::clamp(outside, -1.0F, 1.0F);
            RC_PRE(nearest != outside);
            const Spot spot = *spotNearest(layout, outside);
            RC_ASSERT(near(toValue(interpolated(layout.mesh, layout.mesh.positions, spot)),
                           toValue(nearest), 2e-3));
        }));
    }

    void hoveringEitherViewFindsTheSamePoint() {
        Session session = with({{"model", "torus"}, {"camera.pitch", 60.0}});
        const Textures& lab = labOf(session);
        const vec2 kept = *lab.probed.uv;
        const vec2 uv(0.1F, 0.2F);
        point(session, "layout", Pointer::Event::Hover, lab.layoutPanel(viewSize).at(uv));
        COMPARE_NEAR(session.value("uv"), uv, 1e-4);
        const vec2 seen =
            *lab.camera.camera(viewSize.x / viewSize.y).project(*lab.probed.position, viewSize);

        point(session, "layout", Pointer::Event::Leave, {});
        COMPARE_NEAR(session.value("uv"), kept, 1e-6);
        point(session, "scene", Pointer::Event::Click, seen);
        COMPARE_NEAR(session.value("uv"), uv, 1e-3);
    }

    void aDragMovesOneIslandOrOnePoint() {
        for (const auto& [edit, moved] : {std::pair("islands", 4), {"points", 1}}) {
            Session session = with({{"model", "cube"}, {"mapping", "islands"}, {"edit", edit}});
            const std::vector<vec2> before = labOf(session).layout().mesh.uvs;
            const ViewArea panel = labOf(session).layoutPanel(viewSize);
            const auto [a, b, c] = labOf(session).layout().uvsOf(5);
            const vec2 start = panel.at(0.98F * a + 0.01F * (b + c));
            point(session, "layout", Pointer::Event::Press, start);
            point(session, "layout", Pointer::Event::Drag, start + vec2(30, 0), {30, 0});
            point(session, "layout", Pointer::Event::Drag, start + vec2(30, 20), {0, 20});

            int count = 0;
            for (size_t i = 0; i < before.size(); ++i) {
                if (const vec2 now = labOf(session).layout().mesh.uvs[i]; now != before[i]) {
                    COMPARE_NEAR(panel.at(now) - panel.at(before[i]), vec2(30, 20), 0.1);
                    ++count;
                }
            }
            QCOMPARE(count, moved);
            session.act("restore");
            QVERIFY(labOf(session).layout().mesh.uvs == before);
        }
    }

    void theWheelZoomsAboutTheMouse() {
        Session session = with({});
        const vec2 mouse(120, 300);
        const vec2 uv = labOf(session).layoutPanel(viewSize).fractionAt(mouse);
        point(session, "layout", Pointer::Event::Wheel, mouse, {0, 5});
        QVERIFY(labOf(session).layoutZoom > 1.5F);
        COMPARE_NEAR(labOf(session).layoutPanel(viewSize).at(uv), mouse, 0.01);
        COMPARE_NEAR(
            *labOf(session).layoutCamera(viewSize.x / viewSize.y).project({uv, 0}, viewSize), mouse,
            0.01);
    }

    void aMirrorFollowsTheOrbit() {
        Session session = with({{"topic", "reflection"},
                                {"model", "cube"},
                                {"probe", "0,0,1"},
                                {"camera.target", "0,0,0.57735"},
                                {"camera.pitch", 0.0}});
        session.set("camera.yaw", 30.0);
        COMPARE_NEAR(session.value("cube.direction"), vec3(-0.5F, 0, 0.866F), 1e-3);
    }

    void aModelBringsItsOwnTexture() {
        Scratch scratch;
        scratch.write("skin.ppm", std::string("P6 1 1 255\n\xFF\x40\x01"));
        scratch.write("a.mtl", "newmtl skin\nmap_Kd skin.ppm\n");
        const std::string path =
            scratch.write("a.obj", "mtllib a.mtl\nusemtl skin\nv 0 0 0\nv 1 0 0\nv 0 1 0\n"
                                   "vt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n");
        Session session = with({{"model", path}});
        COMPARE_NEAR(session.value("color"), vec3(255, 64, 1) / 255.0F, 1e-3);
        session.set("texture", "heart");
        COMPARE_NEAR(session.value("texture.size"), ivec2(8), 0);
    }

    /// By its lettering alone, so that a reader who sees no hues can find the way.
    void theGridTellsEveryCellAndWhichWayIsUp() {
        const auto lettering = [](const Image& image, int cell) {
            std::vector<bool> ink(64UL * 64);
            for (int i = 0; i < 64 * 64; ++i) {
                ink[i] = image.at(cell % 8 * 64 + i % 64, cell / 8 * 64 + i / 64) ==
                         Pixel(0x1D, 0x24, 0x30, 255);
            }
            return ink;
        };
        const Image grid = pattern("grid");
        const Image flipped = upsideDown(grid);
        std::set<std::vector<bool>> cells;
        for (int cell = 0; cell < 64; ++cell) {
            cells.insert(lettering(grid, cell));
            QVERIFY(lettering(flipped, cell) != lettering(grid, 0));
        }
        QCOMPARE(cells.size(), 64U);
    }
};

PINHOLE_TEST(TexturesTest, Needs::Nothing)
#include "textures_test.moc"
