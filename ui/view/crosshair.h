#pragma once

#include <QWidget>

namespace pinhole {

/// Marks the place in a view where the keyboard stands in for the mouse.
class Crosshair final : public QWidget {
public:
    explicit Crosshair(QWidget& view);

    /// `center` is in the view's pixels. It has a dot while its button is down.
    void showAt(QPointF center, bool pressed);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool pressed_ = false;
};

} // namespace pinhole
