// The part of ViewWidget that answers the keyboard: the camera, a handle that Enter took, and
// a crosshair that does all that the mouse does.
#include "ui/look/keyboard_aids.h"
#include "ui/view/crosshair.h"
#include "ui/view/view_widget.h"

#include <QKeyEvent>

namespace pinhole {
namespace {

constexpr float pixelsPerKey = 15;
constexpr float pixelsPerNudge = 4;
constexpr float pixelsPerStride = 30; // with Shift

} // namespace

void ViewWidget::focusInEvent(QFocusEvent* event) {
    nameKeys();
    QOpenGLWidget::focusInEvent(event);
}

void ViewWidget::focusOutEvent(QFocusEvent* event) {
    letGo();
    QOpenGLWidget::focusOutEvent(event);
}

void ViewWidget::letGo() {
    hold(std::nullopt);
    letCursorGo();
}

void ViewWidget::hold(std::optional<size_t> handle) {
    if (std::exchange(held_, handle) != handle) {
        nudged_.reset();
        workspace_.setHighlight(handle ? handles().at(*handle).key : "");
        nameKeys();
    }
}

void ViewWidget::nameKeys() {
    QStringList hints;
    if (held_) {
        hints = {tr("Arrows: move it"), tr("Enter: next ring"), tr("Esc: let go")};
    } else if (cursor_ && drag_) {
        hints = {tr("Arrows: drag"), tr("Space: let go")};
    } else if (cursor_) {
        hints = {tr("Arrows: point"), tr("Enter: click"), tr("Space: drag"), tr("Esc: done")};
    } else {
        hints += slot().orbit != nullptr ? tr("Arrows: orbit") : "";
        hints += !handles().empty() ? tr("Enter: take a ring") : "";
        hints += workspace_.schema().buttons().empty() ? tr("Space: point") : "";
    }
    hints.removeAll("");
    setKeyHint(*this, hints.join("  ·  "));
}

void ViewWidget::holdNext(int direction) {
    if (const auto count = std::ssize(handles()); count > 0) {
        const auto from = held_ ? static_cast<ptrdiff_t>(*held_) : direction > 0 ? -1 : 0;
        hold((from + direction + count) % count);
        showFocusRing(*this);
    }
}

/// As a drag by that much, or by as much more as it takes to pass the setting's step. Presses in a
/// row are one drag, so that they pull out one extrusion and not a new one each.
void ViewWidget::nudge(vec2 pixels) {
    Handle handle = nudged_ ? *nudged_ : handles().at(*held_);
    const std::optional<vec2> from = camera().project(handle.position, logicalSize());
    const auto staysInSight = [&](vec2 to) {
        return glm::clamp(to, glm::min(*from, vec2(handleRadius)),
                          glm::max(*from, logicalSize() - handleRadius)) == to;
    };
    for (const float times : {1.0F, 2.0F, 4.0F, 8.0F}) {
        const std::optional<vec3> target =
            from && staysInSight(*from + times * pixels)
                ? dragged(handle, *from, *from + times * pixels, camera(), logicalSize())
                : std::nullopt;
        if (target && applyIfNew(moveHandle(workspace_.schema(), handle, *target))) {
            handle.position = *target;
            nudged_ = std::move(handle);
            return;
        }
    }
}

void ViewWidget::placeCursor(vec2 position) {
    cursor_ = glm::clamp(position, vec2(0), logicalSize() - 1.0F);
    cursorShare_ = *cursor_ / logicalSize();
    moveTo(*cursor_, false);
    crosshair_->showAt(QPointF(cursor_->x, cursor_->y) * enlargement_, drag_.has_value());
    nameKeys();
}

void ViewWidget::letCursorGo() {
    if (const std::optional<vec2> last = std::exchange(cursor_, std::nullopt)) {
        crosshair_->hide();
        if (drag_) {
            release(*last);
        }
        leave();
        nameKeys();
    }
}

/// False for a key that is not the crosshair's. A game has its own uses for Space.
bool ViewWidget::workCursor(const QKeyEvent& stroke, vec2 arrows) {
    const bool space = stroke.key() == Qt::Key_Space;
    const bool enter = stroke.key() == Qt::Key_Return || stroke.key() == Qt::Key_Enter;
    if (!cursor_) {
        if (!space || drag_ || !workspace_.schema().buttons().empty()) {
            return false;
        }
        hold(std::nullopt);
        showFocusRing(*this);
        placeCursor(cursorShare_ * logicalSize());
        return true;
    }
    const vec2 at = *cursor_;
    if (stroke.key() == Qt::Key_Escape) {
        letCursorGo();
    } else if (arrows != vec2(0)) {
        const bool shifted = stroke.modifiers().testFlag(Qt::ShiftModifier);
        placeCursor(at + arrows * (shifted ? pixelsPerStride : pixelsPerNudge));
    } else if ((space || enter) && !stroke.isAutoRepeat()) {
        const bool wasDown = drag_.has_value();
        if (!wasDown) {
            press(Qt::LeftButton, at);
        }
        if (wasDown || enter) {
            release(at);
        }
        placeCursor(at);
    }
    return space || enter || arrows != vec2(0) || stroke.key() == Qt::Key_Escape;
}

void ViewWidget::keyPressEvent(QKeyEvent* event) {
    const auto is = [&](int key) { return event->key() == key ? 1.0F : 0.0F; };
    const vec2 arrows(is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Down) - is(Qt::Key_Up));
    const float notches = is(Qt::Key_Plus) + is(Qt::Key_Equal) - is(Qt::Key_Minus);
    const bool shifted = event->modifiers().testFlag(Qt::ShiftModifier);
    if (held_ && *held_ >= handles().size()) {
        hold(std::nullopt);
    }
    if (workCursor(*event, arrows)) {
        return;
    }
    if (notches != 0) {
        zoom(notches, cursor_.value_or(logicalSize() / 2.0F));
    } else if (is(Qt::Key_Return) + is(Qt::Key_Enter) > 0) {
        holdNext(shifted ? -1 : 1);
    } else if (held_ && event->key() == Qt::Key_Escape) {
        hold(std::nullopt);
    } else if (held_ && arrows != vec2(0)) {
        nudge(arrows * (shifted ? pixelsPerStride : pixelsPerNudge));
    } else if (arrows == vec2(0) || slot().orbit == nullptr) {
        QOpenGLWidget::keyPressEvent(event);
    } else if (shifted) {
        pan(arrows * pixelsPerKey);
    } else {
        orbit(arrows * pixelsPerKey);
    }
}

} // namespace pinhole
