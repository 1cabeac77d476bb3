#pragma once

#include "course/course_index.h"
#include "labs/entry.h"

#include <QAbstractButton>

namespace pinhole {

/// One lab, game, lesson or assignment on the home page.
class EntryCard : public QAbstractButton {
    Q_OBJECT

public:
    static constexpr QSize pictureSize{288, 180};

    /// `entry` is the lab that it opens in, or null if that is unknown. A `number` of 0 is not
    /// shown.
    EntryCard(CourseItem item, const Entry* entry, int number);

    [[nodiscard]] const CourseItem& item() const { return item_; }
    [[nodiscard]] const Entry* entry() const { return entry_; }

    [[nodiscard]] const QString& title() const { return title_; }

    /// All that is written on it.
    [[nodiscard]] QString words() const { return badge_ + " " + title_ + " " + summary_; }

    [[nodiscard]] const QImage& picture() const { return picture_; }
    void setPicture(QImage picture);

    /// With a total, `text` has %1 and %2 for the two numbers.
    void setProgress(const QString& text, int done = 0, int total = 0);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    CourseItem item_;
    const Entry* entry_;
    QString badge_;
    std::optional<Ink> badgeInk_; ///< none for the accent
    QString title_;
    QString summary_;
    QImage picture_;
    std::optional<double> fraction_; ///< none if there is nothing to count
    QString progress_;
};

} // namespace pinhole
