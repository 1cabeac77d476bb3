// docs/performance.md describes what is timed.
#include "core/files.h"
#include "core/gizmo.h"
#include "core/workload.h"
#include "platform/system.h"
#include "render/baseline.h"
#include "session/json.h"
#include "ui/cli/application.h"
#include "ui/cli/commands.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QJsonObject>
#include <QTemporaryDir>

namespace pinhole::cli {
namespace {

constexpr ivec2 viewSize{1280, 720};
constexpr int warmUpFrames = 5;
constexpr Tick leadIn = Tick{5} * ticksPerSecond; // so that a game is in mid-play

/// The lab and the baseline take turns this often, since a machine's speed drifts.
constexpr int rounds = 3;

using Milliseconds = std::vector<double>;

double timed(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) * 1e-6;
}

double percentile(Milliseconds times, double fraction) {
    std::ranges::sort(times);
    return times.at(
        static_cast<size_t>(std::lround(fraction * static_cast<double>(times.size() - 1))));
}

void timeFrames(int count, Milliseconds& times, const std::function<void(int)>& frame) {
    for (int i = -warmUpFrames; i < count; ++i) {
        const double time = timed([&] { frame(i); });
        if (i >= 0) {
            times.push_back(time);
        }
    }
}

/// What a user does: drags the first handle in a small circle or, with none, turns the view.
class Dragger {
public:
    explicit Dragger(const Session& session) {
        for (const ViewSlot& view : session.schema().views()) {
            const std::vector<Handle> handles = session.simulation().handles(view.field.key);
            if (session.simulation().shows(view.field.key) && !handle_ && !handles.empty()) {
                handle_ = handles.front();
            }
        }
    }

