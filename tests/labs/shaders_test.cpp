// The user's shaders on the real driver, held to what their arithmetic says.
#include "assets/images.h"
#include "labs/shaders/examples.h"
#include "labs/shaders/workbench.h"
#include "render/stage.h"
#include "tests/support/test.h"
#include "ui/labs.h"

#include <QDate>

using namespace pinhole;
using namespace pinhole::test;

namespace {

constexpr ivec2 size(64, 48);

std::string toy(const std::string& body, const std::string& before = "") {
    return concat(before, "void mainImage(out vec4 c, in vec2 p) {\n", body, "\n}\n");
}

std::string fragment(const std::string& declarations, const std::string& body) {
    return concat("#version 330 core\n", declarations, "\nout vec4 c;\nvoid main() {\n", body,
                  "\n}\n");
}

std::string vertex(const std::string& body) {
    return concat("#version 330 core\nin vec3 position; uniform mat4 clipFromModel; uniform float "
                  "u;\nvoid main() { vec3 p = position;\n",
                  body, "\ngl_Position = clipFromModel * vec4(p, 1); }\n");
}

std::string geometry(const std::string& body) {
    return concat("#version 330 core\nlayout(triangles) in; layout(triangle_strip, max_vertices = "
                  "3) out; uniform float u;\nvoid main() { vec4 shift = vec4(0);\n",
                  body,
                  "\nfor (int i = 0; i < gl_in.length(); i++) { gl_Position = gl_in[i].gl_Position "
                  "+ shift; EmitVertex(); } EndPrimitive(); }\n");
}

Command text(const std::string& key, const std::string& source) {
    return Command::set(key, FileValue{key + ".glsl", std::make_shared<ShaderText>(source)});
}

Command set(const std::string& key, const std::string& value) {
    return Command::set(key, value);
}

struct Result {
    Image picture;
    Findings findings;

    [[nodiscard]] vec3 at(int x, int y) const { return picture.at(x, y); }
    [[nodiscard]] vec3 middle() const { return at(size.x / 2, size.y / 2); }
    [[nodiscard]] Value value(const std::string& key) const {
        return findings.values.contains(key) ? findings.values.at(key) : Value();
    }
    [[nodiscard]] double number(const std::string& key) const {
        return std::get<double>(value(key));
    }

    [[nodiscard]] std::string errors() const {
        std::string all;
        for (const Problem& problem : findings.problems) {
            all += problem.fatal() ? describe(problem.place, problem.cause) + "\n" : "";
        }
        return all;
    }
};

} // namespace

class ShadersTest : public QObject {
    Q_OBJECT

    Result draw(const std::vector<Command>& commands, Tick ticks = 0, ivec2 pixels = size) {
        Session session = labs_.open("shaders");
        session.apply(commands);
        session.advance(ticks);
        Image picture =
            stage_.picture(session.simulation(), mainView(session), pixels, Theme::Light);
        if (const std::vector<std::string> errors = labs_.device().takeErrors(); !errors.empty()) {
            throw std::runtime_error(errors.front());
        }
        return {std::move(picture), stage_.findings()};
    }

    Result drawToy(const std::string& body, const std::string& before = "") {
        return draw({text("fragment", toy(body, before))});
    }

    Result watch(const std::string& source, const std::string& expression, int line) {
        return draw({text("fragment", source), set("watch", expression),
                     Command::set("watch.line", toValue(line)),
                     set("watch.at", "0.17,0.43")}); // pixel 10, 20
    }

    Labs labs_;
    Stage stage_{labs_.device(), entryNamed("shaders").renderer};

private slots:
    void aShadertoyShaderFillsThePictureWithItsOwnColours() {
        const Result result = drawToy("c = vec4(p / iResolution.xy, 0.2, 0.0);");
        QCOMPARE(result.errors(), "");
        for (int y = 0; y < size.y; ++y) {
            for (int x = 0; x < size.x; ++x) {
                COMPARE_NEAR(result.at(x, y), 255.0F * vec3((vec2(x, y) + 0.5F) / vec2(size), 0.2F),
                             0.51);
                QCOMPARE(result.picture.at(x, y).a, 255);
            }
        }
    }

