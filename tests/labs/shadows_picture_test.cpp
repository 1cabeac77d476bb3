// The GPU's maps and shadows, held to the lab's numbers and to rays cast at the light.
#include "labs/shadows/painter.h"
#include "labs/shadows/section.h"
#include "render/stage.h"
#include "render/toolbox.h"
#include "tests/support/lab.h"
#include "tests/support/test.h"
#include "ui/labs.h"

using namespace pinhole;
using namespace pinhole::test;
using namespace pinhole::shadows;

namespace {

constexpr ivec2 viewSize{200, 160};

const ShadowsLab& labOf(const Session& session) {
    return dynamic_cast<const ShadowsLab&>(session.simulation());
}

/// What the GPU makes of one state of the lab.
struct Drawn {
    std::vector<float> atlas;
    Camera camera;
    Image mask; ///< the maps' answers
};

float storedIn(const Drawn& drawn, const ShadowPlan& plan, int cascade, ivec2 texel) {
    const int width = atlasSize(static_cast<int>(plan.cascades.size())).x * plan.resolution;
    const ivec2 place = atlasTile(cascade) * plan.resolution + texel;
    return drawn.atlas.at(static_cast<size_t>(place.y) * width + place.x);
}

/// The share of the pixels on surfaces that face the light whose answer is not the `expected` one.
double shareWrong(const ShadowsLab& lab, const Drawn& drawn,
                  const std::function<std::optional<float>(const Site&)>& expected) {
    int count = 0;
    int wrong = 0;
    int dark = 0;
    for (int y = 0; y < viewSize.y; y += 2) {
        for (int x = 0; x < viewSize.x; x += 2) {
            const auto site = lab.world->pick(drawn.camera.rayThrough(vec2(x, y) + 0.5F, viewSize));
            if (!site ||
                glm::dot(site->normal, lab.maps.frustum(0).towardLight(site->position)) < 0.2F) {
                continue;
            }
            const std::optional<float> wanted = expected(*site);
            if (!wanted) {
                continue;
            }
            const float answer = static_cast<float>(drawn.mask.at(x, viewSize.y - 1 - y).r) / 255;
            ++count;
            dark += answer < 0.5F ? 1 : 0;
            wrong += std::abs(answer - *wanted) > 0.02F ? 1 : 0;
        }
    }
    return count > 1000 && dark > 50 ? static_cast<double>(wrong) / count : 1;
}

} // namespace

class ShadowsPictureTest : public QObject {
    Q_OBJECT

    Session with(const std::string& settings) {
        return withSettings(labs_.open("shadows"), settings);
    }

    Session withRow(const std::string& more = "") {
        QFETCH(QString, settings);
        return with("show.mask=true camera.distance=9 " + settings.toStdString() + " " + more);
    }

    /// Without the markings that the views put over it.
    Drawn draw(const ShadowsLab& lab) {
        const float aspect = static_cast<float>(viewSize.x) / viewSize.y;
        const Camera camera = lab.place == shadows::Place::Yard ? lab.camera.camera(aspect)
                                                                : lab.playerNow().camera(aspect);
        gpu::Target target = paintedView(device_, toolbox_, viewSize, camera, [&](View& view) {
            painter_.drawMaps(lab, view);
            gpu::Pass pass = view.clearedPass("mask");
            painter_.drawSurfaces(lab, view, pass, camera.clipFromWorld(), vec4(camera.eye(), 1));
        });
        return {painter_.atlas().readDepths(), camera, target.read()};
    }

    static void addRows(std::initializer_list<const char*> rows) {
        QTest::addColumn<QString>("settings");
        for (const char* row : rows) {
            QTest::newRow(row) << QString(row);
        }
    }

    static void addLights() {
        addRows({"resolution=64", "resolution=100 fit=manual frustum.width=5 model=house",
                 "resolution=96 light.kind=spot",
                 "resolution=128 place=avenue fit=view cascades=4 bias.normal=0.5"});
    }

    Labs labs_;
    gpu::Device& device_ = labs_.device();
    Toolbox toolbox_{device_};
    Painter painter_; ///< one for all the cases, so that a stale map would show

private slots:
    void everyTexelHoldsWhatARayThroughItsCentreFinds_data() { addLights(); }
    void everyTexelHoldsWhatARayThroughItsCentreFinds() {
        const Session session = withRow();
        const ShadowsLab& lab = labOf(session);
        const ShadowPlan& plan = lab.maps.plan();
        const Drawn drawn = draw(lab);
        for (int cascade = 0; cascade < std::ssize(plan.cascades); ++cascade) {
            int filled = 0;
            int different = 0; // where rounding puts a centre on the other side of an outline
            for (int i = 0; i < plan.resolution * plan.resolution; ++i) {
                const ivec2 texel(i % plan.resolution, i / plan.resolution);
                const float depth = storedIn(drawn, plan, cascade, texel);
                filled += depth < 1 ? 1 : 0;
                different += std::abs(depth - lab.maps.stored(cascade, texel)) > 5e-4F ? 1 : 0;
            }
            QVERIFY2(filled > 500 && different < filled / 200,
                     concat(different, " of ", filled).c_str());
        }
    }

