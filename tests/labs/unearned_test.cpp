// Changes that meet the letter of a shipped task and not its point. None may complete it.
#include "labs/catalog.h"
#include "tests/support/test.h"
#include "ui/labs.h"

using namespace pinhole;
using namespace pinhole::test;

namespace {

struct Shortcut {
    const char* lab;
    int step; ///< from 1
    std::vector<std::pair<const char*, const char*>> settings;
};

std::vector<Shortcut> shortcuts() {
    return {{"ffd", 4, {{"basis", "bspline"}, {"grid.probe", "0.85, 0.3"}}},
            {"lighting", 6, {{"eye.pitch", "50"}, {"material.shininess", "40"}}},
            {"lighting", 8, {{"shape", "wall"}}},
            {"lighting", 8, {{"light.intensity", "0"}}},
            {"lighting", 8, {{"light.position", "100, 100, 100"}}},
            {"modelling", 4, {{"surface.columns", "1"}}},
            {"pipeline", 3, {{"fov", "179"}}},
            {"pipeline", 9, {{"divide", "false"}}},
            {"pipeline", 9, {{"near", "2"}, {"fov", "5"}}},
            {"shaders", 6, {{"cull", "front"}}},
            {"shaders", 7, {{"surface", "canvas"}}},
            {"shaders", 10, {{"surface", "canvas"}}},
            {"shadows", 8, {{"light.kind", "spot"}}},
            {"shadows", 14, {{"bias.constant", "5"}}},
            {"terrain", 1, {{"heightmap", "hills"}}},
            {"terrain", 6, {{"relief", "0"}}},
            {"terrain", 9, {{"heightmap", "flat"}}},
            {"terrain", 9, {{"samples", "2"}}},
            {"terrain", 11, {{"model", "cube"}}},
            {"text", 8, {{"text", "AVATAR Hoday"}, {"nudge.kerning", "-20"}}},
            {"text", 8, {{"nudge.kerning", "0"}}},
            {"text", 10, {{"text", ""}}},
            {"text", 10, {{"text", "o"}}},
            {"visibility", 14, {{"mover.probe", "true"}, {"mover.baked", "true"}}}};
}

} // namespace

class UnearnedTest : public QObject {
    Q_OBJECT

private slots:
    void noShortcutCompletesItsTask() {
        Labs labs;
        for (const auto& [lab, number, settings] : shortcuts()) {
            const Lesson lesson = Labs::lessonOf(entryNamed(lab));
            const Step& step = lesson.steps.at(number - 1);
            Session session = stepState(lesson, step, true, labs.open(lab));
            for (const auto& [key, value] : settings) {
                session.set(key, value);
            }
            // Without a meter, measured read-outs are undefined, which fails every task.
            QVERIFY(!session.schema().measures() || session.hasMeter());
            QVERIFY2(!isDone(*step.task, session.schema()),
                     concat(lab, " ", number, ": ", settings[0].first).c_str());
        }
    }

    void noOtherTopicCompletesATask() {
        Labs labs;
        std::string completed;
        for (const Entry& entry : catalog()) {
            const Lesson lesson = Labs::lessonOf(entry);
            const Session lab = labs.open(entry.id);
            const Property* topic = lab.schema().find("topic");
            for (const Step& step : lesson.steps) {
                if (topic == nullptr || !step.task) {
                    continue;
                }
                Session session = stepState(lesson, step, true, lab);
                for (const std::string& choice : topic->field.choices) {
                    session.set("topic", choice);
                    if (isDone(*step.task, session.schema())) {
                        completed += concat(entry.id, ", ", step.title, ": ", choice, "; ");
                    }
                }
            }
        }
        QVERIFY2(completed.empty(), completed.c_str());
    }
};

PINHOLE_TEST(UnearnedTest, Needs::Fonts)
#include "unearned_test.moc"