    void shadertoysInputsAreSupplied() {
        const auto valueOf = [&](const std::string& expression) {
            return draw({text("fragment",
                              toy(concat("vec4 v = vec4(", expression, "); c = v * iTime;"))),
                         set("mouse", "0.25,0.5,-0.125,-1"), set("watch", "v")},
                        90)
                .value("watch.value");
        };
        COMPARE_NEAR(valueOf("iTime, iTimeDelta, iFrame, iFrameRate"), vec4(1.5, 1 / 60.0, 90, 60),
                     1e-6);
        COMPARE_NEAR(valueOf("iMouse"), vec4(16, 24, -8, -48), 1e-6);
        COMPARE_NEAR(valueOf("iResolution, iChannelResolution[3].y"), vec4(64, 48, 1, 256), 0);
        const QDate before = QDate::currentDate();
        const Numbers date = numbersIn(valueOf("iDate"));
        const QDate said(static_cast<int>(date[0]), static_cast<int>(date[1]) + 1,
                         static_cast<int>(date[2]));
        QVERIFY(said >= before && said <= QDate::currentDate());
    }

    void channelsAreReadAsStored() {
        const Scratch scratch;
        Image image({2, 2}, {10, 128, 200, 255});
        image.at(1, 1) = {250, 60, 0, 255};
        writePng(image, scratch.path("a.png"));
        const Result result =
            draw({text("fragment", toy("c = texture(iChannel2, p / iResolution.xy);")),
                  set("channel2", scratch.path("a.png")), set("filter", "nearest")});
        COMPARE_NEAR(result.at(0, 0), vec3(10, 128, 200), 0);
        COMPARE_NEAR(result.at(63, 47), vec3(250, 60, 0), 0);
        QCOMPARE(
            drawToy("c = texture(iChannel0, vec3(p, 9)) + textureLod(iChannel1, p, 0.);").errors(),
            "");
    }

    void whatWebGlAllowsRuns() {
        const Result result =
            drawToy("float t, s = .25; for (float i; i++ < 2.;) t += s; c += t * noise2(1.) + g;",
                    "precision highp float; float g;\nfloat noise2(float x) { return x; }\n");
        QCOMPARE(result.errors(), "");
        COMPARE_NEAR(result.middle(), vec3(127.5), 0.5);
    }

    void aFileAsPeopleSaveItDrawsTheSame() {
        const std::string clean = toy("float x = -0.25; // \u0442\u0435\u043D\u044C "
                                      "\u65E5\u672C\nc = vec4(0.5 - x, p / 99.0, 1);");
        const QString wide = QString::fromStdString("\uFEFF" + replaceAll(clean, "\n", "\r\n"));
        Scratch scratch;
        const Result expected = draw({text("fragment", clean)});
        COMPARE_NEAR(expected.middle().x, 191.0, 0.5);
        for (const std::string& bytes :
             {wide.toStdString(),
              std::string(reinterpret_cast<const char*>(wide.utf16()), 2 * wide.size()),
              replaceAll(clean, "\n", "\r"),
              replaceAll(replaceAll(clean, " ", "\u00A0"), "-", "\u2212"),
              "// caf\xE9\n" + toy("c = vec4(0.75, p / 99.0, 1);")}) {
            QVERIFY(draw({set("fragment", scratch.write("a.frag", bytes))}).picture ==
                    expected.picture);
        }
    }