    void theProbeAndTheSectionShowTheGpusDepths_data() { addLights(); }
    void theProbeAndTheSectionShowTheGpusDepths() {
        for (const std::string probe : {"1.2,0,-0.7", "-1.1,0,1", "0,0,1.5", "0.8,0.8,1.7"}) {
            const Session session = withRow("probe=" + probe);
            const ShadowsLab& lab = labOf(session);
            const Drawn drawn = draw(lab);
            const auto stored = [&](ivec2 texel) {
                return storedIn(drawn, lab.maps.plan(), lab.probed.cascade.value(), texel);
            };
            COMPARE_NEAR(session.value("probe.stored_depth"), stored(lab.probed.texel.value()),
                         2e-4);

            const Cut cut(lab.maps, lab.site);
            QCOMPARE(cut.column, lab.probed.texel->x);
            const auto steps = stepsOf(cut, lab.maps, vec2(1));
            QVERIFY(steps.size() > 10);
            for (const auto& step : steps) {
                const float depth = stored({cut.column, step.row});
                for (const vec3 end : step.ends) {
                    const LightFrustum& frustum = lab.maps.frustum(cut.cascade);
                    COMPARE_NEAR(frustum.depthAt(frustum.distanceTo(end)), depth, 5e-4);
                    COMPARE_NEAR(cut.inWorld(cut.flat(end)), end, 1e-3);
                }
            }
        }
    }

    void theShaderAnswersAsTheLabDoes_data() {
        addRows({"resolution=48", "resolution=48 bias.constant=0 bias.slope=0",
                 "resolution=48 bias.constant=0.5", "resolution=50 bias.slope=0 bias.normal=2",
                 "resolution=48 fit=manual frustum.width=3", "resolution=48 filter=pcf",
                 "resolution=48 filter=pcf filter.size=4",
                 "resolution=48 filter=pcf filter.size=1 filter.bilinear=true",
                 "resolution=48 filter=pcf filter.size=5 filter.bilinear=true",
                 "resolution=48 filter=blurred_depth",
                 "resolution=48 filter=blurred_depth filter.size=2 filter.bilinear=true",
                 "resolution=64 light.kind=spot bias.normal=1 filter=pcf",
                 "resolution=128 place=avenue fit=view cascades=4 filter=pcf",
                 "resolution=128 place=avenue fit=view cascades=2 cascades.reach=9"});
    }
    void theShaderAnswersAsTheLabDoes() {
        const Session session = withRow();
        const ShadowsLab& lab = labOf(session);
        const Drawn drawn = draw(lab);
        const double wrong = shareWrong(lab, drawn, [&](const Site& site) {
            // The rasteriser rounds corners, so a near tie may go either way.
            const Lookup lookup = lab.maps.lookUp(site);
            const bool tied = std::ranges::any_of(lookup.taps, [&](const Tap& tap) {
                return std::abs(tap.stored - lookup.depth) < 2e-4F;
            });
            return tied ? std::nullopt : std::optional(lookup.light);
        });
        QVERIFY2(wrong < 0.003, concat(wrong).c_str());
    }

    void aFineMapGivesTheShadowsThatRaysFind_data() {
        addRows({"light.kind=directional", "light.position=2,1.5,-3", "light.position=0,5,0",
                 "light.kind=spot spot.angle=60", "place=avenue fit=view"});
    }
    void aFineMapGivesTheShadowsThatRaysFind() {
        const auto wrongAt = [&](int resolution) {
            const Session session = withRow(concat("bias.constant=0.002 resolution=", resolution));
            const ShadowsLab& lab = labOf(session);
            const Light& light = lab.setup.light;
            const MeshTree tree(lab.world->mesh);
            return shareWrong(lab, draw(lab), [&](const Site& site) {
                const vec3 from = light.kind == LightKind::Spot ? site.position : light.target;
                const Ray ray{site.position + 1e-3F * site.face,
                              glm::normalize(light.position - from)};
                return tree.cast(ray) ? 0.0F : 1.0F;
            });
        };
        const double fine = wrongAt(1024);
        QVERIFY2(fine < 0.006, concat(fine).c_str());
        QVERIFY(wrongAt(128) > 2 * fine);
    }

    void lookingAroundRedrawsNoMap() {
        Session session = with("");
        Stage stage(device_, entryNamed("shadows").renderer);
        const auto mapsDrawn = [&](const std::string& view) {
            stage.draw(session.simulation(), session.schema().viewNamed(view),
                       {.pixels = viewSize});
            return std::ranges::count(stage.record(), "shadow map 0", &gpu::PassRecord::name);
        };
        QCOMPARE(mapsDrawn("scene"), 1);
        QCOMPARE(mapsDrawn("map"), 0);
        session.set("camera.yaw", 50.0);
        session.set("bias.constant", 0.2);
        session.set("probe", std::string("0,0,2"));
        QCOMPARE(mapsDrawn("scene"), 0);
        session.set("light.position", std::string("1,3,1"));
        QCOMPARE(mapsDrawn("scene"), 1);
    }
};

PINHOLE_TEST(ShadowsPictureTest, Needs::Fonts)
#include "shadows_picture_test.moc"
