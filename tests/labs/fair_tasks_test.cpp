// A shipped task is judged in whatever view the user has, and for however long they read first.
#include "tests/support/test.h"
#include "ui/labs.h"

using namespace pinhole;
using namespace pinhole::test;

namespace {

bool isMeasured(const Task& task, const Schema& schema) {
    return std::ranges::any_of(task.comparisons, [&](const Comparison& comparison) {
        return Reference(comparison.left, schema).property->measured;
    });
}

/// Calls `fault` with the opening state of each task, and lists what it returns.
std::string faultsOf(Labs& labs,
                     const std::function<std::string(const Lesson&, const Task&, Session)>& fault) {
    std::string faults;
    for (const Entry& entry : catalog()) {
        const Lesson lesson = Labs::lessonOf(entry);
        const Session lab = labs.open(entry.id);
        for (const Step& step : lesson.steps) {
            const std::string found =
                step.task ? fault(lesson, *step.task, stepState(lesson, step, true, lab)) : "";
            faults += found.empty() ? "" : concat(entry.id, ", ", step.title, ": ", found, "\n");
        }
    }
    return faults;
}

} // namespace

class FairTasksTest : public QObject {
    Q_OBJECT

    Labs labs_;

private slots:
    void whatIsMeasuredHoldsInATallViewAndInAWideOne() {
        const auto fault = [&](const Lesson& lesson, const Task& task, Session session) {
            std::string found;
            if (!isMeasured(task, session.schema())) {
                return found;
            }
            Stage stage(labs_.device(), entryNamed(lesson.lab).renderer);
            const auto expect = [&](bool done) {
                for (const ivec2 size : {ivec2(400, 480), ivec2(1280, 340)}) {
                    session.setMeter([&stage, size](const Simulation& lab, const Schema& schema) {
                        stage.picture(lab, mainView(lab, schema), size, Theme::Light);
                        return stage.findings().values;
                    });
                    if (isDone(task, session.schema()) != done) {
                        found += concat(done ? "not solved" : "already done", " at ", size.x, "; ");
                    }
                }
            };
            expect(false);
            runScript(lesson, task.solution, session);
            expect(true);
            return found;
        };
        QCOMPARE(faultsOf(labs_, fault), "");
    }

    void theAnswersThatATasksOwnWordsLeadToAreTaken() {
        const std::vector<std::tuple<std::string, size_t, std::vector<Assignment>>> answers{
            {"animation", 9, {{"clips.to", "Run"}, {"clips.fade", 0.2}}},
            {"animation", 9, {{"clips.to", "fly"}, {"clips.fade", 0.2}}},
            {"effects", 12, {{"blur.sigma", 3.0}, {"blur.radius", 12.0}}},
            {"effects", 12, {{"blur.sigma", 3.0}, {"blur.radius", 8.0}}},
            {"effects",
             13,
             {{"blur.separable", true},
              {"blur.reduction", "8"},
              {"blur.sigma", 11.0 / 8},
              {"blur.radius", 4.0}}},
            {"ffd", 8, {{"guard", false}, {"brush.amount", 1.5}}},
            {"modelling", 2, {{"surface.columns", 18.0}, {"surface.rows", 9.0}}},
            {"shadows", 8, {{"frustum.width", 6.4}}},
            {"terrain", 14, {{"tree.billboard_size", 150 / 1.3}}},
            {"vectors", 13, {{"u", "1.5, 0, 0"}, {"v", "-1, 1, 0"}}}};
        for (const auto& [lab, number, settings] : answers) {
            const Lesson lesson = Labs::lessonOf(entryNamed(lab));
            const Step& step = lesson.steps.at(number - 1);
            Session session = stepState(lesson, step, true, labs_.open(lab));
            session.apply(commandsFor(settings));
            QVERIFY2(step.task && isDone(*step.task, session.schema()), step.title.c_str());
        }
    }

    /// A model that is chosen in one step stays for the rest, unless a step sets its own.
    void aChosenModelNeitherSolvesNorSpoilsATask() {
        std::string faults;
        for (const Entry& entry : catalog()) {
            const Session lab = labs_.open(entry.id);
            if (lab.schema().find("model") == nullptr) {
                continue;
            }
            const Lesson lesson = Labs::lessonOf(entry);
            for (const std::string& model : labs_.assets().presets("model")) {
                for (const Step& step : lesson.steps) {
                    if (!step.task) {
                        continue;
                    }
                    Session session = stepState(lesson, step, true, lab, {{"model", model}});
                    const bool doneAtOnce = isDone(*step.task, session.schema());
                    runScript(lesson, step.task->solution, session);
                    if (doneAtOnce || !isDone(*step.task, session.schema())) {
                        faults += concat(entry.id, ", ", step.title, ", ", model,
                                         doneAtOnce ? ": already done\n" : ": not solved\n");
                    }
                }
            }
        }
        QCOMPARE(faults, "");
    }

    void aSolutionStillWorksAfterHalfAMinuteOfReading() {
        const auto fault = [](const Lesson& lesson, const Task& task, Session session) {
            if (!session.simulation().moving()) {
                return "";
            }
            session.advance(Tick{30} * ticksPerSecond);
            if (isDone(task, session.schema())) {
                return "it solves itself";
            }
            runScript(lesson, task.solution, session);
            return isDone(task, session.schema()) ? "" : "the solution comes too late";
        };
        QCOMPARE(faultsOf(labs_, fault), "");
    }
};

PINHOLE_TEST(FairTasksTest, Needs::Fonts)
#include "fair_tasks_test.moc"