    void errorsNameTheUsersFileAndLine() {
        VERIFY_CONTAINS(
            drawToy("c = vec4(1);\n\nc.x = missing;", "/* a\nb */\n#define A 1\n#line 100\n")
                .errors(),
            "fragment.glsl:8: 'missing' undeclared");
        VERIFY_CONTAINS(drawToy("float a = 1.0\n\nc = vec4(a);").errors(),
                        "Is a ; missing at the end of line 2?");
        VERIFY_CONTAINS(draw({text("vertex", vertex("p.q = 1.0;"))}).errors(), "vertex.glsl:4:");
        VERIFY_CONTAINS(draw({text("geometry", geometry("shift = 1;"))}).errors(),
                        "geometry.glsl:4:");
        VERIFY_CONTAINS(draw({text("common", "\nfloat f() { return nothing; }")}).errors(),
                        "common.glsl:2:");
        VERIFY_CONTAINS(draw({text("post", toy("c = sceneColour;"))}).errors(), "post.glsl:2:");
        VERIFY_CONTAINS(
            draw({text("vertex", vertex("")),
                  text("fragment", fragment("\nin vec3 normal;", "c = vec4(normal, 1);"))})
                .errors(),
            "fragment.glsl:3:");
        VERIFY_CONTAINS(draw({text("fragment", "\nvoid mainImage(out vec3 c) {}")}).errors(),
                        "fragment.glsl:2:");
        VERIFY_CONTAINS(
            draw({text("fragment", fragment("uniform sampler3D s;", "c = texture(s, vec3(0));"))})
                .errors(),
            "fragment.glsl:2:");
        VERIFY_CONTAINS(draw({text("fragment", "")}).errors(),
                        "fragment.glsl:1: there is no function main()");
    }

    void anEndlessLoopIsStoppedAndNamed_data() {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("source");
        QTest::addColumn<int>("line");
        const auto row = [](const char* name, const std::string& source, int line,
                            const char* key = "fragment") {
            QTest::newRow(name) << QString(key) << QString::fromStdString(source) << line;
        };
        row("while", toy("float x = p.x;\nwhile (iTime >= 0.0) x = sin(x);\nc = vec4(x);"), 3);
        row("bare", toy("\nwhile (true) {}"), 3);
        row("for", toy("\n\nfor (;;) c += 1.0;"), 4);
        row("do", toy("do {\nc.x += p.x;\n} while (iTime < 1.0);"), 2);
        row("declaring", toy("while (bool more = iTime < 1.0) c += 1.0;"), 2);
        row("counter reset", toy("for (int i = 0; i < 4; i++) { i = int(iTime); c += 1.0; }"), 2);
        row("macro",
            toy("c = vec4(0);\nSPIN(c)",
                "#define J(a, b) a##b\n#define SPIN(v) J(whi, le) (iTime < 1.0) v += 1.0;\n"),
            5);
        row("helper",
            toy("for (int i = 0; i < 100; i++) c += f(p.x);",
                "float f(float x) {\nwhile (x > iTime) x += 1.0;\nreturn x; }\n"),
            2);
        row("outer",
            toy("while (iTime < 1.0) {\nfor (int i = 0; i < 100; i++) c += sin(c + p.x);\n}"), 2);
        row("outer round a short one",
            toy("while (iTime < 1.0) {\nfor (int i = 0; i < 30; i++) c += sin(c + p.x);\n}"), 2);
        row("second",
            toy("for (int i = 0; i < 5000; i++) c += sin(c);\nif (p.x > 0.0) while (iTime < 1.0) c "
                "+= 1.0; else c = vec4(0);"),
            3);
        row("nested",
            toy("for (int i = 0; i < 2000; i++)\nfor (int j = 0; j < 2000; j++) c += sin(c + "
                "p.x);"),
            2);
        row("one pixel", toy("while (ivec2(p) == ivec2(61, 45)) c += 1.0;"), 2);
        row("discarded", fragment("uniform float u;", "while (u < 1.0) c += 1.0;\ndiscard;"), 5);
        row("vertex", vertex("while (u < 1.0) p += 1.0;"), 4, "vertex");
        row("one vertex", vertex("while (u < 1.0 && gl_VertexID == 7) p += 1.0;"), 4, "vertex");
        row("geometry", geometry("while (u < 1.0) EmitVertex();"), 4, "geometry");
        row("post", toy("while (iTime < 1.0) c += 1.0;"), 2, "post");
        row("buffer", toy("while (iTime < 1.0) c += 1.0;"), 2, "buffer");
    }

