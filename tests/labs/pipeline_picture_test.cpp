// The lab's own pictures, held to its numbers and to the reference rasteriser.
#include "labs/pipeline/pipeline.h"
#include "labs/pipeline/scene_painter.h"
#include "labs/pipeline/screen.h"
#include "render/stage.h"
#include "tests/support/test.h"
#include "ui/labs.h"

using namespace pinhole;
using namespace pinhole::test;
using pipeline::Pipeline;

namespace {

constexpr ivec2 viewSize{700, 576}; // at this height a logical pixel is a pixel

const Pipeline& labOf(const Session& session) {
    return dynamic_cast<const Pipeline&>(session.simulation());
}

vec3 colorAt(const Image& image, vec2 fromTopLeft) {
    return vec3(image.at(static_cast<int>(fromTopLeft.x),
                         image.size.y - 1 - static_cast<int>(fromTopLeft.y))) /
           255.0F;
}

/// The share of the coarse grid's pixels that have the colour of the GPU's picture at their centre.
double agreement(const Image& picture, const Pipeline& lab) {
    const ViewArea screen = pipeline::screenIn(viewSize, lab.setup.aspect());
    const ivec2 size = lab.framebuffer.size;
    int same = 0;
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const auto* shown = lab.framebuffer.shownAt({x, y});
            const vec3 ours = shown != nullptr ? shown->color : pipeline::skyColor(Theme::Light);
            const vec3 theirs = colorAt(picture, screen.at((vec2(x, y) + 0.5F) / vec2(size)));
            same += glm::distance(ours, theirs) < 0.03F ? 1 : 0;
        }
    }
    return static_cast<double>(same) / (size.x * size.y);
}

} // namespace

class PipelinePictureTest : public QObject {
    Q_OBJECT

    Image picture(const Session& session, const char* view) {
        return stage_.picture(session.simulation(), session.schema().viewNamed(view), viewSize,
                              Theme::Light);
    }

    Labs labs_;
    gpu::Device device_{gpu::createHeadlessContext()};
    Stage stage_{device_, entryNamed("pipeline").renderer};

private slots:
    void eachSwitchChangesBothPicturesAlike() {
        // The model stands aside from the floor, whose patch of shade only the GPU draws.
        const std::vector<Assignment> scene{
            {"stage", 10.0}, {"position", "3,0,0"}, {"eye", "1.5,2.5,4"}, {"target", "1.5,0.5,0"},
            {"fov", 65.0},   {"far", 9.0},          {"cull", "none"}};
        const std::vector<Assignment> switches{{"cull", "front"},
                                               {"divide", false},
                                               {"depth.test", false},
                                               {"interpolation", "screen"},
                                               {"projection", "orthographic"},
                                               {"light", "1,0.2,0"},
                                               {"near", 4.2},
                                               {"model", "torus"}};
        for (const Assignment& change : switches) {
            Session session = labs_.open("pipeline");
            session.apply(commandsFor(scene));
            const Image before = picture(session, "picture");
            session.set(change.key, change.value);
            const double stale = agreement(before, labOf(session));
            const double fresh = agreement(picture(session, "picture"), labOf(session));
            // What is left are the outlines, which the GPU's picture smooths.
            QVERIFY2(fresh > 0.95 && fresh > stale + 0.01,
                     concat(change.key, ": ", fresh, " after ", stale).c_str());
        }
        QVERIFY(device_.takeErrors().empty());
    }

    void theOutsideViewRemovesWhatIsClippedOrCulled() {
        // A point of the floor is seen only while the pipeline still has it.
        const auto seesFloor = [this](const std::vector<Assignment>& settings) {
            Session session = labs_.open("pipeline");
            session.apply(commandsFor({{"position", "50,0,0"}, {"point", "50,0,0"}}));
            session.apply(commandsFor(settings));
            const Pipeline& lab = labOf(session);
            const vec3 spot =
                pipeline::through(lab.morph.figureFromWorld, {0.22, 0, -1.1}); // on a light square
            const Camera camera = lab.camera.camera(static_cast<float>(viewSize.x) / viewSize.y);
            const vec3 color =
                colorAt(picture(session, "outside"), *camera.project(spot, viewSize));
            // The background is lighter, culled faces are darker, and clipped ones are red.
            return color.b > color.r && color.g > 0.7F && color.g < 0.82F;
        };
        QVERIFY(seesFloor({{"stage", 4.0}, {"far", 4.0}}));
        QVERIFY(!seesFloor({{"stage", 5.0}, {"far", 4.0}}));
        QVERIFY(seesFloor({{"stage", 8.0}, {"cull", "back"}}));
        QVERIFY(!seesFloor({{"stage", 8.0}, {"cull", "front"}}));
    }
};

PINHOLE_TEST(PipelinePictureTest, Needs::Fonts)
#include "pipeline_picture_test.moc"
