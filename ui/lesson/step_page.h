#pragma once

#include "ui/lesson/lesson_player.h"

#include <QWidget>

class QVBoxLayout;

namespace pinhole {

/// What the lesson shows at one place: the overview, or a step with its prediction and task.
class StepPage : public QWidget {
    Q_OBJECT

public:
    StepPage(LessonPlayer& player, Workspace& workspace, int pixels);

signals:
    /// Something has appeared at the bottom, which should be scrolled to.
    void grew();

private:
    void addHeading(const QString& text);
    QWidget* addProse(QVBoxLayout* layout, const Prose& prose, int smallerBy = 0);
    QVBoxLayout* addCard();
    void addOverview();
    void addFilesSetAside();
    void addPrediction(const Prediction& prediction);
    void addTask(const Task& task);
    void addNotes(const Prose& notes);

    LessonPlayer& player_;
    Workspace& workspace_;
    int pixels_;
    QVBoxLayout* column_;
};

} // namespace pinhole
