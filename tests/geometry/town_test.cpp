// Buildings, their solids, the hierarchy, view cells and baking, against independent calculations.
#include "core/random.h"
#include "geometry/culling.h"
#include "geometry/light_baker.h"
#include "geometry/town_plan.h"
#include "tests/support/test.h"

#include <set>

using namespace pinhole;
using namespace pinhole::test;
using namespace pinhole::town;

namespace {

vec3 anyDirection(Random& random, float steepest) {
    const float angle = random.uniform(0, 2 * pi);
    return glm::normalize(
        vec3(std::cos(angle), random.uniform(-steepest, steepest), std::sin(angle)));
}

vec3 anyPlace(Random& random, const Box& box) {
    vec3 place(0);
    for (int axis = 0; axis < 3; ++axis) {
        place[axis] = random.uniform(box.min[axis], box.max[axis]);
    }
    return place;
}

/// Of every style, at any size and angle.
std::vector<Plot> scatteredPlots(int side) {
    Random random(5);
    std::vector<Plot> plots;
    plots.reserve(static_cast<size_t>(side) * side);
    for (int i = 0; i < side * side; ++i) {
        plots.push_back(
            {.place = 17.0F * (vec2(i % side, i / side) - std::floor(static_cast<float>(side) / 2)),
             .size = anyPlace(random, {{2, 2, 2}, {11, 14, 11}}),
             .turn = random.uniform(-180, 180),
             .style = static_cast<Style>(i % 7)});
    }
    return plots;
}

/// A level square that stands in for a roof, and reaches from x = 0 to far along x.
Mesh canopyAt(float height, float from = 0) {
    return {.positions = {{from, height, -500},
                          {500, height, -500},
                          {500, height, 500},
                          {from, height, 500}},
            .indices = {0, 1, 2, 0, 2, 3}};
}

const GroundPatch smallPatch{.min = {-8, -8}, .max = {8, 8}, .texelsPerMetre = 2};

} // namespace

class TownTest : public QObject {
    Q_OBJECT

private slots:
    void aPlanHasItsCountAndNothingTouches() {
        const std::vector<Plot> large = planTown(5000, 3);
        const Town town(planTown(300, 3));
        QCOMPARE(large.size(), 5000U);
        QVERIFY(glm::length(large.back().place) > 500);
        for (uint32_t i = 0; i < 300; ++i) {
            QVERIFY(town.buildings()[i].plot.place == large[i].place);
            QVERIFY(town.buildings()[i].plot.size == large[i].size);
            const Box own = town.tree()[town.tree().leafOf(i)].box;
            int touching = 0;
            town.tree().search(
                [&](const Box& box) {
                    return glm::all(
                        glm::lessThanEqual(glm::max(box.min, own.min), glm::min(box.max, own.max)));
                },
                [&](uint32_t /*building*/) { ++touching; });
            QCOMPARE(touching, 1);
        }
        for (int metre = 0; metre < 434; ++metre) {
            QVERIFY(town.clear(placeOnTour(metre), 3));
            QVERIFY(glm::distance(placeOnTour(metre), placeOnTour(metre + 1)) < 1.001F);
        }
    }

    void theTreeHoldsEveryTriangle() {
        const Town town(scatteredPlots(5));
        const culling::BoxTree& tree = town.tree();
        for (uint32_t i = 0; i < tree.objectCount(); ++i) {
            QCOMPARE(tree.objectOf(tree.leafOf(i)), i);
            for (const Vertex& vertex : town.designOf(i).triangles.vertices) {
                COMPARE_NEAR(glm::length(vertex.normal), 1, 1e-4);
                const vec3 point =
                    transformPoint(town.buildings()[i].worldFromModel, vertex.position);
                for (uint32_t node = tree.leafOf(i); node != 0; node = tree[node].parent) {
                    QVERIFY(culling::distanceTo(tree[node].box, point) < 1e-4F);
                }
                QVERIFY(town.buildings()[i].plot.walls().distanceTo({point.x, point.z}) <
                        1.42F * eavesOverhang);
            }
        }
    }