    void anEndlessLoopIsStoppedAndNamed() {
        QFETCH(QString, key);
        QFETCH(QString, source);
        QFETCH(int, line);
        VERIFY_CONTAINS(draw({text(key.toStdString(), source.toStdString())}).errors(),
                        concat(key.toStdString(), ".glsl:", line, ": this loop"));
    }

    /// Each pixel counts its own turns, so a loop that was cut short would show.
    void honestLoopsRunToTheirEnds() {
        const Result result = drawToy("int n = 0;\nfor (int i = 0; i < 256; i++) { for (int j = 0; "
                                      "j < int(p.x); j++) n++; for (int k = 0; k < 8; k++) n++;\n"
                                      "if (i % 2 == 0) continue; int m = 0; do n++; while (++m < "
                                      "3); }\nc = vec4(n / 256, n % 256, 0, 0) / 255.0;");
        QCOMPARE(result.errors(), "");
        for (int x = 0; x < size.x; ++x) {
            const vec3 pixel = result.at(x, 40);
            QCOMPARE(static_cast<int>(256 * pixel.x + pixel.y), 256 * (x + 8) + 128 * 3);
        }
        const Command white = text("fragment", fragment("", "c = vec4(0, 0, 1, 1);"));
        const Image plain = draw({white, text("vertex", vertex("p.x += 0.5;"))}).picture;
        QVERIFY(
            draw({white, text("vertex",
                              vertex("for (float i = u; i < 512.0; i++) p.x += 1.0 / 1024.0; p.x = "
                                     "position.x + round(2.0 * (p.x - position.x)) / 2.0;"))})
                .picture == plain);
        QVERIFY(draw({white, text("vertex", vertex("p.x += 0.5;")), text("geometry", geometry(""))})
                    .picture == plain);
    }

    void aPictureDrawnInTilesHasNoSeams() {
        const ivec2 large(301, 203);
        const Result result = draw(
            {text("fragment",
                  toy("float x = 0.0; for (int i = 0; i < (p.x > 299.0 ? 30000 : 1); i++) x += "
                      "sin(x) * cos(x) * iTime;\nc = vec4(mod(floor(p), 256.0) / 255.0, x, 1);"))},
            0, large);
        QVERIFY(stage_.record().at(stage_.record().size() - 2).draws.size() > 4);
        for (int i = 0; i < large.x * large.y; ++i) {
            QCOMPARE(result.picture.pixels[i], Pixel(i % large.x % 256, i / large.x, 0, 255));
        }
    }

    void theWindowKeepsTheLastGoodPicture() {
        Session session = labs_.open("shaders");
        Stage stage(labs_.device(), entryNamed("shaders").renderer);
        const auto shows = [&](const std::string& body) {
            session.apply({text("fragment", toy(body))});
            gpu::Target copy({.size = ivec2(300)});
            const gpu::Texture& texture = stage.draw(session.simulation(), mainView(session),
                                                     {.pixels = ivec2(300), .interactive = true});
            const gpu::Mesh screen = std::move(Toolbox(labs_.device()).screen);
            gpu::Frame frame;
            frame.pass({.name = "copy", .target = copy})
                .draw({.program = labs_.device().program("shaders/copy.vert", "shaders/copy.frag"),
                       .mesh = screen,
                       .state = {.depthTest = gpu::DepthTest::Off},
                       .uniforms = {{"picture", &texture},
                                    {"leastAlpha", 1.0F},
                                    {"texelsPerPixel", vec2(1)}}});
            return vec3(copy.readFloats(ivec2(150)));
        };
        COMPARE_NEAR(shows("c = vec4(0, 1, 0, 1);"), vec3(0, 1, 0), 0);
        COMPARE_NEAR(shows("c = vec4(1, 0, 0"), vec3(0, 1, 0), 0);
        COMPARE_NEAR(shows("while (iTime < 9.0) c += 1.0;"), vec3(0, 1, 0), 0);
        QCOMPARE(stage.findings().problems.at(0).kind, Problem::Kind::Overrun);
        const std::string later = "c = vec4(0, 0, 1, 1); while (iTime > 1.0) c.x += 1.0;";
        COMPARE_NEAR(shows(later), vec3(0, 0, 1), 0);
        session.advance(90);
        COMPARE_NEAR(shows(later), vec3(0, 0, 1), 0);
        QCOMPARE(stage.findings().problems.size(), 1);
        session.seek(0);
        shows(later);
        QCOMPARE(stage.findings().problems.size(), 0);
    }

