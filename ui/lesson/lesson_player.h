#pragma once

#include "course/playback.h"
#include "course/record_book.h"
#include "ui/workspace.h"

#include <map>

namespace pinhole {

class HomeworkDesk;

/// Where in its lesson a workspace is. Before the first step comes the overview, where the lab is
/// at its defaults and a game is played.
class LessonPlayer : public QObject {
    Q_OBJECT

public:
    static constexpr int overview = -1;

    LessonPlayer(Lesson lesson, Workspace& workspace, RecordBook& records);

    [[nodiscard]] const Lesson& lesson() const { return lesson_; }
    [[nodiscard]] int index() const { return index_; }

    /// Null unless the lesson is an assignment.
    [[nodiscard]] HomeworkDesk* desk() const { return desk_; }

    /// Null at the overview.
    [[nodiscard]] const Step* step() const {
        return index_ == overview ? nullptr : &lesson_.steps[index_];
    }

    /// Whether the step has a prediction whose answer is still hidden.
    [[nodiscard]] bool asking() const {
        return step() != nullptr && step()->prediction && !revealed_;
    }
    [[nodiscard]] std::optional<size_t> chosenAnswer() const { return chosen_; }
    /// Whether it is between two steps, with the index of one and perhaps the state of the other.
    [[nodiscard]] bool arriving() const { return arriving_; }
    [[nodiscard]] bool taskDone() const { return taskDone_; }

    /// Whether anything but the view and the time differs from the step's opening.
    [[nodiscard]] bool touched() const;

    /// Whether the step is as it opened, and undo would bring back earlier work on its task.
    [[nodiscard]] bool offersLeftWork() const;

    [[nodiscard]] bool isFinished(const Step& step) const;

    /// The index after the furthest finished step or, past the end, of the first that was skipped.
    /// It is 0 for a lesson that is untouched or complete, and for an assignment.
    [[nodiscard]] int stepToContinue() const;

    [[nodiscard]] bool atEnd() const {
        return index_ + 1 == std::ssize(lesson_.steps) && !asking();
    }

    /// The lab's defaults with the user's own model.
    [[nodiscard]] Session blankState() const;

    /// A file that the user chose stays through every step that does not set one.
    void carry(const std::string& key, const std::optional<FileValue>& file);

    /// The settings in which this step has put a file of its own in place of the user's.
    [[nodiscard]] std::vector<std::string> setAside() const;

    /// A step always opens the same, but undo then leads to the work that was left in its task.
    void goTo(int index, bool revealed = false);

    /// A prediction takes two presses: one to ask and one to reveal.
    void next();
    void previous();
    void answer(size_t choice);
    void showSolution();

    /// Back to the state that the step began with.
    void reset();

    /// Takes an edited lesson of the same lab, in which the present step has this index.
    void revise(Lesson lesson, int index, bool keepScene);

    [[nodiscard]] Bookmark bookmark() const;

    /// Goes to the step without touching the state, which was saved with the bookmark.
    void resume(const Bookmark& bookmark);

signals:
    void leaving();
    void moved();
    void progressed();

private:
    [[nodiscard]] Session openingState() const;
    void keepWork();
    void arrive(int index, bool revealed);
    [[nodiscard]] bool meetsTask() const;
    void judge();

    Lesson lesson_;
    std::string recordKey_;
    Workspace& workspace_;
    RecordBook& records_;
    std::vector<Assignment> carried_;
    std::map<int, History> leftWork_; ///< by step: what the student had made of its task
    bool offered_ = false;            ///< this step came with such work to undo to
    mutable std::optional<std::vector<Edit>>
        opening_; ///< the journal that this step began with, if known
    int index_ = overview;
    bool revealed_ = false;
    std::optional<size_t> chosen_;
    bool taskDone_ = false;
    bool helped_ = false; ///< the solution was shown, so the task does not count as the student's
    bool arriving_ = false;
    HomeworkDesk* desk_ = nullptr;
};

/// The setting that takes the user's own model, or null.
const Property* modelSetting(const Schema& schema);

} // namespace pinhole