    [[nodiscard]] std::vector<Command> commands(const Session& session, int frame) const {
        const double degrees = 20.0 * frame;
        if (handle_) {
            const vec3 offset(cosDegrees(degrees), 0, sinDegrees(degrees));
            return commandsFor(
                moveHandle(session.schema(), *handle_, handle_->position + 0.5F * offset));
        }
        const ViewSlot& view = mainView(session);
        return view.orbit == nullptr
                   ? std::vector<Command>()
                   : std::vector{Command::set(view.orbitKey + ".yaw", 20 * sinDegrees(degrees))};
    }

private:
    std::optional<Handle> handle_;
};

Session prepared(const Entry& entry, const Arguments& arguments, Labs& labs) {
    Session session = labs.open(entry.id);
    if (entry.kind == Entry::Kind::Game) {
        session.set("autoplay", true);
    }
    if (session.schema().find("full_size") != nullptr) {
        session.set("full_size", true);
    }
    session.apply(commandsFor(entry.benchmark));
    session.apply(arguments.settings());
    session.advance(session.simulation().moving() ? leadIn : 0);
    return session;
}

Entry withBaselineRenderer(Entry entry) {
    entry.renderer = std::make_unique<BaselineRenderer>;
    return entry;
}

double peakMebibytes() {
    return snap(static_cast<double>(platform::peakMemoryBytes()) / mebibyte, 0.1);
}

QJsonObject summary(const gpu::Device& device, const Milliseconds& frames,
                    const Milliseconds& baseline = {}) {
    QJsonObject result{{"renderer", QString::fromStdString(device.info().renderer)},
                       {"frames", static_cast<qint64>(frames.size())},
                       {"median_ms", snap(percentile(frames, 0.5), 0.01)},
                       {"p99_ms", snap(percentile(frames, 0.99), 0.01)},
                       {"rss_mib", peakMebibytes()}};
    if (!baseline.empty()) {
        result["baseline_ms"] = snap(percentile(baseline, 0.5), 0.01);
        result["ratio"] = snap(percentile(frames, 0.5) / percentile(baseline, 0.5), 0.01);
    }
    return result;
}

/// Nothing is drawn, and a run may take only microseconds.
QJsonObject benchWorkload(const Workload& workload, int count) {
    const Workload::Run run = workload.workload();
    const auto rounded = [](double time) { return std::round(time * 1e6) / 1e6; };
    Measurements numbers;
    Milliseconds times;
    timeFrames(count, times, [&](int /*frame*/) { numbers = run(); });
    QJsonObject result{{"renderer", "none"},
                       {"frames", count},
                       {"median_ms", rounded(percentile(times, 0.5))},
                       {"p99_ms", rounded(percentile(times, 0.99))},
                       {"rss_mib", peakMebibytes()}};
    for (const auto& [key, value] : numbers) {
        result[QString::fromStdString(key)] = toJson(value);
    }
    return result;
}

QJsonObject benchHeadless(const Entry& entry, const Arguments& arguments, int count) {
    const Application application(Application::Needs::Fonts);
    Labs labs;
    Session session = prepared(entry, arguments, labs);
    if (const auto* workload = dynamic_cast<const Workload*>(&session.simulation())) {
        return benchWorkload(*workload, rounds * count);
    }
    const Dragger dragger(session);
    gpu::Device device(gpu::createHeadlessContext());
    Stage lab(device, entry.renderer);
    Stage lit(device, std::make_unique<BaselineRenderer>);
    const auto draw = [&](Stage& stage) {
        std::vector<ViewSlot> views = session.schema().views();
        std::erase_if(views, [&](const ViewSlot& view) {
            return !session.simulation().shows(view.field.key);
        });
        for (const ViewSlot& view : views) {
            stage.draw(session.simulation(), view,
                       {.pixels = viewSize / ivec2(views.size(), 1),
                        .samples = device.info().software ? 1 : 4,
                        .interactive = true});
        }
        device.finish();
    };
    Milliseconds frames;
    Milliseconds baseline;
    for (int round = 0; round < rounds; ++round) {
        timeFrames(count, frames, [&](int frame) {
            session.apply(dragger.commands(session, frame), Session::Undo::Merge);
            session.advance(session.simulation().moving() ? 1 : 0);
            draw(lab);
        });
        timeFrames(count, baseline, [&](int /*frame*/) { draw(lit); });
    }
    return summary(device, frames, baseline);
}

/// Runs the event loop until the window has swapped its buffers.
void awaitSwap(const OpenLab& lab) {
    QEventLoop loop;
    for (const ViewWidget* view : lab.page.views().views()) {
        QObject::connect(view, &QOpenGLWidget::frameSwapped, &loop, &QEventLoop::quit);
    }
    loop.exec();
}

/// Sizes the window round views of the benchmark's size.
void fitWindow(MainWindow& window) {
    const ViewStrip& views = window.lab()->page.views();
    for (int attempt = 0; attempt < 20 && views.size() != QSize(viewSize.x, viewSize.y);
         ++attempt) {
        window.resize(window.size() + QSize(viewSize.x, viewSize.y) - views.size());
        QEventLoop loop;
        QTimer::singleShot(100, &loop, &QEventLoop::quit);
        loop.exec();
    }
    if (views.size() != QSize(viewSize.x, viewSize.y)) {
        throw Error("the window cannot be made large enough for a view of 1280×720");
    }
}

/// Opens it in play, but paused: the caller steps it.
Workspace& openInPlay(MainWindow& window, const Entry& entry, const Arguments& arguments) {
    window.openLab(entry, prepared(entry, arguments, window.labs()), Labs::lessonOf(entry));
    Workspace& workspace = window.lab()->workspace;
    workspace.setPaused(false); // which puts a game's menu away
    workspace.setPaused(true);
    return workspace;
}

/// Ticks keep up with the clock, so that what loads in the background gets no more time than in
/// play.
QJsonObject benchPlay(MainWindow& window, int64_t seconds) {
    Workspace& workspace = window.lab()->workspace;
    const Tick first = workspace.session().tick();
    Milliseconds frames;
    double earlyMebibytes = 0;
    QElapsedTimer clock;
    const auto frame = [&](int /*number*/) {
        const Tick due = clock.isValid() ? clock.elapsed() * ticksPerSecond / 1000 : 0;
        workspace.seek(first + due);
        workspace.redrawMoving();
        awaitSwap(*window.lab());
    };
    timeFrames(0, frames, frame);
    for (clock.start(); clock.elapsed() < 1000 * seconds;) {
        earlyMebibytes = 4 * clock.elapsed() < 1000 * seconds ? peakMebibytes() : earlyMebibytes;
        frames.push_back(timed([&] { frame(0); }));
    }
    QJsonObject result = summary(window.device(), frames);
    result["early_rss_mib"] = earlyMebibytes;
    return result;
}

QJsonObject benchWindow(const Entry& entry, const Arguments& arguments, int count) {
    // The user's own layout, progress and last place are neither used nor changed.
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    qputenv("XDG_DATA_HOME", home.path().toUtf8());
    qputenv("QT_QPA_UPDATE_IDLE_TIME", "0");
    QElapsedTimer sinceStart;
    sinceStart.start();
    const Application application(Application::Needs::DisplayWithoutVsync);
    MainWindow window;
    window.setWindowState(Qt::WindowNoState);
    window.show();
    openInPlay(window, entry, arguments);
    awaitSwap(*window.lab());
    const double fillSeconds = static_cast<double>(sinceStart.elapsed()) / 1000;
    if (const int64_t seconds = arguments.wholeNumber("--seconds", 0, 1, 3600); seconds > 0) {
        fitWindow(window);
        QJsonObject result = benchPlay(window, seconds);
        result["fill_s"] = fillSeconds;
        return result;
    }

    Milliseconds frames;
    Milliseconds baseline;
    for (int round = 0; round < 2 * rounds; ++round) {
        const bool lit = round % 2 == 0;
        Workspace& workspace =
            openInPlay(window, lit ? withBaselineRenderer(entry) : entry, arguments);
        fitWindow(window);
        const Dragger dragger(workspace.session());
        workspace.beginGesture();
        timeFrames(count, lit ? baseline : frames, [&](int frame) {
            if (!lit && workspace.session().simulation().moving()) {
                workspace.seek(workspace.session().tick() + 1);
            } else if (!lit) {
                workspace.apply(dragger.commands(workspace.session(), frame));
            }
            workspace.redrawMoving();
            awaitSwap(*window.lab());
        });
        workspace.endGesture();
    }
    QJsonObject result = summary(window.device(), frames, baseline);
    result["fill_s"] = fillSeconds;

    // From the key to the finished state on the screen, with no easing between.
    OpenLab& lab = *window.lab();
    if (const Property* model = modelSetting(lab.workspace.schema())) {
        lab.player.carry(model->field.key, std::get<FileValue>(model->get()));
    }
    lab.workspace.setMotion(false);
    Milliseconds steps;
    while (!lab.player.atEnd()) {
        steps.push_back(timed([&] {
            lab.player.next();
            awaitSwap(lab);
        }));
        if (steps.back() == std::ranges::max(steps)) {
            result["slowest_step"] = lab.player.index() + 1;
        }
    }
    result["step_median_ms"] = snap(percentile(steps, 0.5), 0.1);
    result["step_max_ms"] = snap(percentile(steps, 1), 0.1);
    return result;
}

} // namespace

int benchCommand(const Arguments& arguments) {
    const Entry& entry = entryNamed(arguments.operands()[0]);
    if (arguments.has("--seconds") && (arguments.has("--frames") || !arguments.has("--window"))) {
        throw UsageError("--seconds goes with --window, and in place of --frames");
    }
    const auto count =
        static_cast<int>(arguments.wholeNumber("--frames", 120, rounds, 1'000'000)) / rounds;
    QJsonObject result = arguments.has("--window") ? benchWindow(entry, arguments, count)
                                                   : benchHeadless(entry, arguments, count);
    result["id"] = QString::fromStdString(entry.id);
    if (arguments.has("--json")) {
        printJson(result);
        return 0;
    }
    for (const QString& key : result.keys()) {
        printLine((key.leftJustified(16) + result[key].toVariant().toString()).toStdString());
    }
    return 0;
}

} // namespace pinhole::cli