    void aWatchGivesTheValueAfterItsLine() {
        const std::string source =
            toy("float x = p.x;\nx *= 2.0;\nfor (int i = 0; i < 5; i++) {\nx += 1.0;\n}\nif (p.y > "
                "30.0) x = 0.0; else\nx = -x;\nif (p.x > 40.0) return;\nc = vec4(f(x));",
                "#define TWICE(a) (2 * (a))\nfloat f(float y) { return y * y; }\n");
        COMPARE_NEAR(watch(source, "x", 4).value("watch.value"), vec4(10.5, 0, 0, 0), 0);
        COMPARE_NEAR(watch(source, "x", 5).value("watch.value"), vec4(21, 0, 0, 0), 0);
        COMPARE_NEAR(watch(source, "ivec2(i, TWICE(i))", 7).value("watch.value"), vec4(4, 8, 0, 0),
                     0);
        COMPARE_NEAR(watch(source, "x", 8).value("watch.value"), vec4(26, 0, 0, 0), 0);
        COMPARE_NEAR(watch(source, "x", 10).value("watch.value"), vec4(-26, 0, 0, 0), 0);
        COMPARE_NEAR(watch(source, "y < 0.0", 2).value("watch.value"), vec4(1, 0, 0, 0), 0);
        COMPARE_NEAR(watch(source, "c", 0).value("watch.value"), vec4(676), 0);
        COMPARE_NEAR(watch(source, "p.x", 11).value("watch.min"), 40.5, 0);
        COMPARE_NEAR(watch(source, "p.x", 0).value("watch.max"), 39.5, 0);
        QVERIFY(watch(source, "p.x", 11).value("watch.value") == Value());
        VERIFY_CONTAINS(watch(source, "i", 12).errors(), "watch: 'i' undeclared");
        VERIFY_CONTAINS(watch(source, "x", 1).errors(), "not inside a function");
        VERIFY_CONTAINS(watch(source, "x)); while (true", 4).errors(), "watch:");
    }

    void aWatchCountsNaNAndInfinity() {
        const Result result = watch(
            toy("float x = p.x < 3.0 ? iTime / iTime : p.x < 8.0 ? 1.0 / iTime : p.x;"), "x", 0);
        COMPARE_NEAR(result.value("watch.nan"), 3 * size.y, 0);
        COMPARE_NEAR(result.value("watch.infinite"), 5 * size.y, 0);
        COMPARE_NEAR(result.value("watch.min"), 8.5, 0);
    }

    void earlierStagesCanBeWatched() {
        const std::vector<Command> sphere{set("model", "sphere"), set("watch.stage", "vertex"),
                                          set("watch", "length(position)")};
        for (const std::string& middle : {std::string(), geometry("")}) {
            std::vector<Command> commands = sphere;
            commands.push_back(text("geometry", middle));
            COMPARE_NEAR(draw(commands).value("watch.value"), vec4(1, 0, 0, 0), 1e-4);
        }
        COMPARE_NEAR(
            draw({set("model", "sphere"), text("geometry", geometry("shift.x = 0.125;")),
                  set("watch.stage", "geometry"), set("watch", "shift"), set("watch.line", "4")})
                .value("watch.value"),
            vec4(0.125, 0, 0, 0), 1e-6);
    }

