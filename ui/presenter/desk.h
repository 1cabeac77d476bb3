#pragma once

#include "course/prose.h"

#include <QElapsedTimer>
#include <QWidget>

class QGridLayout;
class QLabel;
class QScrollArea;
class QToolButton;

namespace pinhole {

class Mirror;
class Projector;
struct OpenLab;

/// "4:07", or "1:04:07".
QString elapsedText(qint64 seconds);

/// What the lecturer has in place of the views: the audience's picture, the notes, what the next
/// press will do, the time, and a button for each of `tools`.
class Desk : public QWidget {
    Q_OBJECT

public:
    Desk(OpenLab& lab, Projector& projector, QElapsedTimer& timer, const QList<QAction*>& tools);

    [[nodiscard]] Mirror& mirror() const { return *mirror_; }

    /// Shows the present step anew.
    void refresh();

    /// The paragraphs that the audience cannot read, for the lecturer to say.
    void setLeftOut(const std::vector<Prose>& paragraphs);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange(bool narrow);
    [[nodiscard]] QString nextText() const;
    void showTime();

    OpenLab& lab_;
    QElapsedTimer& timer_;
    Mirror* mirror_;
    QToolButton* elapsed_;
    QLabel* clock_;
    QScrollArea* notes_;
    QLabel* next_;
    QWidget* coming_; ///< the card round next_
    QGridLayout* body_;
    std::vector<Prose> leftOut_;
    bool narrow_ = false;
};

} // namespace pinhole
