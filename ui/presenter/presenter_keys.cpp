// Who gets each key while presenting: the clicker's commands, or whatever has the focus.
#include "ui/game/game_keys.h"
#include "ui/game/keyboard.h"
#include "ui/presenter/desk.h"
#include "ui/presenter/mirror.h"
#include "ui/presenter/presenter.h"
#include "ui/presenter/projector.h"
#include "ui/presenter/slide.h"
#include "ui/view/timeline.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QDialog>
#include <QKeyEvent>

namespace pinhole {
namespace {

/// A clicker sends a key's place on a US keyboard, whatever letter the layout has there.
bool is(const QKeyEvent& event, Qt::Key key) {
    return event.key() == key ||
           physicalKey(event) == physicalKey(QKeyEvent(QEvent::KeyPress, key, {}));
}

bool takesText(const QWidget* widget) {
    return widget != nullptr && widget->testAttribute(Qt::WA_InputMethodEnabled);
}

} // namespace

QWidget* Presenter::keyTarget() const {
    QWidget* focused = QApplication::focusWidget();
    return desk_ && focused == &desk_->mirror() ? projector_->focusWidget() : focused;
}

bool Presenter::isGameKey(const QKeyEvent& key) const {
    const auto* keys = lab_ != nullptr ? lab_->page.views().findChild<GameKeys*>() : nullptr;
    const std::optional<Key> place = physicalKey(key);
    return keys != nullptr && place && qobject_cast<ViewWidget*>(keyTarget()) != nullptr &&
           !lab_->workspace.clock().paused &&
           std::ranges::any_of(lab_->workspace.schema().buttons(), [&](const ButtonSlot& button) {
               return keys->presses(*place, button.field.key);
           });
}

bool Presenter::confirmed(int key, const QString& hint) {
    const bool again = std::exchange(awaited_, awaited_ == key ? 0 : key) == key;
    projector_->hint(again ? QString() : hint);
    return again;
}

Presenter::Work Presenter::workForEscape() {
    if (projector_->blank()) {
        return [this] { setBlank(false); };
    }
    const auto* view = qobject_cast<const ViewWidget*>(keyTarget());
    if (takesText(keyTarget()) || QApplication::activePopupWidget() != nullptr ||
        (view != nullptr && view->holdsSomething())) {
        return {};
    }
    if (projector_->annotations().tool() != Tool::None || projector_->annotations().hasInk()) {
        return [this] {
            choose(Tool::None);
            projector_->annotations().erase();
        };
    }
    if (isPlaying()) {
        projector_->hint(seating_.shared() ? tr("Ctrl+F5 stops presenting") : QString());
    }
    if (isPlaying() || (lab_ != nullptr && lab_->page.inspector() != nullptr)) {
        return {};
    }
    // One button of many clickers sends F5 and Esc by turns, and must not put the desktop on show.
    return [this] {
        if (confirmed(Qt::Key_Escape, tr("Press Esc again to stop presenting"))) {
            stop_->trigger();
        }
    };
}

Presenter::Work Presenter::workFor(const QKeyEvent& key) {
    const Qt::KeyboardModifiers held = key.modifiers() & ~Qt::KeypadModifier;
    if (qobject_cast<QDialog*>(QApplication::activeWindow()) != nullptr ||
        held.testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) {
        return {};
    }
    if (key.key() == Qt::Key_PageDown || key.key() == Qt::Key_PageUp) {
        return [this, direction = key.key() == Qt::Key_PageDown ? 1 : -1] {
            if (QWidget* popup = QApplication::activePopupWidget()) {
                popup->close();
            }
            step(direction);
        };
    }
    if (key.key() == Qt::Key_Escape) {
        return workForEscape();
    }
    if (takesText(keyTarget()) || QApplication::activePopupWidget() != nullptr || isGameKey(key)) {
        return {};
    }
    // The timeline's own full stop is the clicker's now.
    const bool onward = key.key() == Qt::Key_Greater || key.key() == Qt::Key_BracketRight;
    if (slide_ && (onward || key.key() == Qt::Key_Less || key.key() == Qt::Key_BracketLeft)) {
        return [this, onward] { slide_->timeline().step(onward ? 1 : -1); };
    }
    if (is(key, Qt::Key_B) || is(key, Qt::Key_Period)) {
        return [this] { setBlank(!projector_->blank()); };
    }
    return {};
}

bool Presenter::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Close && watched == &window_) {
        stop();
    }
    if (type == QEvent::MouseButtonPress) {
        awaited_ = 0;
    }
    // A key that is left alone passes here again at each parent of the widget with the focus.
    if ((type != QEvent::KeyPress && type != QEvent::ShortcutOverride) ||
        (!watched->isWindowType() && watched != QApplication::focusWidget())) {
        return false;
    }
    const auto& key = dynamic_cast<const QKeyEvent&>(*event);
    if (key.key() != awaited_ && std::exchange(awaited_, 0) != 0) {
        projector_->hint("");
    }
    const Work work = workFor(key);
    if (!work) {
        return false;
    }
    event->accept(); // which also keeps a shortcut from taking the key
    // A button that is held down must not race through the lesson.
    if (type == QEvent::KeyPress && !key.isAutoRepeat()) {
        work();
    }
    return true;
}

} // namespace pinhole