    void theDoorFacesWhereThePlotIsTurned() {
        const Plot plot{.place = {3, 4}, .base = 7, .turn = 90};
        COMPARE_NEAR(transformPoint(plot.worldFromModel(), zAxis), vec3(4, 7, 4), 1e-6);
        const Town town(std::span(&plot, 1));
        const auto hit = town.cast({{20, 8, 4}, -xAxis}, 100, 0.5F);
        QVERIFY(hit);
        COMPARE_NEAR(hit->distance, 20 - 3 - 3 - 0.5, 1e-5);
        COMPARE_NEAR(hit->normal, xAxis, 1e-6);
        QVERIFY(!town.cast({{20, 8, 4}, -xAxis}, 13));
        QVERIFY(!town.cast({{20, 8, 4}, xAxis}));
        COMPARE_NEAR(town.pushedOut({5, 4}, 1), vec2(7, 4), 0.01);
        COMPARE_NEAR(town.pushedOut({6.3F, 8.4F}, 1), vec2(6.6, 8.8), 0.01);
    }

    void theSolidsAgreeWithTheTriangles() {
        const Town town(scatteredPlots(4));
        const MeshTree triangles(town.shell());
        Random random(1);
        int hits = 0;
        int same = 0;
        for (int i = 0; i < 3000; ++i) {
            const Ray ray{anyPlace(random, {{-40, 0.5, -40}, {25, 15, 25}}),
                          anyDirection(random, 0.5F)};
            const auto solid = town.cast(ray);
            if (!solid || solid->distance == 0 || ray.at(solid->distance).y < 0) {
                continue;
            }
            // Only eaves and chimneys stand outside the solid, and the roof's thickness inside it.
            const auto exact = triangles.cast(ray);
            ++hits;
            same += exact && std::abs(exact->distance - solid->distance) < 1e-3F ? 1 : 0;
            const vec3 point = ray.at(solid->distance);
            QVERIFY(triangles.nearest(point)->distance < 0.21F);
        }
        QVERIFY(hits > 400 && same > hits * 8 / 10);
    }

    void theFrustumKeepsWhatIsInsideIt() {
        Random random(2);
        int outside = 0;
        for (int i = 0; i < 2000; ++i) {
            const vec3 eye = anyPlace(random, {vec3(-5), vec3(5)});
            const mat4 clipFromWorld = glm::perspective(1.0F, 1.5F, 0.5F, 20.0F) *
                                       glm::lookAt(eye, eye + anyDirection(random, 1), yAxis);
            const vec3 corner = anyPlace(random, {vec3(-12), vec3(8)});
            const Box box{corner, corner + anyPlace(random, {vec3(0), vec3(6)})};
            const auto side = culling::Frustum(clipFromWorld).sideOf(box);
            outside += side == culling::Frustum::Side::Outside ? 1 : 0;
            for (int point = 0; point < 20; ++point) {
                const vec4 clip = clipFromWorld * vec4(anyPlace(random, box), 1);
                const bool inside =
                    glm::all(glm::lessThanEqual(glm::abs(vec3(clip)), vec3(clip.w)));
                QVERIFY(side != (inside ? culling::Frustum::Side::Outside
                                        : culling::Frustum::Side::Inside));
            }
        }
        QVERIFY(outside > 1000 && outside < 1950);
    }

    void visibleSetsMissNothingThatARayFinds_data() {
        QTest::addColumn<bool>("planned");
        QTest::addColumn<bool>("centerOnly");
        QTest::newRow("streets") << true << false;
        QTest::newRow("scattered") << false << false;
        QTest::newRow("the mistake does") << true << true;
    }

