#pragma once

#include "course/prose.h"

#include <QWidget>

namespace pinhole {

class Caption;
class CodeCopy;
class NumbersPanel;
class Timeline;
struct OpenLab;

/// One lab as the audience sees it: the views that its page has lent, any code beside them, and
/// under them the timeline, the caption and the numbers. All of it grows with the screen.
class Slide : public QWidget {
    Q_OBJECT

public:
    Slide(OpenLab& lab, QWidget* parent);

    /// Without its text, the scene fills the screen.
    void setShowsText(bool shown);

    /// Sets the step anew.
    void compose();

    [[nodiscard]] Timeline& timeline() const { return *timeline_; }

signals:
    /// With the paragraphs that the caption has no room for.
    void composed(const std::vector<Prose>& leftOut);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// 1 on a screen of 1280×720.
    [[nodiscard]] double unit() const;

    void fillBand(double captionShare);
    [[nodiscard]] double meritOfBand() const;

    /// Between the caption and the numbers, so that both read best.
    void shareBand();

    /// Once for each step: measured numbers come with its picture, and may need more room.
    void reviseBand();
    void placeScene();

    OpenLab& lab_;
    Timeline* timeline_;
    Caption* caption_;
    NumbersPanel* numbers_;
    CodeCopy* code_ = nullptr;
    bool showsText_ = true;
    bool awaitsFindings_ = false;
    double meritAsShared_ = 0;
    int bandHeight_ = 0; ///< of the caption and the numbers
};

} // namespace pinhole
