#include "ui/look/layouts.h"

namespace pinhole {

QWidget* orderTabs(QLayout* layout, QWidget* previous) {
    for (int i = 0; layout != nullptr && i < layout->count(); ++i) {
        QWidget* widget = layout->itemAt(i)->widget();
        if (widget != nullptr && (widget->focusPolicy() & Qt::TabFocus) != 0) {
            if (previous != nullptr) {
                QWidget::setTabOrder(previous, widget);
            }
            previous = widget;
        } else {
            previous = orderTabs(widget != nullptr ? widget->layout() : layout->itemAt(i)->layout(),
                                 previous);
        }
    }
    return previous;
}

void replaceContents(QScrollArea& area, QWidget* contents) {
    if (QWidget* old = area.takeWidget()) {
        old->setParent(&area); // so that it cannot outlive what it refers to
        old->hide();
        old->deleteLater();
    }
    area.setWidget(contents);
}

} // namespace pinhole
