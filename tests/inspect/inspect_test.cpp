// Stories of small frames whose every number can be worked out by hand.
#include "inspect/patches.h"
#include "inspect/pictures.h"
#include "inspect/specimens.h"
#include "tests/support/test.h"

using namespace pinhole;
using namespace pinhole::test;
using namespace pinhole::inspect;

namespace {

constexpr ivec2 size(64, 64);
constexpr ivec2 middle(32, 32);

constexpr const char* vertexText = R"(#version 330 core
layout(location = 0) in vec3 position;
uniform mat4 clipFromWorld;
uniform float lift;
out vec3 world;
void main() {
    world = position + vec3(0, lift, 0);
    gl_Position = clipFromWorld * vec4(world, 1);
    gl_ClipDistance[0] = 1.0 + lift;
})";

constexpr const char* fragmentText = R"(#version 330 core
#define EXPLAIN(lab, name, value)
uniform vec4 color;
in vec3 world;
out vec4 result;
void main() {
    if (color.a < 0.0) discard;
    for (int i = 1; i <= 12; ++i) EXPLAIN(vectors, a  multiple of y, world.y * i);
    result = color;
})";

constexpr const char* readingText = R"(#version 330 core
uniform sampler2D earlier;
uniform sampler2D other;
out vec4 result;
vec4 at(vec2 place, sampler2D picture) { return texture(picture, place); }
vec4 through(sampler2D picture, vec2 place) { return at(place, picture); }
void main() { result = through(earlier, vec2(0.26, 0.76)) * at(vec2(0.5), other); })";

/// Counter-clockwise, over the whole of clip space.
std::vector<vec3> sheetAt(float z) {
    return {{-3, -3, z}, {5, -3, z}, {-3, 5, z}};
}

class Studio {
public:
    struct Sheet {
        std::string label;
        std::vector<vec3> corners;
        Color color{1};
        gpu::State state;
        mat4 clipFromWorld{1};
        float lift = 0;
        gpu::Primitive primitive = gpu::Primitive::Triangles;
    };

    explicit Studio(gpu::Device& device) : device_(device) {}

    /// All through one mesh, which is uploaded anew for each.
    void draw(gpu::Pass& pass, const Sheet& sheet) {
        mesh_.upload(std::span(sheet.corners));
        pass.draw({.label = sheet.label,
                   .program = program_,
                   .mesh = mesh_,
                   .state = sheet.state,
                   .uniforms = {{"clipFromWorld", sheet.clipFromWorld},
                                {"lift", sheet.lift},
                                {"color", sheet.color}},
                   .primitive = sheet.primitive});
    }

    Replay& shoot(const std::function<void(gpu::Frame&, gpu::Target&)>& passes, int samples = 1,
                  const std::function<void(Image&)>& retouch = {}) {
        replay_.reset();
        capture_.emplace(device_, "scene", [&](gpu::Hooks hooks) {
            gpu::Target target({.label = "scene", .size = size, .samples = samples});
            gpu::Frame frame(std::move(hooks));
            passes(frame, target);
            Image picture = target.read();
            if (retouch) {
                retouch(picture);
            }
            return picture;
        });
        return replay_.emplace(*capture_);
    }

    Replay& shoot(const std::vector<Sheet>& sheets, int samples = 1,
                  const std::function<void(Image&)>& retouch = {}) {
        return shoot(
            [&](gpu::Frame& frame, gpu::Target& target) {
                gpu::Pass pass =
                    frame.pass({.name = "main", .target = target, .clear = rgb(0x0000C8)});
                for (const Sheet& sheet : sheets) {
                    draw(pass, sheet);
                }
            },
            samples, retouch);
    }

private:
    gpu::Device& device_;
    gpu::Program program_{{.label = "test", .vertex = vertexText, .fragment = fragmentText}};
    gpu::Mesh mesh_{{.label = "corners", .layout = {{3}}, .streaming = true}};
    std::optional<Capture> capture_;
    std::optional<Replay> replay_;
};

Story storyOf(Replay& replay, ivec2 pixel = middle) {
    return explainPixel(replay, replay.capture().end(), pixel);
}

std::string outcomesOf(const Story& story) {
    std::vector<std::string> names;
    names.reserve(story.fragments.size());
    for (const Fragment& fragment : story.fragments) {
        names.emplace_back(nameOf(fragment.outcome));
    }
    return join(names, " ");
}

} // namespace

class InspectTest : public QObject {
    Q_OBJECT

    gpu::Device device_{gpu::createHeadlessContext()};