    void visibleSetsMissNothingThatARayFinds() {
        QFETCH(bool, planned);
        QFETCH(bool, centerOnly);
        const Town town(planned ? planTown(800, 1) : scatteredPlots(25));
        const Box region{{-40, 0.2F, -40}, {40, 2, 40}};
        const culling::ViewCells cells(town.tree(), town.occluders(),
                                       {.region = region, .centerOnly = centerOnly});
        cells.precompute();
        float area = 0;
        for (const Box& cell : cells.cells()) {
            const vec3 size = cell.max - cell.min;
            QVERIFY(size.x <= 16 && size.z <= 16);
            area += size.x * size.z;
        }
        COMPARE_NEAR(area, 6400, 0.1);

        // The rays meet the triangles, of which the sets know nothing.
        const Mesh shell = town.shell();
        const Bvh bvh(shell.positions, shell.indices);
        std::vector<uint32_t> owners;
        for (uint32_t i = 0; i < town.buildings().size(); ++i) {
            owners.insert(owners.end(), town.designOf(i).shell.indices.size() / 3, i);
        }
        Random random(3);
        int missed = 0;
        size_t listed = 0;
        size_t eyes = 0;
        while (eyes < 150) {
            const vec3 eye = anyPlace(random, region);
            const auto cell = cells.cellAt(eye);
            if (!cell) {
                continue;
            }
            QCOMPARE(culling::distanceTo(cells.cells()[*cell], eye), 0.0F);
            const std::vector<uint32_t>& set = cells.setOf(*cell);
            ++eyes;
            listed += set.size();
            for (int i = 0; i < 3000; ++i) {
                vec3 way = anyDirection(random, 0.25F);
                way.y = std::abs(way.y);
                const auto hit = bvh.cast({eye, way});
                missed += hit && !std::ranges::binary_search(set, owners[hit->triangle]) ? 1 : 0;
            }
        }
        QCOMPARE(missed > 0, centerOnly);
        QVERIFY2(!planned || listed / eyes < 400, concat(listed / eyes).c_str());
        QVERIFY(!cells.cellAt({0, 2.1F, 8}) && !cells.cellAt({41, 1, 8}));
    }

    void chartsDoNotOverlapAndVerticesStayOnThem() {
        const Town town(scatteredPlots(3));
        const LightBaker baker(town, {.ground = smallPatch});
        std::set<std::pair<int, int>> taken;
        for (const Chart& chart : baker.charts()) {
            for (int i = 0; i < (chart.size.x + 2) * (chart.size.y + 2); ++i) {
                const ivec2 at =
                    chart.corner - 1 + ivec2(i % (chart.size.x + 2), i / (chart.size.x + 2));
                QVERIFY(glm::clamp(at, ivec2(0), baker.atlas().size - 1) == at);
                QVERIFY(taken.emplace(at.x, at.y).second);
            }
        }
        for (uint32_t i = 0; i < town.buildings().size(); ++i) {
            for (const Vertex& vertex : town.designOf(i).triangles.vertices) {
                const ivec2 at = town.buildings()[i].lightCorner + ivec2(vertex.lightTexel);
                QVERIFY(taken.contains({at.x, at.y}));
            }
        }
    }

    /// Under a ceiling at h, d = h / cos θ, and the mean of √(d / R) by the cosine is
    /// (4 √k − k²) / 3, with k = h / R.
    void obscuranceUnderACeilingIsTheIntegral() {
        for (const float k : {0.1F, 0.5F, 1.0F}) {
            const LightBaker baker({}, {.occluders = canopyAt(4 * k, -500),
                                        .obscuranceRays = 1000,
                                        .reach = 4,
                                        .lift = 0});
            COMPARE_NEAR(baker.obscuranceAt({0.3F, 0, 0.1F}, yAxis), (4 * std::sqrt(k) - k * k) / 3,
                         0.002);
        }
    }