    void uniformsGetControlsAndValues() {
        const std::string source =
            toy("c = vec4(tint * gain, 1) + vec4(m * vec2(1, 0), on ? list[1] : 0.0, n) + 0.001 * "
                "texture(image, p) * iTime;",
                "uniform vec3 tint = vec3(1, 0.5, 0);\nuniform float gain = 0.2; // from \u22121 "
                "to 3\nuniform int n;\nuniform bool on;\nuniform mat2 m;\nuniform float "
                "list[2];\nuniform sampler2D image;\n");
        const Result result = draw({text("fragment", source), Command::action("uniform gain 0.4")});
        std::string found;
        for (const Knob& knob : result.findings.knobs) {
            found += concat(knob.name, static_cast<int>(knob.kind), " ");
        }
        QCOMPARE(found, "tint3 gain0 n1 on2 m4 list5 image6 ");
        QCOMPARE(result.findings.knobs[1].min, -1);
        QCOMPARE(result.findings.knobs[1].max, 3);
        QCOMPARE(result.findings.knobs[0].value, (Numbers{1, 0.5, 0}));
        // The matrix is typed by rows, so its first column is (0, 0.5).
        COMPARE_NEAR(draw({text("fragment", source),
                           set("uniforms", "m = 0,9,0.5,9; on = true; list = 0.1,0.8; gain = 0.4")})
                         .middle(),
                     255.0F * vec3(0.4, 0.7, 0.8), 0.6);
        VERIFY_CONTAINS(draw({text("fragment", source), set("uniforms", "gain = 0,4")}).errors(),
                        "decimal comma");
    }

    void onlyWhatWasMeantIsSupplied() {
        const std::string source =
            toy("c = vec4(uvMatrix[0].x, lightColor.y, light.position.y, light.diffuse.x) + w[2];",
                "uniform mat3 uvMatrix; uniform vec3 lightColor = vec3(1, 0.5, 0); uniform float "
                "w[3] = float[](1., 2., 10.);\n"
                "struct Light { vec3 position; vec3 diffuse; }; uniform Light light;\n");
        COMPARE_NEAR(draw({text("fragment", source), set("light", "0,3,0"), set("watch", "c")})
                         .value("watch.value"),
                     vec4(11, 10.5, 13, 10.8), 1e-5);
        // The camera stands at (0, 0, 4).
        COMPARE_NEAR(draw({text("fragment", "void main() { vec4 l = gl_LightSource[0].position; "
                                            "gl_FragColor = l * gl_FrontMaterial.shininess; }"),
                           set("model", "sphere"), set("light", "1,2,3"), set("camera.yaw", "0"),
                           set("camera.pitch", "0"), set("camera.target", "0,0,0"),
                           set("camera.distance", "4"), set("watch", "l")})
                         .value("watch.value"),
                     vec4(1, 2, -1, 1), 1e-5);
    }

    void aModelWithoutUvsGetsSomeAndANote() {
        const Result result = draw(
            {text("fragment",
                  fragment("in vec2 surfaceUv; in vec3 worldPosition; uniform sampler2D image;",
                           "c = texture(image, surfaceUv);")),
             set("watch", "distance(2.0 * surfaceUv - 1.0, worldPosition.xy)")});
        QVERIFY(result.number("watch.max") < 1e-5);
        VERIFY_CONTAINS(result.findings.problems.at(0).cause, "no texture coordinates");
    }

    void theUsualMatricesGoByManyNames() {
        const Command blue = text("fragment", fragment("", "c = vec4(0, 0, 1, 1);"));
        const Result ours = draw({blue, set("turn", "40"), text("vertex", vertex(""))});
        for (const char* source : {"#version 330 core\nlayout(location = 0) in vec3 aPos; uniform "
                                   "mat4 model, view, projection;\nvoid main() { gl_Position = "
                                   "projection * view * model * vec4(aPos, 1); }",
                                   "attribute vec4 a_position; uniform mat4 u_mvp;\nvoid main() { "
                                   "gl_Position = u_mvp * a_position; }",
                                   "void main() { gl_Position = gl_ProjectionMatrix * "
                                   "gl_ModelViewMatrix * gl_Vertex; }"}) {
            const Result theirs = draw({blue, set("turn", "40"), text("vertex", source)});
            QCOMPARE(theirs.errors(), "");
            COMPARE_NEAR(theirs.value("runs.kept"), ours.value("runs.kept"), 1);
            COMPARE_NEAR(theirs.at(32, 16), vec3(0, 0, 255), 0);
        }
    }