    /// One draw with a program of the device's, on a small picture.
    std::unique_ptr<Capture> captureFlat(const Patches& patches) {
        return std::make_unique<Capture>(device_, "scene", [&](gpu::Hooks hooks) {
            gpu::Target target({.label = "scene", .size = size});
            gpu::Mesh mesh({.label = "sheet", .layout = {{3}}});
            const std::vector<vec3> corners = sheetAt(0);
            mesh.upload(std::span(corners));
            gpu::Frame frame(patches.hooks(std::move(hooks)));
            frame.pass({.name = "main", .target = target, .clear = Color(0)})
                .draw({.label = "sheet",
                       .program = device_.program("glow/screen.vert", "flat.frag"),
                       .mesh = mesh,
                       .uniforms = {{"flatColor", rgb(0xFF0000)}}});
            return target.read();
        });
    }

private slots:
    void cleanup() { QCOMPARE(join(device_.takeErrors(), ", "), ""); }

    void eachFateIsToldInOrder() {
        Studio studio(device_);
        for (const int samples : {1, 4}) {
            const Story story = storyOf(studio.shoot(
                {{"red", sheetAt(0), rgb(0xC80000)},
                 {"behind", sheetAt(0.5F), rgb(0x00FF00)},
                 {"turned", sheetAt(-0.5F), Color(1), {.cull = gpu::Cull::Front}},
                 {"too near", sheetAt(-1.5F)},
                 {"cut", sheetAt(-0.5F), Color(1), {.clipDistances = 1}, mat4(1), -1.2F},
                 {"elsewhere", {{0.5F, 0.5F, -1}, {1, 0.5F, -1}, {1, 1, -1}}},
                 {"holed", sheetAt(-0.5F), Color(1, 1, 1, -1)},
                 {"glass", sheetAt(-0.5F), rgb(0x006400, 0.2F), {.blend = gpu::Blend::Alpha}},
                 {"light",
                  sheetAt(0.9F),
                  rgb(0x000032),
                  {.depthTest = gpu::DepthTest::Off, .blend = gpu::Blend::Additive}}},
                samples));
            QCOMPARE(outcomesOf(story),
                     "written hidden culled clipped clipped discarded blended blended");
            COMPARE_NEAR(story.fragments[1].depth, 0.75, 1e-6);
            COMPARE_NEAR(story.fragments[1].fate.depthBefore, 0.5, 1e-6);
            COMPARE_NEAR(vec3(story.color) * 255.0F, vec3(0.8 * 200, 0.2 * 100, 50), 1e-3);
            QCOMPARE(story.winner, 0);
            COMPARE_NEAR(story.fragments[0].share, 0.8, 1e-6);
            QVERIFY(story.agrees);
        }
    }

    void aPictureThatTheFragmentsDoNotExplainIsFlagged() {
        Studio studio(device_);
        Replay& replay = studio.shoot({{"red", sheetAt(0), rgb(0xC80000)}}, 1,
                                      [](Image& picture) { picture.at(middle.x, middle.y).g = 5; });
        const Story story = storyOf(replay);
        QVERIFY(!story.agrees);
        COMPARE_NEAR(vec3(story.color) * 255.0F, vec3(200, 0, 0), 1e-3);
        QVERIFY(storyOf(replay, middle + 1).agrees);
    }

    void anEdgeIsTheMeanOfItsSamples() {
        Studio studio(device_);
        const float edge = 1.0F / size.x; // through the middle of the pixel
        const Story story = storyOf(
            studio.shoot({{"left", {{edge, -9, 0}, {edge, 9, 0}, {-9, 0, 0}}, rgb(0xC80000)}}, 4));
        QCOMPARE(story.fragments.at(0).fate.passed, 2);
        COMPARE_NEAR(vec3(story.color) * 255.0F, vec3(100, 0, 100), 1e-3);
        QVERIFY(story.agrees);
    }

    void pixelsRoundAScissorAgree() {
        Studio studio(device_);
        Replay& replay = studio.shoot(
            {{"panel", sheetAt(0), rgb(0xC80000), {.scissor = glm::ivec4(10, 10, 2, 2)}}}, 4);
        for (int i = 0; i < 16; ++i) {
            QVERIFY(storyOf(replay, {9 + i % 4, 9 + i / 4}).agrees);
        }
    }

