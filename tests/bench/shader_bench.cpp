// From a keystroke to its picture, and what the loop guard costs. docs/performance.md has the
// method.
#include "core/shader_text.h"
#include "render/toolbox.h"
#include "sandbox/clocks.h"
#include "sandbox/user_program.h"
#include "tests/support/window.h"
#include "ui/code/code_editor.h"

#include <iostream>

using namespace pinhole;
using namespace pinhole::test;

namespace {

constexpr int keystrokes = 15;
constexpr int frames = 21;

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

std::string exampleText(const std::string& name) {
    return dynamic_cast<const ShaderText&>(
               *AssetLibrary().load({ShaderText::kind, "example:" + name}))
        .text;
}

void awaitSwap(const ViewWidget* view) {
    QEventLoop loop;
    QObject::connect(view, &QOpenGLWidget::frameSwapped, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Each key adds a digit to the number that ends with `number`, so each makes a program that no
/// cache has seen.
void timeTyping(const std::string& name, const std::string& source, const QString& number) {
    Driver user;
    user.open("shaders");
    user.lab().workspace.set("fragment", FileValue{name, std::make_shared<ShaderText>(source)});
    auto& editor = *qobject_cast<CodeEditor*>(user.find("Fragment code"));
    user.click("Fragment code");
    const auto digit = static_cast<int>(editor.toPlainText().indexOf(number) + number.size());
    const auto compiled = [&] {
        return dynamic_cast<const ShaderText&>(*std::get<FileValue>(user.value("fragment")).content)
                   .text == editor.text();
    };
    std::vector<double> times;
    for (int i = 0; i < keystrokes; ++i) {
        QTest::qWait(700);
        QTextCursor cursor = editor.textCursor();
        cursor.setPosition(digit + i / 9);
        cursor.setPosition(digit + i / 9 + (i % 9 == 0 ? 0 : 1), QTextCursor::KeepAnchor);
        editor.setTextCursor(cursor);
        const sandbox::Stopwatch stopwatch;
        QTest::keyClick(user.window().windowHandle(), static_cast<char>('1' + i % 9));
        while (!compiled()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        user.view()->update();
        awaitSwap(user.view());
        times.push_back(1000 * stopwatch.seconds());
        if (user.text("errors") != "0") {
            throw Error(name + " did not run");
        }
    }
    std::cout << concat(name, ", ", editor.blockCount() - 1, " lines: keystroke to picture ",
                        std::lround(median(times)), " ms, worst ",
                        std::lround(std::ranges::max(times)), " ms\n")
              << std::flush;
}

/// The example's text as the driver would get it from a plain program, against the same in the
/// sandbox.
void timeGuard() {
    gpu::Device device(gpu::createSharedContext());
    const Toolbox toolbox(device);
    const std::string source = exampleText("ray_marching.frag");
    const gpu::Program plain(
        {.label = "unguarded",
         .vertex =
             "#version 330 core\nlayout(location = 0) in vec4 p;\nvoid main() { gl_Position = p; }",
         .fragment =
             concat("#version 330 core\nuniform vec3 iResolution; uniform float iTime; uniform "
                    "vec4 iMouse;\n",
                    source, "out vec4 color; void main() { mainImage(color, gl_FragCoord.xy); }")});
    sandbox::UserProgram guarded(device, {.fragment = source});
    const auto supply = [](const gpu::UniformSlot& slot, const sandbox::Job::Batch& /*batch*/,
                           ivec2 size) -> gpu::UniformValue {
        return slot.name == "iResolution" ? gpu::UniformValue(vec3(size, 1)) : slot.initial;
    };
    const gpu::TargetDescription description{.size = {1280, 720}};
    gpu::Target plainTarget(description);
    gpu::Target guardedTarget(guarded.suited(description));
    const gpu::State state{.depthTest = gpu::DepthTest::Off};
    std::vector<gpu::Uniform> uniforms;
    for (const gpu::UniformSlot& slot : plain.uniforms()) {
        uniforms.push_back({slot.name, supply(slot, {}, description.size)});
    }
    std::vector<double> without;
    std::vector<double> ratios;
    for (int i = 0; i < frames; ++i) {
        gpu::Frame frame;
        const sandbox::Stopwatch stopwatch;
        frame.pass({.name = "plain", .target = plainTarget, .clear = Color(0)})
            .draw({.program = plain, .mesh = toolbox.screen, .state = state, .uniforms = uniforms});
        device.finish();
        without.push_back(stopwatch.seconds());
        guarded.draw(frame, guardedTarget,
                     {.name = "guarded",
                      .mesh = toolbox.screen,
                      .batches = {{0, 3}},
                      .state = state,
                      .supply = supply,
                      .patience = 60});
        device.finish();
        ratios.push_back(stopwatch.seconds() / without.back() - 1);
    }
    std::cout << concat("ray marching at 1280×720: ", std::lround(1000 * median(without)),
                        " ms unguarded; guarded, ", roundedText(median(ratios), 3), " times that; ",
                        plainTarget.read() == guardedTarget.read() ? "the same picture\n"
                                                                   : "THE PICTURES DIFFER\n");
}

} // namespace

int main() try {
    const Scratch home;
    qputenv("XDG_CONFIG_HOME", QByteArray::fromStdString(home.path()));
    qputenv("XDG_DATA_HOME", QByteArray::fromStdString(home.path()));
    qputenv("MESA_SHADER_CACHE_DIR", QByteArray::fromStdString(home.path()));
    const Application application(Application::Needs::DisplayWithoutVsync);
    // A second texture, under another name, brings the marble to a hundred lines that all run.
    const std::string marble = exampleText("marble.frag");
    const size_t functions = marble.find("// A number");
    const std::string second = replaceAll(
        replaceAll(replaceAll(marble.substr(functions), "hash", "hash2"), "noise", "noise2"),
        "void main()", "void under()");
    timeTyping("lit marble",
               concat(marble.substr(0, functions), second, "\n",
                      replaceAll(replaceAll(replaceAll(marble.substr(functions), "void main() {",
                                                       "void main() {\n    under();\n"),
                                            "fragColor = ", "fragColor *= "),
                                 "    vec3 n = ",
                                 "    stone = mix(stone, stone.zyx, 0.2 * bend);\n    stone *= 0.9 "
                                 "+ 0.1 * noise(24.0 * p);\n    stone = clamp(stone, 0.0, 1.0);\n  "
                                 "  if (p.y < -2.0) {\n        discard;\n    }\n\n    vec3 n = ")),
               "0.6");
    timeTyping("ray marching", exampleText("ray_marching.frag"), "0.95");
    timeGuard();
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
