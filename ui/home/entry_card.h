#pragma once

#include "labs/entry.h"

#include <QAbstractButton>

namespace pinhole {

/// One lab or game on the home page.
class EntryCard : public QAbstractButton {
    Q_OBJECT

public:
    static constexpr QSize pictureSize{288, 180};

    EntryCard(const Entry& entry, int number);

    [[nodiscard]] const Entry& entry() const { return entry_; }
    [[nodiscard]] const QImage& picture() const { return picture_; }
    void setPicture(QImage picture);
    void setProgress(int done, int total);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    const Entry& entry_;
    int number_;
    QImage picture_;
    std::optional<double> fraction_; ///< none for a game without levels
    QString progress_;
};

} // namespace pinhole