    void theRightTriangleOfALongStripIsFound() {
        Studio studio(device_);
        std::vector<vec3> strip; // triangles 2i and 2i + 1 fill the ith quarter of a pixel's width
        for (int i = 0; i <= 4 * size.x; ++i) {
            const float x = (static_cast<float>(i) - 0.5F) / (2 * size.x) - 1;
            strip.insert(strip.end(), {{x, 1, 0}, {x, -1, 0}});
        }
        Replay& replay = studio.shoot({{.label = "strip",
                                        .corners = strip,
                                        .state = {.cull = gpu::Cull::Back},
                                        .primitive = gpu::Primitive::TriangleStrip}});
        for (const auto& [y, odd] : {std::pair(60, 0U), {3, 1U}}) {
            const Story story = storyOf(replay, {10, y});
            QCOMPARE(outcomesOf(story), "written");
            QCOMPARE(story.fragments[0].primitive, 2 * (4 * 10 + 2) + odd);
        }
    }

    void cornersComeFromTheGpuAndWeightsMatchARay() {
        Studio studio(device_);
        const vec3 eye(1, 2, 3);
        const Camera camera{glm::lookAt(eye, vec3(0, 0.5F, -2), yAxis),
                            glm::perspective(glm::radians(60.0F), 1.0F, 0.5F, 50.0F)};
        const std::vector<vec3> floor{
            {-6, 0, 8}, {6, 0, -1}, {-1, 0, -20}}; // one is behind the eye
        Replay& replay = studio.shoot({{.label = "floor",
                                        .corners = floor,
                                        .clipFromWorld = camera.clipFromWorld(),
                                        .lift = 0.25F}});
        const ivec2 pixel(30, 20);
        const Story story = storyOf(replay, pixel);
        const Anatomy anatomy = dissect(replay, story, 0);
        QVERIFY(anatomy.agrees());
        QVERIFY(!anatomy.corners[0].window);

        const vec3 hit =
            *intersectPlane(camera.rayThrough({pixel.x + 0.5F, size.y - pixel.y - 0.5F}, size),
                            {0, 0.25F, 0}, yAxis);
        dvec3 mixed(0);
        for (int i = 0; i < 3; ++i) {
            const vec3 lifted = floor[i] + vec3(0, 0.25F, 0);
            const Corner& corner = anatomy.corners[i];
            COMPARE_NEAR(corner.attributes.at(0).numbers, floor[i], 0);
            COMPARE_NEAR(corner.clip, camera.clipFromWorld() * vec4(lifted, 1), 1e-4);
            COMPARE_NEAR(*corner.product, camera.clipFromWorld() * vec4(floor[i], 1), 1e-4);
            mixed += (*anatomy.weights)[i] * dvec3(lifted);
        }
        COMPARE_NEAR(mixed, hit, 1e-3);
        const vec4 clip = camera.clipFromWorld() * vec4(hit, 1);
        COMPARE_NEAR(anatomy.depth->cpu[0], 0.5 + 0.5 * clip.z / clip.w, 1e-5);

        const Specimen specimen = specimenOf(replay.capture(), story, 0, anatomy);
        COMPARE_NEAR(specimen.camera.eye(), eye, 1e-3);
        COMPARE_NEAR(vec3(specimen.fov, specimen.near, specimen.far), vec3(60, 0.5, 50), 1e-2);
        COMPARE_NEAR(specimen.corners[2], vec3(-1, 0.25, -20), 1e-2);
    }

    void aSpecimenThroughAShiftedLensKeepsItsClipCoordinates() {
        Studio studio(device_);
        const Camera camera{glm::lookAt(vec3(1, 2, 9), vec3(0, 2, -2), yAxis),
                            glm::frustum(-1.0F, 1.0F, -1.6F, 0.4F, 2.0F, 70.0F)};
        const std::vector<vec3> floor{{-9, 0, 4}, {9, 0, 4}, {0, 0, -40}};
        Replay& replay = studio.shoot(
            {{.label = "floor", .corners = floor, .clipFromWorld = camera.clipFromWorld()}});
        const Story story = storyOf(replay, size / 2);
        const Specimen specimen = specimenOf(replay.capture(), story, 0, dissect(replay, story, 0));
        COMPARE_NEAR(vec2(specimen.near, specimen.far), vec2(2, 70), 1e-2);
        for (size_t i = 0; i < 3; ++i) {
            COMPARE_NEAR(specimen.camera.clipFromWorld() * vec4(specimen.corners.at(i), 1),
                         camera.clipFromWorld() * vec4(floor[i], 1), 1e-3);
        }
    }

