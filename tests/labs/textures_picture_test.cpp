// The GPU's pixels, held to the lab's own sampler.
#include "core/noise.h"
#include "labs/textures/textures.h"
#include "render/stage.h"
#include "tests/support/test.h"
#include "ui/labs.h"

using namespace pinhole;
using namespace pinhole::test;
using namespace pinhole::textures;

namespace {

constexpr ivec2 viewSize{640, 576}; // at this height a logical pixel is a pixel

const Textures& labOf(const Session& session) {
    return dynamic_cast<const Textures&>(session.simulation());
}

vec3 colorAt(const Image& image, vec2 fromTopLeft) {
    return vec3(image.at(static_cast<int>(fromTopLeft.x),
                         image.size.y - 1 - static_cast<int>(fromTopLeft.y))) /
           255.0F;
}

/// Counts the places where two colours are within `tolerance` 255ths in every channel.
struct Tally {
    float tolerance = 3;
    int same = 0;
    int all = 0;

    void add(vec3 a, vec3 b) {
        same += glm::all(glm::lessThanEqual(glm::abs(a - b), vec3(tolerance / 255))) ? 1 : 0;
        ++all;
    }
    [[nodiscard]] double share() const { return all > 100 ? static_cast<double>(same) / all : 0; }
};

/// Random texels, some half transparent, in a size that halves unevenly.
FileValue speckles() {
    Image image({37, 22});
    for (int y = 0; y < image.size.y; ++y) {
        for (int x = 0; x < image.size.x; ++x) {
            image.at(x, y) = toPixel({cellNoise({x, y}, 1), cellNoise({x / 2, y / 2}, 2),
                                      cellNoise({x / 5, y / 5}, 3), x % 7 == 0 ? 0.5F : 1});
        }
    }
    return {"speckles", std::make_shared<Bitmap>(image)};
}

} // namespace

class TexturesPictureTest : public QObject {
    Q_OBJECT

    Session with(const std::vector<Assignment>& settings,
                 const std::vector<Assignment>& more = {}) {
        Session session = labs_.open("textures");
        session.apply(commandsFor(settings));
        session.apply(commandsFor(more));
        return session;
    }

    Session floorWith(const std::vector<Assignment>& settings) {
        return with({{"topic", "filtering"},
                     {"texture", speckles()},
                     {"pixel", "0,159"},
                     {"eye.height", 0.9},
                     {"eye.pitch", 35.0},
                     {"eye.turn", 20.0},
                     {"eye.position", "0.9,-0.8"}},
                    settings);
    }

    Image picture(const Session& session, const char* view) {
        return stage_.picture(session.simulation(), session.schema().viewNamed(view), viewSize,
                              Theme::Light);
    }

    /// How much of the floor has the colour that the lab reports while the mouse is over it.
    static double floorAgreement(const Image& drawn, Session& session, float tolerance) {
        const ivec2 size = labOf(session).resolution;
        const ViewArea panel = bodyOf(viewSize).fitting(size);
        Tally tally{tolerance};
        for (int y = 2; y < size.y - 14; y += 5) {
            for (int x = 2; x < size.x - 2; x += 7) {
                const vec2 at = panel.at((vec2(x, y) + 0.5F) / vec2(size));
                session.apply(commandsFor(session.simulation().pointAt(
                    {.view = "picture", .position = at, .size = viewSize})));
                if (const std::optional<vec3>& color = labOf(session).probed.color) {
                    tally.add(*color, colorAt(drawn, at));
                }
            }
        }
        return tally.share();
    }

    /// The same for the scene, where the picture's pixels have their centres.
    static double sceneAgreement(const Image& drawn, Session& session, float tolerance) {
        Tally tally{tolerance};
        for (int y = 70; y < viewSize.y; y += 13) {
            for (int x = 0; x < viewSize.x; x += 13) {
                const vec2 at = vec2(x, y) + 0.5F;
                session.apply(commandsFor(session.simulation().pointAt(
                    {.view = "scene", .position = at, .size = viewSize})));
                if (!labOf(session).hoveredPoint.empty()) {
                    tally.add(*labOf(session).probed.color, colorAt(drawn, at));
                }
            }
        }
        return tally.share();
    }

    Labs labs_;
    gpu::Device& device_ = labs_.device();
    Stage stage_{device_, entryNamed("textures").renderer};

private slots:
    void cleanup() { QCOMPARE(join(device_.takeErrors(), ", "), ""); }

    void everyFilterWithEveryWrapMode() {
        for (const char* filter : {"nearest", "bilinear", "mipmap", "trilinear", "anisotropic"}) {
            for (const char* wrap : {"repeat", "mirror", "clamp", "border"}) {
                Session session = floorWith({{"filter", filter}, {"wrap", wrap}});
                // A driver may round λ, and take one value of it for a block of four pixels.
                const bool rounds = labOf(session).sampler.usesLevels();
                const double share =
                    floorAgreement(picture(session, "picture"), session, rounds ? 6 : 3);
                QVERIFY2(share > 0.98, concat(filter, " ", wrap, ": ", share).c_str());
            }
        }
    }

