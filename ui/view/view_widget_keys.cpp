// The part of ViewWidget that answers the keyboard: the camera, and a handle that Enter took.
#include "ui/look/keyboard_aids.h"
#include "ui/view/view_widget.h"

#include <QKeyEvent>

namespace pinhole {
namespace {

constexpr float pixelsPerKey = 15;
constexpr float pixelsPerNudge = 4;

} // namespace

void ViewWidget::focusInEvent(QFocusEvent* event) {
    tabbedTo_ = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    nameKeys();
    QOpenGLWidget::focusInEvent(event);
}

void ViewWidget::focusOutEvent(QFocusEvent* event) {
    hold(std::nullopt);
    QOpenGLWidget::focusOutEvent(event);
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
    } else {
        hints += slot().orbit != nullptr ? tr("Arrows: orbit") : "";
        hints += !handles().empty() ? tr("Enter: take a ring") : "";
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

void ViewWidget::keyPressEvent(QKeyEvent* event) {
    const auto is = [&](int key) { return event->key() == key ? 1.0F : 0.0F; };
    const vec2 arrows(is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Down) - is(Qt::Key_Up));
    const float notches = is(Qt::Key_Plus) + is(Qt::Key_Equal) - is(Qt::Key_Minus);
    const bool shifted = event->modifiers().testFlag(Qt::ShiftModifier);
    if (held_ && *held_ >= handles().size()) {
        hold(std::nullopt);
    }
    if (notches != 0) {
        zoom(notches, logicalSize() / 2.0F);
    } else if (is(Qt::Key_Return) + is(Qt::Key_Enter) > 0) {
        holdNext(shifted ? -1 : 1);
    } else if (held_ && event->key() == Qt::Key_Escape) {
        hold(std::nullopt);
    } else if (held_ && arrows != vec2(0)) {
        nudge(arrows * (shifted ? 2 * pixelsPerKey : pixelsPerNudge));
    } else if (arrows == vec2(0) || slot().orbit == nullptr) {
        QOpenGLWidget::keyPressEvent(event);
    } else if (shifted) {
        pan(arrows * pixelsPerKey);
    } else {
        orbit(arrows * pixelsPerKey);
    }
}

} // namespace pinhole
