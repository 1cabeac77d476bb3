#include "ui/view/crosshair.h"

#include <QPainter>

namespace pinhole {
namespace {

// In pixels from its middle.
constexpr int gap = 6;
constexpr int arm = 16;
constexpr int reach = arm + 4;

} // namespace

Crosshair::Crosshair(QWidget& view) : QWidget(&view) {
    setObjectName("crosshair");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    resize(2 * reach, 2 * reach);
    hide();
}

void Crosshair::showAt(QPointF center, bool pressed) {
    pressed_ = pressed;
    move(center.toPoint() - QPoint(reach, reach));
    show();
    update();
}

/// White on black, which shows on any picture.
void Crosshair::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(reach, reach);
    for (const auto& [color, thickness] : {std::pair(Qt::black, 5), {Qt::white, 2}}) {
        painter.setPen(QPen(color, thickness, Qt::SolidLine, Qt::RoundCap));
        for (const QPoint way : {QPoint(1, 0), QPoint(0, 1), QPoint(-1, 0), QPoint(0, -1)}) {
            painter.drawLine(gap * way, arm * way);
        }
        if (pressed_) {
            painter.drawEllipse(QPoint(), gap, gap);
        }
    }
}

} // namespace pinhole
