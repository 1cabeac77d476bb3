#pragma once

#include "course/hand_in.h"
#include "ui/workspace.h"

#include <set>

namespace pinhole {

class Judge;
struct TaskResult;

/// A student's work on the open assignment. It follows what they change, saves it, and has the
/// public checks made whenever they pause.
class HomeworkDesk : public QObject {
    Q_OBJECT

public:
    /// Takes up the work that was saved last. Throws Error.
    HomeworkDesk(const std::string& path, Workspace& workspace, QObject* parent);
    ~HomeworkDesk() override;

    [[nodiscard]] const Homework& homework() const;

    /// The task of the step that is open, or null.
    [[nodiscard]] const HomeworkTask* task() const { return homework().taskAt(step_.value_or(-1)); }

    /// How it last went, or null before the first check.
    [[nodiscard]] const TaskResult* result(const HomeworkTask& task) const;
    [[nodiscard]] bool passes(const HomeworkTask& task) const;

    /// Whether a check of what is on show is yet to be made.
    [[nodiscard]] bool checking() const { return due() != nullptr; }

    /// Whether the numbers differ from student to student, and it is not known whose to take.
    [[nodiscard]] bool needsName() const {
        return homework().variants > 1 && homework().student.empty();
    }
    void setStudent(const std::string& name);

    /// The step's scene with the student's answers; -1 is the overview.
    [[nodiscard]] Session stateAt(int step) const;

    // Between these two, the workspace's state is not the student's doing.
    void leave();
    void arrive(int step);

    /// As arrive(), for a saved state whose answers take the place of the present ones.
    void adopt(int step);

    /// Back to the starter, as one step that can be undone.
    void startAgain();

    /// Says in the window how it went.
    void handIn(const std::string& path);
    void askHandIn(QWidget* parent);

signals:
    void judged();
    void renamed(); ///< homework() has other numbers now

private:
    void open(const std::string& path, const std::string& student);
    [[nodiscard]] std::string savePath() const;
    [[nodiscard]] std::string savedBytes() const; ///< empty if there are none
    [[nodiscard]] Work savedWork();
    [[nodiscard]] Work asTyped(Work work) const;
    [[nodiscard]] const HomeworkTask* due() const;
    bool takeAnswers();
    void save();
    std::string keepCopy();
    void judgeNext();

    Workspace& workspace_;
    std::unique_ptr<Judge> judge_;
    Work work_;
    std::string lastSeen_; ///< of the saved file, to tell when another window has written it
    std::optional<int> step_;
    std::map<std::string, std::unique_ptr<TaskResult>> results_; ///< by the tasks' ids
    std::set<std::string> current_; ///< those that hold for the present work
    QTimer saveTimer_;
    QTimer judgeTimer_;
    bool unsaved_ = false;
};

/// The lesson of an assignment that a desk can open. Any thread may call it. Throws Error.
Lesson readAssignmentLesson(const std::string& where, const SessionOpener& open);

/// The assignment that a saved state answers: where its bookmark says, where one of that name was
/// last opened, or among those that ship. Any thread may call it. Throws Error.
Lesson findAssignmentLesson(const Bookmark& bookmark, const std::string& statePath,
                            const SessionOpener& open);

} // namespace pinhole