    void oldGlslRunsWithANoteAndUpdatesToTheSamePicture() {
        std::vector<Command> commands{
            text("vertex", "varying vec3 n;\nvoid main() { n = gl_NormalMatrix * gl_Normal; "
                           "gl_TexCoord[0] = gl_MultiTexCoord0; gl_Position = ftransform(); }"),
            text("fragment",
                 "#version 120\nuniform sampler2D texture; varying vec3 n;\nvoid main() { "
                 "gl_FragColor = texture2D(texture, gl_TexCoord[0].st) * n.z; }"),
            set("model", "sphere")};
        const Result old = draw(commands);
        QCOMPARE(old.errors(), "");
        QCOMPARE(std::ranges::count(old.findings.problems, Problem::Kind::Dated, &Problem::kind),
                 2);
        VERIFY_CONTAINS(old.findings.problems[0].cause, "macOS");
        Session session = labs_.open("shaders");
        session.apply(commands);
        session.act("update");
        QVERIFY(stage_.picture(session.simulation(), mainView(session), size, Theme::Light) ==
                old.picture);
        QVERIFY(stage_.findings().problems.empty());
    }

    void aSecondPassReadsColourAndDepth() {
        const Command post =
            text("post", fragment("in vec2 uv; uniform sampler2D sceneColor, sceneDepth; uniform "
                                  "float nearPlane, farPlane;",
                                  "c = vec4(texture(sceneColor, uv).bg, 0.2 / mix(1.0 / nearPlane, "
                                  "1.0 / farPlane, texture(sceneDepth, uv).r), 1);"));
        // The camera is 4 from the centre of a ball of radius 1.
        COMPARE_NEAR(draw({set("model", "sphere"), set("camera.distance", "4"),
                           text("fragment", fragment("", "c = vec4(0, 0.2, 1, 1);")), post})
                         .middle(),
                     255.0F * vec3(1, 0.2, 0.2 * 3), 1.1);
    }

    void aBufferReadsItsLastFrame() {
        const Result result =
            draw({text("buffer", toy("c = iFrame == 0 ? vec4(100) : texelFetch(iChannel1, "
                                     "ivec2(p), 0) + vec4(1, iFrame, 0, 0);")),
                  text("fragment", toy("c = texture(iChannel1, p / iResolution.xy) / 255.0;")),
                  set("feedback", "1")},
                 10);
        COMPARE_NEAR(result.middle(), vec3(110, 155, 100), 0);
    }

    void theSwitchesChangeThePipeline() {
        const Command sides =
            text("fragment",
                 fragment("", "c = gl_FrontFacing ? vec4(0.5, 0, 0, 1) : vec4(0, 0.5, 0, 1);"));
        const auto middle = [&](std::vector<Command> commands) {
            commands.insert(commands.end(), {sides, set("model", "sphere")});
            return draw(commands).middle();
        };
        COMPARE_NEAR(middle({}), vec3(127.5, 0, 0), 0.5);
        COMPARE_NEAR(middle({set("cull", "front")}), vec3(0, 127.5, 0), 0.5);
        const auto kept = [&](std::vector<Command> commands) {
            commands.insert(commands.end(), {sides, set("model", "cube")});
            return draw(commands, 0, ivec2(200)).number("runs.kept");
        };
        // A closed convex shape covers each of its pixels twice.
        COMPARE_NEAR(kept({set("depth_test", "off")}), 2 * kept({set("cull", "back")}), 2);
        QVERIFY(kept({set("wireframe", "on"), set("cull", "back")}) <
                0.3 * kept({set("cull", "back")}));
        const vec3 behind = 255.0F * vec3(paletteOf(Theme::Light).background);
        COMPARE_NEAR(draw({text("fragment", fragment("", "c = vec4(0, 0, 0, 0.25);")),
                           set("model", "sphere"), set("cull", "back"), set("blend", "alpha")})
                         .middle(),
                     0.75F * behind, 1);
    }