    void eachSwitchChangesThePictureAndTheNumbersAlike() {
        const std::vector<Assignment> switches{
            {"flip", true},       {"srgb", false},           {"mips", false},
            {"mips.tint", true},  {"filter", "anisotropic"}, {"filter", "bilinear"},
            {"filter", "mipmap"}, {"topic", "detail"},       {"tiling", 2.5}};
        for (const Assignment& change : switches) {
            Session session = floorWith({{"eye.height", 3.0}, {"detail.scale", 1.0}});
            const Image before = picture(session, "picture");
            session.set(change.key, change.value);

            // Neighbouring dyes are up to 140 apart, so this holds the driver's λ to a tenth.
            const float tolerance = change.key == "mips.tint" ? 14 : 6;
            const double stale = floorAgreement(before, session, tolerance);
            session.set("hover.pixel", "");
            const double fresh = floorAgreement(picture(session, "picture"), session, tolerance);
            QVERIFY2(fresh > 0.95 && fresh > stale + 0.1,
                     concat(change.key, ": ", fresh, " after ", stale).c_str());
        }
    }

    void anUnsetSamplerReadsTheFirstTexture() {
        Session session =
            floorWith({{"topic", "detail"}, {"detail.unit", 0.0}, {"detail.scale", 2.0}});
        QVERIFY(floorAgreement(picture(session, "picture"), session, 6) > 0.93);
    }

    void theDriversAnisotropyIsSharperThanTrilinear() {
        const auto contrast = [&](const std::vector<Assignment>& settings) {
            const Image drawn = picture(
                with({{"topic", "filtering"}, {"texture", "checker"}, {"pixel", "0,0"}}, settings),
                "picture");
            const ViewArea panel = bodyOf(viewSize).fitting({192, 160});
            float sum = 0;
            for (int x = 10; x < 180; ++x) {
                for (int y = 120; y < 126; ++y) {
                    const auto at = [&](int column) {
                        return colorAt(drawn, panel.at((vec2(column, y) + 0.5F) / vec2(192, 160)))
                            .g;
                    };
                    sum += std::abs(at(x) - at(x + 1));
                }
            }
            return sum;
        };
        const float trilinear = contrast({});
        for (const bool driver : {false, true}) {
            const float sharp =
                contrast({{"filter", "anisotropic"}, {"anisotropy.driver", driver}});
            QVERIFY2(sharp > 1.5F * trilinear, concat(sharp, " against ", trilinear).c_str());
        }
    }

    void theSquareShowsWhatTheProbeReads() {
        Session session = with({{"topic", "coordinates"},
                                {"texture", speckles()},
                                {"wrap", "mirror"},
                                {"filter", "bilinear"},
                                {"wireframe", false},
                                {"corner.a", "-0.4,0.2"},
                                {"corner.c", "1.5,0.7"},
                                {"camera.yaw", 40.0},
                                {"camera.distance", 2.4}});
        const double share = sceneAgreement(picture(session, "scene"), session, 3);
        QVERIFY2(share > 0.96, concat(share).c_str());
    }

    void theMirrorShowsWhatTheReflectedRayReads() {
        for (const bool flip : {false, true}) {
            Session session =
                with({{"topic", "reflection"}, {"model", "sphere"}, {"cube.flip", flip}});
            const double share = sceneAgreement(picture(session, "scene"), session, 4);
            QVERIFY2(share > 0.95, concat(share).c_str());
        }
    }

    void theCrossShowsEachFaceAsItIsStored() {
        Session session = with({{"topic", "cube_map"},
                                {"texture", speckles()},
                                {"cube.source", "panorama"},
                                {"direction", "0,0,0"}});
        const Image drawn = picture(session, "faces");
        const ViewArea panel = crossPanel(viewSize);
        for (int face = 0; face < 6; ++face) {
            Tally tally;
            for (int i = 0; i < 14 * 14; ++i) {
                // Clear of the face's outline and of its name.
                const vec2 st = 0.04F + 0.055F * vec2(i % 14, i / 14);
                const vec2 at =
                    glm::floor(panel.corner + crossPointOf({face, st}) / crossSize * panel.size) +
                    0.5F;
                const FacePoint exact =
                    *facePointInCross((at - panel.corner) / panel.size * crossSize);
                tally.add(srgbFromLinear(sampleCube(labOf(session).cube(), exact)),
                          colorAt(drawn, at));
            }
            QVERIFY2(tally.share() > 0.99, concat(face, ": ", tally.share()).c_str());
        }
    }

    void aCloudOfPointsHasNoLayoutAndStillDraws() {
        Scratch scratch;
        const std::string path = scratch.write("cloud.obj", "v 0 0 0\nv 1 0 0\nv 0 1 1\n");
        for (const char* topic : {"mapping", "reflection"}) {
            for (const char* mapping : {"own", "spherical"}) {
                const Session session =
                    with({{"model", path}, {"topic", topic}, {"mapping", mapping}});
                COMPARE_NEAR(session.value("islands"), 0, 0);
                QVERIFY(!labOf(session).probed.color && !session.simulation().notes().empty());
                picture(session, "scene");
                picture(session, "layout");
            }
        }
    }
};

PINHOLE_TEST(TexturesPictureTest, Needs::Fonts)
#include "textures_picture_test.moc"
