#include "course/playback.h"

#include "core/files.h"

#include <QFileInfo>
#include <QUrl>

namespace pinhole {
namespace {

Command withFileLoaded(const Lesson& lesson, Command command, const Session& session) {
    if (command.verb == Command::Verb::Do) {
        return command;
    }
    const Shape& shape = session.schema().settingNamed(command.key).shape;
    if (shape.type != Type::File) {
        return command;
    }
    const std::string name = exactText(command.value);
    if (!session.assets().isPreset(shape.fileKind, name)) {
        const std::string path = lessonFile(lesson, name);
        command.value =
            FileValue{path, session.assets().load({shape.fileKind, path, folderOf(lesson.path)})};
    }
    return command;
}

class Checker {
public:
    Checker(const Lesson& lesson, const SessionOpener& open) : lesson_(lesson), open_(open) {}

    std::vector<std::string> check() {
        attempt([&] {
            const Session lab =
                located({lesson_.path, lesson_.labLine}, [&] { return open_(lesson_.lab); });
            for (const Step& step : lesson_.steps) {
                attempt([&] { checkStep(step, lab); });
            }
        });
        return problems_;
    }

private:
    void attempt(const std::function<void()>& work) {
        try {
            work();
        } catch (const Error& error) {
            problems_.emplace_back(error.what());
        }
    }

    void attemptAt(int line, const std::function<void()>& work) {
        attempt([&] { located({lesson_.path, line}, work); });
    }

    void checkLink(const Prose::Link& link) const {
        const QUrl url(QString::fromStdString(link.target));
        if (link.image) {
            if (!url.isRelative()) {
                throw Error(concat("the image ", quote(link.target),
                                   " must be a file in the lesson's folder"));
            }
            if (!QFileInfo(QString::fromStdString(lessonFile(lesson_, url.path().toStdString())))
                     .isFile()) {
                throw Error(concat("the image ", quote(link.target), " was not found"));
            }
        } else if (url.scheme() == "pinhole") {
            open_(url.path().toStdString());
        } else if (url.scheme() != "https" && url.scheme() != "http") {
            throw Error(concat("the link ", quote(link.target),
                               " must begin with pinhole:, https: or http:"));
        }
    }

    void checkProse(const Prose& prose, const Schema& schema) {
        for (const Prose::Inset& formula : prose.formulas) {
            attemptAt(formula.line, [&] { liveFormula(formula.tex, schema); });
        }
        for (const Prose::Link& link : prose.links) {
            attemptAt(link.line, [&] { checkLink(link); });
        }
    }

    void checkStep(const Step& step, const Session& lab) {
        const Schema& schema = lab.schema();
        checkProse(step.prose, schema);
        checkProse(step.notes, schema);
        std::vector<std::string> shown =
            step.prediction ? step.prediction->show : std::vector<std::string>();
        shown.insert(shown.end(), step.show.begin(), step.show.end());
        std::vector<std::string> buttons = keysOf(schema.actions());
        std::ranges::copy(keysOf(schema.exports()), std::back_inserter(buttons));
        for (const std::string& key : shown) {
            if (std::ranges::find(buttons, key) == buttons.end()) {
                attemptAt(step.showLine, [&] { std::ignore = schema.propertyNamed(key); });
            }
        }
        if (step.prediction) {
            checkProse(step.prediction->question, schema);
            checkProse(step.prediction->explanation, schema);
            for (const Prediction::Answer& answer : step.prediction->answers) {
                checkProse(answer.text, schema);
                checkProse(answer.feedback, schema);
            }
        }
        Session session = stepState(lesson_, step, true, lab);
        if (step.task) {
            checkTask(*step.task, session);
        }
    }

    void checkTask(const Task& task, Session& session) {
        checkProse(task.prompt, session.schema());
        for (const Prose& hint : task.hints) {
            checkProse(hint, session.schema());
        }
        const auto holds = [&](const Comparison& comparison) {
            return located({lesson_.path, comparison.line},
                           [&] { return comparison.holds(session.schema()); });
        };
        if (std::ranges::count_if(task.comparisons, holds) == std::ssize(task.comparisons)) {
            throw Error({lesson_.path, task.line}, "this task is already done when its step opens");
        }
        if (task.solution.empty()) {
            throw Error({lesson_.path, task.line},
                        "this task has no solution block, which proves that it can be done");
        }
        runScript(lesson_, task.solution, session);
        if (session.schema().measures() && !session.hasMeter()) {
            return; // only drawing would tell
        }
        for (const Comparison& comparison : task.comparisons) {
            if (!holds(comparison)) {
                throw Error(
                    {lesson_.path, comparison.line},
                    concat("the solution does not meet this: ", comparison.left, " is ",
                           exactText(Reference(comparison.left, session.schema()).value())));
            }
        }
    }

    const Lesson& lesson_;
    const SessionOpener& open_;
    std::vector<std::string> problems_;
};

} // namespace

void runScript(const Lesson& lesson, const Script& script, Session& session) {
    // Settings on consecutive lines change together, so their order cannot make one refuse another.
    std::vector<Command> batch;
    int batchLine = 0;
    const auto flush = [&] {
        located({lesson.path, batchLine},
                [&] { session.apply(std::exchange(batch, {}), Session::Undo::None); });
    };
    for (const Instruction& instruction : script) {
        if (!instruction.command) {
            flush();
            session.advance(instruction.ticks);
            continue;
        }
        const bool action = instruction.command->verb == Command::Verb::Do;
        if (action) {
            flush();
        }
        batchLine = batch.empty() ? instruction.line : batchLine;
        batch.push_back(located({lesson.path, instruction.line}, [&] {
            return session.checked(withFileLoaded(lesson, *instruction.command, session));
        }));
        if (action) {
            flush();
        }
    }
    flush();
}

Session stepState(const Lesson& lesson, const Step& step, bool revealed, const Session& lab,
                  const std::vector<Assignment>& carried) {
    Session session = lab.fresh();
    session.apply(commandsFor(carried), Session::Undo::None);
    runScript(lesson, step.script, session);
    if (revealed && step.prediction) {
        runScript(lesson, step.prediction->script, session);
    }
    return session;
}

bool isDone(const Task& task, const Schema& schema) {
    return std::ranges::all_of(
        task.comparisons, [&](const Comparison& comparison) { return comparison.holds(schema); });
}

std::string lessonFile(const Lesson& lesson, const std::string& name) {
    const std::string folder = folderOf(lesson.path);
    const std::string relative = replaceAll(name, "\\", "/");
    std::string path = concat(folder, "/", relative);
    if (relative.starts_with('/') || relative.find(':') != std::string::npos ||
        !isInside(path, folder)) {
        throw Error(concat(quote(name),
                           " is outside the lesson's folder, and a lesson reads nothing else"));
    }
    return path;
}

std::vector<std::string> checkLesson(const Lesson& lesson, const SessionOpener& open) {
    return Checker(lesson, open).check();
}

} // namespace pinhole
