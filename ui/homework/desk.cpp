#include "ui/homework/desk.h"

#include "core/files.h"
#include "core/shader_text.h"
#include "course/homework_proof.h"
#include "course/targets.h"
#include "storage/whole_file.h"
#include "ui/backlog.h"
#include "ui/homework/painter.h"
#include "ui/kept_states.h"
#include "ui/look/theme.h"

#include <QDir>
#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

namespace pinhole {
namespace {

// In milliseconds.
constexpr int savingPause = 200;
constexpr int judgingPause = 350;
constexpr qint64 longestPicture = 10'000;

constexpr const char* studentKey = "homework/student";

QString placeKey(const std::string& assignment) {
    return "homework/places/" + qt(assignment);
}

/// The window waits while a picture is drawn, so a tiny one first tells how long that would be.
Painter patient(Painter paint) {
    return [paint = std::move(paint)](const Session& session, const std::string& view, ivec2 size) {
        constexpr int shrinkage = 10;
        constexpr int tries = 4; // the first includes compiling, and any may meet a busy machine
        for (int i = 0; i < tries; ++i) {
            QElapsedTimer time;
            time.start();
            Painting tiny = paint(session, view, size / shrinkage);
            if (std::ranges::any_of(tiny.findings.problems, &Problem::fatal)) {
                return tiny;
            }
            if (time.elapsed() * shrinkage * shrinkage < longestPicture) {
                return paint(session, view, size);
            }
        }
        throw WorkFailure(Verdict::Hanging,
                          HomeworkDesk::tr("It is too slow to be checked.").toStdString());
    };
}

bool same(const Value& a, const Value& b) {
    const auto* first = std::get_if<FileValue>(&a);
    const auto* second = std::get_if<FileValue>(&b);
    return first != nullptr && second != nullptr && first->content && second->content
               ? first->content->fingerprint == second->content->fingerprint
               : a == b;
}

} // namespace

HomeworkDesk::HomeworkDesk(const std::string& path, Workspace& workspace, QObject* parent)
    : QObject(parent), workspace_(workspace) {
    open(path, QSettings().value(studentKey).toString().toStdString());
    QSettings().setValue(placeKey(homework().lesson.assignment),
                         QFileInfo(qt(path)).absoluteFilePath());
    work_ = asTyped(savedWork());
    lastSeen_ = savedBytes();
    saveTimer_.setSingleShot(true);
    judgeTimer_.setSingleShot(true);
    connect(&saveTimer_, &QTimer::timeout, this, &HomeworkDesk::save);
    connect(&Backlog::shared(), &Backlog::settling, this, &HomeworkDesk::save);
    connect(&judgeTimer_, &QTimer::timeout, this, &HomeworkDesk::judgeNext);
    connect(&workspace, &Workspace::changed, this, [this] {
        if (takeAnswers()) {
            saveTimer_.start(savingPause);
            judgeTimer_.start(judgingPause);
        } else if (checking() && !judgeTimer_.isActive()) {
            judgeTimer_.start(judgingPause);
        }
    });
}

HomeworkDesk::~HomeworkDesk() {
    save();
}

const Homework& HomeworkDesk::homework() const {
    return judge_->homework();
}

void HomeworkDesk::open(const std::string& path, const std::string& student) {
    Homework homework = readHomework(path, student);
    const bool writesShaders = std::ranges::any_of(homework.answers(), [this](const auto& key) {
        return workspace_.schema().settingNamed(key).shape.type == Type::File;
    });
    const Painter paint = painterOn(workspace_.device());
    judge_ = std::make_unique<Judge>(
        std::move(homework), [this](std::string_view) { return workspace_.session().fresh(); },
        writesShaders ? patient(paint) : paint);
    results_.clear();
    current_.clear();
}

std::string HomeworkDesk::savePath() const {
    return homeworkPath(homework().lesson.assignment, homework().lesson.lab);
}

Work HomeworkDesk::savedWork() {
    const AssetSource& assets = workspace_.session().assets();
    Work work;
    if (const auto unwritten = Backlog::shared().waiting(savePath())) {
        for (const auto& [key, value] :
             peekState(*unwritten, savePath(), homework().answers(), assets).settings) {
            work[key] = value;
        }
        return work;
    }
    if (!QFileInfo::exists(qt(savePath()))) {
        return work;
    }
    try {
        work = readHandIn(homework(), savePath(), assets).work;
        std::ignore = workState(homework(), -1, work, judge_->lab());
        return work;
    } catch (const Error& error) {
        const QString text = qt(describe({setAside(savePath())}, error.what()));
        QTimer::singleShot(0, this, [this, text] {
            emit workspace_.refused(tr("Your earlier work could not be opened. %1").arg(text));
        });
        return {};
    }
}

/// A shader of the work belongs to no file, so that saving it cannot overwrite the starter.
Work HomeworkDesk::asTyped(Work work) const {
    for (auto& [key, value] : work) {
        auto* file = std::get_if<FileValue>(&value);
        if (const auto* shader =
                file != nullptr ? dynamic_cast<const ShaderText*>(file->content.get()) : nullptr) {
            const std::vector<std::string>& extensions =
                workspace_.schema().settingNamed(key).field.extensions;
            *file = {concat(homework().lesson.assignment, ".",
                            extensions.empty() ? "glsl" : extensions.front()),
                     std::make_shared<ShaderText>(shader->text, true)};
        }
    }
    return work;
}

const TaskResult* HomeworkDesk::result(const HomeworkTask& task) const {
    const auto found = results_.find(task.id);
    return found != results_.end() ? found->second.get() : nullptr;
}

bool HomeworkDesk::passes(const HomeworkTask& task) const {
    return result(task) != nullptr && result(task)->verdict == Verdict::Passed;
}

void HomeworkDesk::setStudent(const std::string& name) {
    if (name == homework().student) {
        return;
    }
    try {
        open(std::string(homework().lesson.path), name);
        QSettings().setValue(studentKey, qt(name));
        emit renamed();
    } catch (const Error& error) {
        emit workspace_.refused(error.what());
    }
}

Session HomeworkDesk::stateAt(int step) const {
    Work work = work_;
    work.merge(asTyped(starterOf(homework(), judge_->lab())));
    return workState(homework(), step, work, judge_->lab());
}

void HomeworkDesk::leave() {
    step_.reset();
    save();
}

void HomeworkDesk::arrive(int step) {
    step_ = step;
    work_.merge(asTyped(starterOf(homework(), judge_->lab())));
    judgeTimer_.start(judgingPause);
}

void HomeworkDesk::adopt(int step) {
    arrive(step);
    if (takeAnswers()) {
        keepCopy();
        save();
    }
}

bool HomeworkDesk::takeAnswers() {
    if (!step_) {
        return false;
    }
    bool changed = false;
    for (const std::string& key : task() != nullptr ? task()->answers : homework().answers()) {
        const Value value = workspace_.session().value(key);
        if (same(std::exchange(work_[key], value), value)) {
            continue;
        }
        changed = true;
        for (const HomeworkTask& each : homework().tasks) {
            if (std::ranges::count(each.answers, key) > 0) {
                current_.erase(each.id);
            }
        }
    }
    unsaved_ = unsaved_ || changed;
    return changed;
}

std::string HomeworkDesk::savedBytes() const {
    if (const auto unwritten = Backlog::shared().waiting(savePath())) {
        return *unwritten;
    }
    QFile file(qt(savePath()));
    return file.open(QIODevice::ReadOnly) ? file.read(maxHandInBytes).toStdString() : "";
}

void HomeworkDesk::save() {
    if (!unsaved_) {
        return;
    }
    if (const std::string saved = savedBytes(); !saved.empty() && saved != lastSeen_) {
        const QString copy = qt(keepCopy());
        emit workspace_.refused(
            tr("This assignment was also changed in another window. That work is kept in %1")
                .arg(copy));
    }
    unsaved_ = false;
    Backlog::shared().write(savePath(),
                            [this] { writeHandIn(homework(), work_, judge_->lab(), savePath()); });
    lastSeen_ = savedBytes();
}

/// Of the saved work, before other work takes its place. Returns its path.
std::string HomeworkDesk::keepCopy() {
    Backlog& backlog = Backlog::shared();
    std::string copy = datedPath(savePath());
    const auto unwritten = backlog.waiting(savePath());
    if (unwritten || QFileInfo::exists(qt(savePath()))) {
        backlog.write(copy, [&] {
            // Renaming works on a full disk too.
            if (unwritten || !QDir().rename(qt(savePath()), qt(copy))) {
                writeFile(copy, unwritten ? *unwritten : readFile(savePath(), maxHandInBytes));
            }
        });
    }
    lastSeen_ = savedBytes();
    unsaved_ = true;
    return copy;
}

void HomeworkDesk::startAgain() {
    save();
    keepCopy();
    workspace_.glide([this](Session& session) {
        session.become(workState(homework(), step_.value_or(-1),
                                 asTyped(starterOf(homework(), judge_->lab())), judge_->lab()));
    });
    takeAnswers();
    save();
}

void HomeworkDesk::handIn(const std::string& path) {
    emit workspace_.aboutToGlide(); // which has the editor pass on what was typed last
    try {
        writeHandIn(homework(), work_, judge_->lab(), path);
        const std::vector<HomeworkTask>& tasks = homework().tasks;
        const auto passing = std::ranges::count_if(tasks, [&](const HomeworkTask& each) {
            return judge_->mark(each, work_, Judge::Checks::Public).verdict == Verdict::Passed;
        });
        emit workspace_.refused(
            tr("Saved %1\nThat one file holds all your answers. Upload it as it is.\n"
               "%2 of its %3 tasks pass the checks that you can see.")
                .arg(qt(path), QString::number(passing), QString::number(tasks.size())));
    } catch (const Error& error) {
        QMessageBox box(QMessageBox::Warning, tr("Your work was not saved"), error.what());
        box.setTextFormat(Qt::PlainText);
        box.exec();
    }
}

void HomeworkDesk::askHandIn(QWidget* parent) {
    QFileDialog dialog(parent, tr("Hand in"), QSettings().value("window/folder").toString(),
                       tr("Pinhole states (*.pinhole)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("pinhole");
    dialog.selectFile(qt(homework().lesson.assignment) + ".pinhole");
    if (dialog.exec() == QDialog::Accepted) {
        handIn(dialog.selectedFiles().first().toStdString());
    }
}

/// The open task, or where none is open, each in turn.
const HomeworkTask* HomeworkDesk::due() const {
    const Property* live = workspace_.schema().find("compile");
    if (!step_ || needsName() || (live != nullptr && live->get() == Value(false))) {
        return nullptr;
    }
    for (const HomeworkTask& each : homework().tasks) {
        if (!current_.contains(each.id) && (task() == nullptr || task() == &each)) {
            return &each;
        }
    }
    return nullptr;
}

void HomeworkDesk::judgeNext() {
    const HomeworkTask* next = due();
    if (next == nullptr) {
        return;
    }
    current_.insert(next->id);
    try {
        results_[next->id] =
            std::make_unique<TaskResult>(judge_->mark(*next, work_, Judge::Checks::Public));
    } catch (const Error& error) {
        results_.erase(next->id);
        emit workspace_.refused(error.what());
    }
    judgeTimer_.start(0);
    emit judged();
}

Lesson readAssignmentLesson(const std::string& where, const SessionOpener& open) {
    const Judge judge(readHomework(where), open, {});
    std::vector<std::string> problems = checkHomework(judge.homework(), open);
    if (!problems.empty()) {
        throw Error(problems.front());
    }
    return judge.homework().lesson;
}

Lesson findAssignmentLesson(const Bookmark& bookmark, const std::string& statePath,
                            const SessionOpener& open) {
    for (const QString& path : {QDir(qt(folderOf(statePath))).filePath(qt(bookmark.lesson)),
                                QSettings().value(placeKey(bookmark.assignment)).toString(),
                                qt(shippedAssignmentFile(bookmark.assignment))}) {
        if (QFileInfo(path).isFile() &&
            readLesson(path.toStdString()).assignment == bookmark.assignment) {
            return readAssignmentLesson(path.toStdString(), open);
        }
    }
    throw Error({statePath}, concat("this is work on the assignment ", quote(bookmark.assignment),
                                    "; open that first, and then this file, to go on with it"));
}

} // namespace pinhole