    void aTagInALoopGivesItsFirstValues() {
        Studio studio(device_);
        Replay& replay = studio.shoot({{"sheet", sheetAt(0)}});
        const Anatomy anatomy = dissect(replay, storyOf(replay, {5, 47}), 0);
        const auto& tagged = std::get<Tagged>(anatomy.readings.at(0));
        QCOMPARE(tagged.name, "a multiple of y");
        QCOMPARE(tagged.lab, "vectors");
        QCOMPARE(tagged.times, 12);
        COMPARE_NEAR(tagged.values.at(2), Numbers{3 * (47.5 / 32 - 1)}, 1e-5);
    }

    void aLookUpLeadsToThePassThatDrewIt() {
        Studio studio(device_);
        const gpu::Program reading(
            {.label = "reading", .vertex = vertexText, .fragment = readingText, .lenient = true});
        Replay& replay = studio.shoot([&](gpu::Frame& frame, gpu::Target& target) {
            gpu::Target side({.label = "side", .size = {8, 8}});
            const gpu::Texture white({.label = "white"}, Image(ivec2(1), Pixel(255)));
            gpu::Pass first = frame.pass({.name = "first", .target = side, .clear = Color(0)});
            studio.draw(first, {"green", sheetAt(0), rgb(0x00C800)});

            gpu::Mesh mesh({.label = "sheet", .layout = {{3}}});
            const std::vector<vec3> corners = sheetAt(0);
            mesh.upload(std::span(corners));
            const gpu::Texture& earlier = side.color();
            frame.pass({.name = "second", .target = target, .clear = Color(0)})
                .draw({.label = "copy",
                       .program = reading,
                       .mesh = mesh,
                       .uniforms = {
                           {"clipFromWorld", mat4(1)}, {"earlier", &earlier}, {"other", &white}}});
            frame.pass({.name = "too late", .target = side, .clear = Color(1)});
        });
        QCOMPARE(replay.capture().sourcesOf(1), std::vector<size_t>{0});
        const Story story = storyOf(replay);
        QVERIFY(story.agrees);
        const Anatomy anatomy = dissect(replay, story, 0);
        QCOMPARE(anatomy.readings.size(), 2);
        QCOMPARE(std::get<LookUp>(anatomy.readings[1]).sampler, "other");
        const auto& lookUp = std::get<LookUp>(anatomy.readings[0]);
        QCOMPARE(lookUp.sampler, "earlier");
        QCOMPARE(lookUp.taps.at(0).texel, ivec2(2, 6));
        const Story there = explainPixel(replay, *lookUp.texture->source, *lookUp.taps[0].texel);
        QCOMPARE(replay.capture()[there.fragments.at(0).cover.draw].label, "green");
        COMPARE_NEAR(there.color, lookUp.taps[0].value, 1e-5);
    }

    void aLookUpInAnAtlasLeadsToItsOwnTile() {
        Studio studio(device_);
        const gpu::Program reading(
            {.label = "reading", .vertex = vertexText, .fragment = readingText, .lenient = true});
        Replay& replay = studio.shoot([&](gpu::Frame& frame, gpu::Target& target) {
            gpu::Target atlas({.label = "atlas", .size = {8, 8}, .format = gpu::Format::Depth});
            for (const int tile : {0, 1}) {
                atlas.beginTile({4 * tile, 0, 4, 8});
                gpu::Pass pass = frame.pass({.name = concat("tile ", tile), .target = atlas});
                studio.draw(pass, {"caster", sheetAt(tile == 0 ? -0.5F : 0.5F)});
            }
            gpu::Mesh mesh({.label = "sheet", .layout = {{3}}});
            const std::vector<vec3> corners = sheetAt(0);
            mesh.upload(std::span(corners));
            const gpu::Texture& depths = atlas.depth();
            frame.pass({.name = "scene", .target = target, .clear = Color(0)})
                .draw({.label = "receiver",
                       .program = reading,
                       .mesh = mesh,
                       .uniforms = {
                           {"clipFromWorld", mat4(1)}, {"earlier", &depths}, {"other", &depths}}});
        });
        const Explanation told = explain(replay, replay.capture().end(), middle);
        for (const size_t tile : {0, 1}) {
            const LookUp::Tap& tap = std::get<LookUp>(told.anatomy->readings.at(tile)).taps.at(0);
            QCOMPARE(tap.source->pass, tile);
            const Explanation there = explain(replay, *tap.source, *tap.texel);
            QCOMPARE(outcomesOf(there.story), "written");
            COMPARE_NEAR(there.story.color.r, tile == 0 ? 0.25 : 0.75, 1e-6);
            QVERIFY(there.agrees());
        }
    }