    void lightFollowsTheCosineAndTheInverseSquare() {
        LightBaker baker({}, {.towardSun = {0, 0.6F, 0.8F},
                              .sun = vec3(1),
                              .lamps = {{{-4, 2, 0}, {2, 0, 0}}},
                              .ground = smallPatch,
                              .occluders = canopyAt(5),
                              .lift = 0.001F});
        baker.finish();
        COMPARE_NEAR(baker.lightAt({-4, 0, 0}, yAxis), vec3(0.6 + 2.0 / 4, 0.6, 0.6), 0.002);
        COMPARE_NEAR(baker.onGround({-4, 1.5F})->light, vec3(0.6 + 2 * 0.8 / 6.25, 0.6, 0.6), 0.02);
        COMPARE_NEAR(baker.onGround({2, 3})->light, vec3(2 * (2.0 / 7) / 49, 0, 0), 0.003);
        COMPARE_NEAR(baker.onGround({-4, 0})->obscurance, 1, 1e-6);
        QVERIFY(!baker.onGround({9, 0}));
    }

    void aHouseOnASlopeShadesTheGroundWhereGeometrySays() {
        // The sun is at 45° over +z, so the eaves at the back, 9.82 up, shade to z = −13.2.
        const Plot plot{.size = {8, 10, 6}, .style = Style::Brick};
        GroundPatch patch{
            .min = {-12, -20}, .max = {12, 12}, .height = [](vec2 at) { return 0.1F * at.x; }};
        const vec3 sun = glm::normalize(vec3(0, 1, 1));
        LightBaker baker(Town(std::span(&plot, 1)),
                         {.towardSun = sun, .sun = vec3(1), .ground = patch});
        baker.finish();
        const float lit = glm::dot(sun, glm::normalize(vec3(-0.1F, 1, 0)));
        COMPARE_NEAR(baker.onGround({0, -12})->light.r, 0, 1e-6);
        COMPARE_NEAR(baker.onGround({0, -14.6F})->light.r, lit, 0.01);
        COMPARE_NEAR(baker.onGround({0, 3.01F})->light.r, lit, 0.01); // nothing leaks from under it

        // At 1 from a wall, a ray with the part x toward it gets 1 / x far. The cosine spreads
        // rays evenly over a disc, so x has the density of a semicircle.
        double beside = 0;
        for (int i = -999; i < 1000; i += 2) {
            const double x = i / 1000.0;
            beside += 0.004 / pi * std::sqrt(1 - x * x) * (x > 0.25 ? std::sqrt(0.25 / x) : 1);
        }
        COMPARE_NEAR(baker.onGround({0, 4})->obscurance, beside, 0.03);
        COMPARE_NEAR(baker.onGround({0, 10})->obscurance, 1, 0.005);
    }

    void theBakeDoesNotDependOnItsPortions() {
        const Town town(scatteredPlots(12), 1);
        const BakeOptions options{.towardSun = {0.6F, 0.8F, 0}, .ground = smallPatch};
        LightBaker whole(town, options);
        QVERIFY(whole.charts().size() >= 64); // enough to be shared between threads
        whole.finish();
        LightBaker pieces(town, options);
        pieces.startFrom(Image(whole.atlas().size, Pixel(77)));
        while (!pieces.done()) {
            const float before = pieces.progress();
            const uint64_t version = pieces.version();
            pieces.advance(777);
            QVERIFY(pieces.progress() > before);
            QVERIFY(pieces.version() != version);
        }
        QCOMPARE(pieces.raysCast(), pieces.totalRays());
        QVERIFY(pieces.atlas() == whole.atlas());
    }

    void anAtlasPastTheLimitIsRefused() {
        VERIFY_CONTAINS(errorFrom([] { const LightBaker baker(Town(planTown(3000, 1), 4), {}); }),
                        "the limit is 4096");
    }
};

PINHOLE_TEST(TownTest, Needs::Nothing)
#include "town_test.moc"
