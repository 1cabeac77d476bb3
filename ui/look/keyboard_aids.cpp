#include "ui/look/keyboard_aids.h"

#include "render/typeface.h"
#include "ui/look/theme.h"

#include <QAbstractButton>
#include <QAbstractScrollArea>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QKeyEvent>
#include <QOpenGLWidget>
#include <QPainter>
#include <QPointer>
#include <QTimer>

#include <algorithm>

namespace pinhole {
namespace {

constexpr const char* hintProperty = "keyHint";
constexpr int hintMilliseconds = 4000;

class FocusRing final : public QWidget {
public:
    explicit FocusRing(QWidget& focused) : QWidget(&focused) {
        setObjectName("focusRing");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setGeometry(focused.rect());
        hintTimer_.setSingleShot(true);
        connect(&hintTimer_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
        showHint();
        show();
    }

    /// Only for a while, since it may lie over a legend.
    void showHint() {
        hintTimer_.start(hintMilliseconds);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Palette& palette = currentPalette();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(toQt(palette.accent), 2));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 3, 3);

        const QString hint = parentWidget()->property(hintProperty).toString();
        if (hint.isEmpty() || !hintTimer_.isActive()) {
            return;
        }
        painter.setFont(interfaceFont(13));
        const QString shown = painter.fontMetrics().elidedText(hint, Qt::ElideRight, width() - 16);
        const QRect tab(0, height() - 22, painter.fontMetrics().horizontalAdvance(shown) + 16, 22);
        painter.fillRect(tab, toQt(palette.accent));
        painter.setPen(toQt(palette.panel));
        painter.drawText(tab, Qt::AlignCenter, shown);
    }

private:
    QTimer hintTimer_;
};

class KeyboardAids final : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        switch (event->type()) {
        case QEvent::KeyPress: {
            const auto& stroke = dynamic_cast<const QKeyEvent&>(*event);
            tabbing_ = stroke.key() == Qt::Key_Tab || stroke.key() == Qt::Key_Backtab;
            return press(*watched, stroke);
        }
        case QEvent::KeyRelease:
            tabbing_ = false;
            break;
        case QEvent::FocusIn:
            if (auto* focused = qobject_cast<QWidget*>(watched)) {
                follow(*focused);
            }
            break;
        case QEvent::MouseButtonPress:
            removeRing();
            break;
        case QEvent::Resize:
            if (ring_ && watched == ring_->parent()) {
                ring_->setGeometry(ring_->parentWidget()->rect());
            }
            break;
        default:
            break;
        }
        return false;
    }

    void ring(QWidget& focused) {
        if (!ring_) {
            ring_ = new FocusRing(focused);
        }
    }

private:
    /// A dialog keeps Enter for its default button.
    static bool press(QObject& watched, const QKeyEvent& stroke) {
        auto* button = qobject_cast<QAbstractButton*>(&watched);
        auto* list = qobject_cast<QComboBox*>(&watched);
        const QWidget* control = button != nullptr ? static_cast<QWidget*>(button) : list;
        if (control == nullptr || QApplication::activePopupWidget() != nullptr ||
            qobject_cast<QDialog*>(control->window()) != nullptr ||
            (stroke.key() != Qt::Key_Return && stroke.key() != Qt::Key_Enter)) {
            return false;
        }
        if (!stroke.isAutoRepeat()) { // or a held key would run on through the next page
            button != nullptr ? button->click() : list->showPopup();
        }
        return true;
    }

    void follow(QWidget& focused) {
        if (ring_ && ring_->parent() != &focused) {
            removeRing();
        }
        if (tabbing_ && (qobject_cast<QOpenGLWidget*>(&focused) != nullptr ||
                         qobject_cast<QAbstractScrollArea*>(&focused) != nullptr)) {
            ring(focused);
        }
    }

    void removeRing() {
        if (ring_) {
            ring_->hide();
            ring_->deleteLater();
            ring_.clear();
        }
    }

    QPointer<FocusRing> ring_;

    /// The focus's own reason will not do: it also says Tab when the last widget was hidden.
    bool tabbing_ = false;
};

} // namespace

void installKeyboardAids() {
    QObject* application = QCoreApplication::instance();
    application->installEventFilter(new KeyboardAids(application));
}

void showFocusRing(QWidget& focused) {
    for (QObject* child : QCoreApplication::instance()->children()) {
        if (auto* aids = dynamic_cast<KeyboardAids*>(child)) {
            aids->ring(focused);
        }
    }
}

bool hasFocusRing(const QWidget& widget) {
    return std::ranges::any_of(widget.children(), [](const QObject* child) {
        const auto* ring = dynamic_cast<const FocusRing*>(child);
        return ring != nullptr && !ring->isHidden();
    });
}

void setKeyHint(QWidget& widget, const QString& hint) {
    if (widget.property(hintProperty).toString() == hint) {
        return;
    }
    widget.setProperty(hintProperty, hint);
    for (QObject* child : widget.children()) {
        if (auto* ring = dynamic_cast<FocusRing*>(child)) {
            ring->showHint();
        }
    }
}

} // namespace pinhole