    void overdrawDepthAndScrubbingShowWhatWasDrawn() {
        Studio studio(device_);
        Replay& replay = studio.shoot({{"far", sheetAt(0.5F), rgb(0xFF0000)},
                                       {"right", {{0, -9, 0}, {9, 0, 0}, {0, 9, 0}}, rgb(0x00FF00)},
                                       {"hidden", sheetAt(0.9F)}});
        const Moment end = replay.capture().end();
        const Picture overdraw = pictureAt(replay, end, Look::Overdraw);
        QCOMPARE(vec2(overdraw.values.front(), overdraw.values.back()), vec2(2, 3));
        COMPARE_NEAR(pictureAt(replay, end, Look::Depth).range, vec2(0.5, 0.75), 1e-6);
        QCOMPARE(pictureAt(replay, {0, 0}, Look::Color).image.at(60, 9), Pixel(0, 0, 200, 255));
        QCOMPARE(pictureAt(replay, {0, 1}, Look::Color).image.at(60, 9), Pixel(255, 0, 0, 255));
        QCOMPARE(explainPixel(replay, {0, 1}, {60, 9}).fragments.size(), 1);
        const Image wires = pictureAt(replay, end, Look::Wireframe).image;
        QVERIFY(std::min(wires.at(31, 9).g, wires.at(32, 9).g) < wires.at(9, 9).g - 40);
    }

    void aCaptureLeavesNothingBehind() {
        const int before = device_.countObjects();
        {
            Studio studio(device_);
            Replay& replay = studio.shoot({{"sheet", sheetAt(0)}}, 4);
            dissect(replay, storyOf(replay), 0);
            summarize(replay, 16);
            QVERIFY(device_.countObjects() > before + 5);
        }
        QCOMPARE(device_.countObjects(), before);
    }

    void aPatchIsUsedUntilItIsRestored() {
        Patches patches;
        const std::unique_ptr<Capture> capture = captureFlat(patches);
        const gpu::Program& program = *(*capture)[{0, 0}].program;
        const auto shown = [&] { return ivec3(captureFlat(patches)->picture().at(9, 9)); };
        const auto refusal = [&](const std::string& vertexBody, const std::string& fragmentBody) {
            try {
                patches.apply(
                    *capture, program,
                    {concat("#version 330 core\nin vec3 position; uniform float zero;\nvoid main() "
                            "{\n",
                            "gl_Position = vec4(position, 1);", vertexBody, "}"),
                     concat("#version 330 core\nuniform float zero; out vec4 c;\nvoid main() {\n",
                            fragmentBody, "}")});
            } catch (const sandbox::Failure& failure) {
                const glsl::Origin origin = failure.remarks.at(0).origin;
                return concat(origin.part == glsl::Part::Vertex ? "vertex " : "", origin.line, ": ",
                              failure.what());
            }
            return std::string();
        };
        QCOMPARE(refusal("", "c = vec4(0); while (c.g < 0.995 + zero) c.g += 0.01;"), "");
        QCOMPARE(shown(), ivec3(0, 255, 0));
        VERIFY_CONTAINS(refusal("", "c = vec4(1);\nc = nope;"), "5: 'nope'");
        VERIFY_CONTAINS(refusal("", "c = vec4(1);\nwhile (zero < 1.) c.r += 1.;"),
                        "5: this loop was stopped");
        VERIFY_CONTAINS(refusal("for (; zero < 1.;) gl_Position.x += zero;", "c = vec4(1);"),
                        "vertex 4: this loop was stopped");
        QCOMPARE(shown(), ivec3(0, 255, 0));
        patches.restoreAll();
        QCOMPARE(shown(), ivec3(255, 0, 0));

        ShaderTexts texts = patches.textsOf(program);
        texts.fragment = "#version 330 core\nuniform int flatColor; out vec4 c; void main() { c = "
                         "vec4(flatColor); }";
        VERIFY_CONTAINS(errorFrom([&] { patches.apply(*capture, program, texts); }),
                        "no longer has the type");
        texts.vertex = "#version 330 core\nvoid main() {}";
        VERIFY_CONTAINS(errorFrom([&] { patches.apply(*capture, program, texts); }),
                        "never writes gl_Position");
        QCOMPARE(patches.size(), 0);
    }
};

PINHOLE_TEST(InspectTest, Needs::Fonts)
#include "inspect_test.moc"
