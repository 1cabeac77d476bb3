#pragma once

#include "ui/workspace.h"

#include <QLineEdit>

namespace pinhole {

/// One number: type it, nudge it with the up and down keys, or drag it sideways.
class NumberBox : public QLineEdit {
    Q_OBJECT

public:
    NumberBox(Workspace& workspace, const QString& name, double step, Range range);

    void setValue(double value);

    /// A letter before the number, such as the x of a vector.
    void setTag(const QString& tag, Ink ink);

    [[nodiscard]] QSize sizeHint() const override;

signals:
    void edited(double value);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    bool event(QEvent* event) override;

private:
    struct Scrub {
        double startX;
        double startValue;
        bool moved = false;
    };

    void commit();
    void display();
    void nudge(double from, double steps);

    Workspace& workspace_;
    double step_;
    Range range_;
    double value_ = 0;
    QString tag_;
    Ink tagInk_ = Ink::Muted;
    std::optional<Scrub> scrub_;
};

} // namespace pinhole
