// When shadow maps are redrawn, and what they then hold.
#include "geometry/shapes.h"
#include "render/gpu_mesh.h"
#include "render/shadow_map.h"
#include "tests/support/test.h"
#include "ui/labs.h"

using namespace pinhole;
using namespace pinhole::test;

namespace {

/// Straight down on a square 8 wide about (x, 0, 0), from a height of 4 to one of −4.
Cascade overhead(float x) {
    return {fitSunToSphere(yAxis, {{x, 0, 0}, 4}, {.resolution = 16, .snapTexels = 0})};
}

} // namespace

class ShadowMapTest : public QObject {
    Q_OBJECT

    /// Draws a cube from −1 to 1 into each map that needs it, and returns their numbers.
    std::string update(ShadowMaps& maps, const ShadowPlan& plan, uint64_t casters = 0) {
        const gpu::Mesh mesh = uploadMesh("cube", cube());
        gpu::Frame frame;
        std::string redrawn;
        maps.follow(plan);
        for (size_t i = 0; i < plan.cascades.size(); ++i) {
            if (std::optional<gpu::Pass> pass = maps.redraw(frame, i, casters)) {
                pass->draw({.label = "cube",
                            .program = device_.program("shadows/surface.vert", "depth_only.frag"),
                            .mesh = mesh,
                            .uniforms = {{"clipFromWorld",
                                          plan.cascades[i].frustum.camera().clipFromWorld()}}});
                redrawn += std::to_string(i);
            }
        }
        return redrawn;
    }

    Labs labs_;
    gpu::Device& device_ = labs_.device();

private slots:
    void aMapIsRedrawnOnlyWhenWhatItDependsOnChanges() {
        ShadowMaps maps;
        ShadowPlan plan{.cascades = {overhead(0), overhead(1), overhead(2)}, .resolution = 16};
        QCOMPARE(update(maps, plan), "012");
        QCOMPARE(update(maps, plan), "");
        plan.bias.normal = 2;
        plan.filter.size = 5;
        plan.cascades[0].end = 3;
        QCOMPARE(update(maps, plan), "");
        plan.cascades[1] = overhead(-1);
        QCOMPARE(update(maps, plan), "1");
        QCOMPARE(update(maps, plan, 7), "012");
        plan.resolution = 32;
        QCOMPARE(update(maps, plan, 7), "012");
        plan.cascades.pop_back();
        QCOMPARE(update(maps, plan, 7), "01");
    }

    void redrawingOneMapClearsItAndSparesItsNeighbour() {
        ShadowMaps maps;
        update(maps, {.cascades = {overhead(0), overhead(0)}, .resolution = 16});
        QCOMPARE(update(maps, {.cascades = {overhead(0), overhead(2)}, .resolution = 16}), "1");

        // The cube's top is 3 of 8 below the near plane, and 4 texels wide.
        const std::vector<float> depths = maps.atlas().readDepths();
        QCOMPARE(depths.size(), size_t{32} * 16);
        for (int i = 0; i < 32 * 16; ++i) {
            const int x = i % 32;
            const int y = i / 32;
            const bool covered = y >= 6 && y < 10 && ((x >= 6 && x < 10) || (x >= 18 && x < 22));
            COMPARE_NEAR(depths[i], covered ? 0.375 : 1, 1e-6);
        }
        QCOMPARE(join(device_.takeErrors(), ", "), "");
    }

    void aMapThatIsLeftOutKeepsItsOldFrustum() {
        const auto matrices = [](ShadowMaps& maps) {
            const std::vector<gpu::Uniform> uniforms = maps.uniforms();
            return std::get<std::vector<double>>(
                std::ranges::find(uniforms, "shadowTexelsFromWorld", &gpu::Uniform::name)->value);
        };
        ShadowMaps maps;
        update(maps, {.cascades = {overhead(0)}, .resolution = 16});
        const std::vector<double> before = matrices(maps);
        const ShadowPlan moved{.cascades = {overhead(2)}, .resolution = 16};
        maps.follow(moved);
        QVERIFY(matrices(maps) == before);
        update(maps, moved);
        QVERIFY(matrices(maps) != before);
    }
};

PINHOLE_TEST(ShadowMapTest, Needs::Fonts)
#include "shadow_map_test.moc"