    void stagesAreCounted() {
        const Result flat = drawToy("c = vec4(1);");
        QCOMPARE(flat.number("runs.kept"), size.x * size.y);
        QVERIFY(flat.number("runs.fragment") >= size.x * size.y);
        QCOMPARE(std::get<bool>(flat.value("runs.estimated")), !labs_.device().info().countsRuns);
        const Result cube = draw({set("model", "cube"), text("geometry", geometry(""))});
        QCOMPARE(cube.number("runs.geometry"), 12);
        QVERIFY(cube.number("runs.vertex") >= 24 && cube.number("runs.vertex") <= 36);
    }

    void aGoalAcceptsAnyRightAnswer() {
        const auto difference = [&](const std::string& body) {
            return draw({text("fragment", fragment("in vec3 worldNormal;", body)),
                         set("goal.fragment", "example:normals.frag"), set("camera.yaw", "170")})
                .number("goal.difference");
        };
        QCOMPARE(
            difference("vec3 n = worldNormal / length(worldNormal); c = (vec4(n, 1) + 1.0) / 2.0;"),
            0);
        QVERIFY(difference("c = vec4(abs(normalize(worldNormal)), 1);") > 90);
        QVERIFY(
            difference(
                "vec3 n = normalize(worldNormal); c = vec4(n.y > 0.93 ? n : 0.5 + 0.5 * n, 1);") >
            1);
    }

    void theTaskOnSpacesIsMetByAMendedShaderAtAnyTurnAndByNoTurnAlone() {
        const Lesson lesson = Labs::lessonOf(entryNamed("shaders"));
        const auto step =
            std::ranges::find(lesson.steps, "A vec3 does not know its space", &Step::title);
        QVERIFY(step != lesson.steps.end());
        Session session = stepState(lesson, *step, true, labs_.open("shaders"));
        const auto doneAt = [&](const std::string& turn) {
            session.apply({set("turn", turn), set("spin", "0")});
            return step->task && isDone(*step->task, session.schema());
        };
        QVERIFY(!doneAt("0") && !doneAt("6") && !doneAt("-45"));
        session.set("vertex", "example:plain.vert");
        QVERIFY(doneAt("6") && doneAt("-45") && doneAt("180"));
    }

    void theGoalCanBePutAway() {
        Session session = labs_.open("shaders");
        session.set("goal.fragment", "example:normals.frag");
        session.act("example toon");
        QVERIFY(session.simulation().shows("goal"));
        session.act("goal.close");
        QVERIFY(!session.simulation().shows("goal"));
    }

    void everyExampleRunsWithoutRemark() {
        QVERIFY(shaders::exampleNames().size() >= 12);
        std::vector<Image> pictures;
        for (const std::string& name : shaders::exampleNames()) {
            const Result result = draw({Command::action("example " + name)}, 5);
            QVERIFY2(result.findings.problems.empty(), name.c_str());
            QVERIFY2(std::ranges::count(pictures, result.picture) == 0, name.c_str());
            pictures.push_back(result.picture);
        }
    }

    void rewindingLeavesTheTextAndSavingKeepsIt() {
        Session session = labs_.open("shaders");
        session.act("example sunset");
        session.advance(100);
        const std::string typed = toy("c = vec4(iTime); // \u03C0");
        session.set("fragment",
                    FileValue{"example:sunset.frag", std::make_shared<ShaderText>(typed, true)});
        session.seek(10);
        const Scratch scratch;
        prepareSave(session, scratch.path("a.pinhole"), {.embedFiles = false})();
        const SavedState saved = loadState(scratch.path("a.pinhole"), labs_.opener());
        QCOMPARE(saved.session.hash(), session.hash());
        QCOMPARE(dynamic_cast<const shaders::Workbench&>(saved.session.simulation())
                     .texts.fragment->text,
                 typed);
        QCOMPARE(session.latestTick(), 100);
    }
};

PINHOLE_TEST(ShadersTest, Needs::Fonts)
#include "shaders_test.moc"
