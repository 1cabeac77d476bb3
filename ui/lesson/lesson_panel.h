#pragma once

#include "ui/lesson/lesson_player.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QScrollArea;

namespace pinhole {

/// The present step, between a bar of the student's progress and the buttons that move on.
class LessonPanel : public QWidget {
    Q_OBJECT

public:
    LessonPanel(LessonPlayer& player, Workspace& workspace);

    /// Builds the page again, as a new theme needs.
    void rebuild();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] int fittingPixels() const;

    LessonPlayer& player_;
    Workspace& workspace_;
    QScrollArea* scroll_;
    QWidget* progress_;
    QPushButton* back_;
    QPushButton* contents_;
    QPushButton* next_;
    int pixels_ = 0;
    bool followsEnd_ = false; ///< keeps the bottom of the page in view as it grows
};

} // namespace pinhole
