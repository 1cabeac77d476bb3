#include "ui/lesson/lesson_player.h"

#include "geometry/model.h"
#include "ui/code/autosave.h"
#include "ui/homework/desk.h"

#include <QFileInfo>

namespace pinhole {

LessonPlayer::LessonPlayer(Lesson lesson, Workspace& workspace, RecordBook& records)
    : lesson_(std::move(lesson)),
      recordKey_(
          lesson_.ships() && lesson_.assignment.empty()
              ? lesson_.lab
              : QFileInfo(QString::fromStdString(lesson_.path)).absoluteFilePath().toStdString()),
      workspace_(workspace), records_(records) {
    connect(&workspace, &Workspace::changed, this, &LessonPlayer::judge);
    connect(&workspace, &Workspace::found, this, &LessonPlayer::judge);
    connect(&workspace, &Workspace::adjusted, this, &LessonPlayer::judge);
    if (lesson_.assignment.empty()) {
        return;
    }
    try {
        desk_ = new HomeworkDesk(lesson_.path, workspace, this);
    } catch (const Error& error) {
        QTimer::singleShot(0, this,
                           [this, text = QString(error.what())] { emit workspace_.refused(text); });
        return;
    }
    lesson_ = desk_->homework().lesson;
    connect(desk_, &HomeworkDesk::judged, this, &LessonPlayer::progressed);
    connect(desk_, &HomeworkDesk::renamed, this, [this] {
        lesson_ = desk_->homework().lesson;
        goTo(overview);
    });
}

bool LessonPlayer::isFinished(const Step& step) const {
    if (const HomeworkTask* task =
            desk_ != nullptr
                ? desk_->homework().taskAt(static_cast<int>(&step - lesson_.steps.data()))
                : nullptr) {
        return desk_->passes(*task);
    }
    return records_.isFinished(recordKey_, step.id);
}

int LessonPlayer::stepToContinue() const {
    if (desk_ != nullptr) {
        return 0;
    }
    const std::vector<Step>& steps = lesson_.steps;
    const auto finished = [this](const Step& step) { return isFinished(step); };
    auto next = std::find_if(steps.rbegin(), steps.rend(), finished).base();
    if (next == steps.end()) {
        next = std::ranges::find_if_not(steps, finished);
    }
    return next == steps.end() ? 0 : static_cast<int>(next - steps.begin());
}

Session LessonPlayer::blankState() const {
    return stepState(lesson_, {}, false, workspace_.session(), carried_);
}

Session LessonPlayer::openingState() const {
    if (desk_ == nullptr) {
        return step() != nullptr
                   ? stepState(lesson_, *step(), revealed_, workspace_.session(), carried_)
                   : blankState();
    }
    Session session = desk_->stateAt(index_);
    if (step() != nullptr && step()->prediction && revealed_) {
        runScript(lesson_, step()->prediction->script, session);
    }
    return session;
}

void LessonPlayer::carry(const std::string& key, const std::optional<FileValue>& file) {
    std::erase_if(carried_, [&](const Assignment& carried) { return carried.key == key; });
    if (file) {
        carried_.push_back({key, *file});
    }
}

std::vector<std::string> LessonPlayer::setAside() const {
    std::vector<std::string> keys;
    for (const auto& [key, value] : carried_) {
        if (std::holds_alternative<FileValue>(value) && workspace_.session().value(key) != value) {
            keys.push_back(key);
        }
    }
    return keys;
}

void LessonPlayer::arrive(int index, bool revealed) {
    if (index != index_ || !revealed) {
        chosen_.reset();
    }
    index_ = index;
    revealed_ = revealed;
    taskDone_ = false;
    helped_ = false;
    offered_ = false;
    opening_.reset();
    std::vector<std::string> front;
    if (const Step* now = step()) {
        front = revealed && now->prediction && !now->prediction->show.empty()
                    ? now->prediction->show
                    : now->show;
    }
    if (desk_ != nullptr && index == overview) {
        front = lesson_.steps[desk_->homework().tasks.back().step].show; // as is the scene
    }
    workspace_.setFront(std::move(front));
    workspace_.setSelected("");
    if (step() != nullptr && !step()->task && !asking()) {
        records_.finishStep(recordKey_, step()->id);
    }
}

bool LessonPlayer::touched() const {
    try {
        if (!opening_) {
            opening_ = openingState().history().journal;
        }
    } catch (const Error&) {
        return false; // a step that cannot open says so as it is entered
    }
    return !std::ranges::equal(workspace_.session().history().journal, *opening_, {},
                               &Edit::commands, &Edit::commands);
}

bool LessonPlayer::offersLeftWork() const {
    return offered_ && workspace_.session().canUndo() && !touched();
}

/// Homework and shaders are kept in files, and a game's state is no piece of work.
void LessonPlayer::keepWork() {
    const bool keptElsewhere =
        desk_ != nullptr || std::ranges::any_of(workspace_.schema().settings(), isShaderTab);
    if (step() != nullptr && step()->task && !asking() && !keptElsewhere &&
        workspace_.entry().kind != Entry::Kind::Game && !(helped_ && meetsTask()) && touched()) {
        leftWork_[index_] = workspace_.session().history();
    }
}

void LessonPlayer::goTo(int index, bool revealed) {
    emit leaving();
    keepWork();
    if (desk_ != nullptr) {
        desk_->leave();
        index = desk_->needsName() ? overview : index;
    }
    for (const std::string& key : workspace_.entry().kept) {
        std::erase_if(carried_, [&](const Assignment& carried) { return carried.key == key; });
        carried_.push_back({key, workspace_.session().value(key)});
    }
    arriving_ = true; // the old state must not be judged by the new task
    arrive(index, revealed);
    const auto work = asking() ? leftWork_.end() : leftWork_.find(index);
    offered_ = work != leftWork_.end();
    workspace_.glide([&](Session& session) {
        session = openingState(); // so undo stays within one step
        opening_ = session.history().journal;
        if (offered_) {
            session.undoLeadsTo(work->second);
        }
        if (desk_ != nullptr) {
            desk_->arrive(index);
        }
    });
    arriving_ = false;
    workspace_.setPaused(false);
    emit moved();
}

void LessonPlayer::next() {
    if (asking()) {
        goTo(index_, true);
    } else if (!atEnd()) {
        goTo(index_ + 1);
    }
}

void LessonPlayer::previous() {
    if (step() != nullptr) {
        const bool hides = step()->prediction && revealed_;
        goTo(hides ? index_ : index_ - 1, !hides);
    }
}

void LessonPlayer::answer(size_t choice) {
    chosen_ = choice;
    goTo(index_, true);
}

void LessonPlayer::showSolution() {
    keepWork();
    helped_ = true;
    workspace_.glide([&](Session& session) {
        Session solved = stepState(lesson_, *step(), true, session, carried_);
        runScript(lesson_, step()->task->solution, solved);
        session.become(std::move(solved));
    });
}

void LessonPlayer::reset() {
    keepWork();
    const bool wasDone = std::exchange(taskDone_, false);
    helped_ = false;
    workspace_.glide([&](Session& session) { session.become(openingState()); });
    if (wasDone) {
        emit progressed();
    }
}

void LessonPlayer::revise(Lesson lesson, int index, bool keepScene) {
    emit leaving();
    // The old page refers to the old steps until it is deleted, which is before this is.
    auto* keeper = new QObject(this);
    connect(keeper, &QObject::destroyed,
            [old = std::make_shared<Lesson>(std::exchange(lesson_, std::move(lesson)))] {});
    recordKey_ = QFileInfo(QString::fromStdString(lesson_.path)).absoluteFilePath().toStdString();
    index_ = index;
    leftWork_.clear();
    if (keepScene) {
        arriving_ = true;
        arrive(index, revealed_);
        arriving_ = false;
        emit moved();
    } else {
        goTo(index, revealed_);
    }
    keeper->deleteLater();
}

bool LessonPlayer::meetsTask() const {
    return step() != nullptr && step()->task && !asking() &&
           isDone(*step()->task, workspace_.schema());
}

void LessonPlayer::judge() {
    // A drag is judged where it ends. On its way, it would meet any value by chance.
    if (arriving_ || workspace_.adjusting() || taskDone_ || !meetsTask()) {
        return;
    }
    taskDone_ = true;
    if (!helped_) {
        records_.finishStep(recordKey_, step()->id);
    }
    emit progressed();
}

Bookmark LessonPlayer::bookmark() const {
    return {.lesson = recordKey_ == lesson_.lab ? "" : recordKey_,
            .step = step() != nullptr ? step()->id : "",
            .revealed = revealed_,
            .assignment = lesson_.assignment};
}

void LessonPlayer::resume(const Bookmark& bookmark) {
    const auto found = std::ranges::find(lesson_.steps, bookmark.step, &Step::id);
    if (desk_ != nullptr &&
        (desk_->needsName() || (found == lesson_.steps.end() && !bookmark.step.empty()))) {
        goTo(overview); // a step's state holds only that step's answers
    } else if (found != lesson_.steps.end() || desk_ != nullptr) {
        arriving_ = true;
        arrive(found != lesson_.steps.end() ? static_cast<int>(found - lesson_.steps.begin())
                                            : overview,
               bookmark.revealed);
        arriving_ = false;
        if (desk_ != nullptr) {
            desk_->adopt(index_);
        }
        // Shown, but not recorded again: it may have been left at the shown solution.
        taskDone_ = meetsTask();
        emit moved();
    }
}

const Property* modelSetting(const Schema& schema) {
    const auto& settings = schema.settings();
    const auto found = std::ranges::find_if(
        settings, [](const Property& setting) { return setting.shape.fileKind == Model::kind; });
    return found == settings.end() ? nullptr : &*found;
}

} // namespace pinhole
