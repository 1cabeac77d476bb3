#include "ui/panels/number_box.h"

#include "core/error.h"
#include "render/typeface.h"
#include "ui/look/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace pinhole {
namespace {

constexpr double pixelsPerStep = 5;

} // namespace

NumberBox::NumberBox(Workspace& workspace, const QString& name, double step, Range range)
    : workspace_(workspace), step_(step), range_(range) {
    setAccessibleName(name);
    setAlignment(Qt::AlignRight);
    setAcceptDrops(false);        // a dropped file is for the window
    setFocusPolicy(Qt::TabFocus); // a click takes the focus only if it was not a drag
    setCursor(Qt::SizeHorCursor);
    setMinimumWidth(34);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(this, &QLineEdit::editingFinished, this, &NumberBox::commit);
    // What is half typed must not land in the next step.
    connect(&workspace, &Workspace::aboutToGlide, this, &NumberBox::display);
    display();
}

QSize NumberBox::sizeHint() const {
    return {62, QLineEdit::sizeHint().height()};
}

void NumberBox::setValue(double value) {
    if (std::exchange(value_, value) != value) {
        display();
    }
}

void NumberBox::setTag(const QString& tag, Ink ink) {
    tag_ = tag;
    tagInk_ = ink;
    setTextMargins(QFontMetrics(interfaceFont(12)).horizontalAdvance(tag) + 1, 0, 0, 0);
}

void NumberBox::display() {
    setText(qt(roundedText(value_, step_ < 0.01 || std::abs(value_) < 0.01 ? 4 : 2)));
    setCursorPosition(0);
}

void NumberBox::commit() {
    if (!isModified()) {
        return;
    }
    setModified(false);
    try {
        // In a box for one number, a comma can only be a decimal one, unless it marks thousands.
        const std::string typed = text().toStdString();
        const bool ambiguous =
            typed.size() > 4 && typed[typed.size() - 4] == ',' && !typed.starts_with("0,");
        const Property number{.field = {.key = accessibleName().toStdString()}};
        emit edited(
            std::get<double>(number.parse(ambiguous ? typed : replaceAll(typed, ",", "."))));
    } catch (const Error& error) {
        emit workspace_.refused(error.what());
    }
    display();
    if (hasFocus()) {
        selectAll();
    }
}

void NumberBox::nudge(double from, double steps) {
    emit edited(std::clamp(snap(from + steps * step_, step_), range_.min, range_.max));
}

void NumberBox::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    QPainter painter(this);
    QFont font = interfaceFont(12);
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(toQt(tagInk_));
    painter.drawText(rect().adjusted(5, 0, 0, -1), Qt::AlignVCenter, tag_);
}

bool NumberBox::event(QEvent* event) {
    // Until something is typed here, Undo and Redo are the lab's.
    if (const auto* key = dynamic_cast<QKeyEvent*>(event);
        event->type() == QEvent::ShortcutOverride && !isModified() && key != nullptr &&
        key->modifiers().testFlag(Qt::ControlModifier) && !key->matches(QKeySequence::Copy) &&
        !key->matches(QKeySequence::Paste) && !key->matches(QKeySequence::SelectAll)) {
        event->ignore();
        return false;
    }
    return QLineEdit::event(event);
}

void NumberBox::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        commit();
        nudge(value_, (event->key() == Qt::Key_Up ? 1 : -1) *
                          (event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1));
    } else if (event->key() == Qt::Key_Escape) {
        display();
        event->setAccepted(!workspace_.behindMenu()); // a menu goes back
    } else {
        QLineEdit::keyPressEvent(event);
    }
    // In a game, the key after Enter is meant to play.
    const bool enters = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!workspace_.behindMenu() && (event->key() == Qt::Key_Escape ||
                                     (enters && workspace_.entry().kind == Entry::Kind::Game))) {
        emit workspace_.focusReturned();
    }
}

void NumberBox::mousePressEvent(QMouseEvent* event) {
    if (isModified() || event->button() != Qt::LeftButton) {
        QLineEdit::mousePressEvent(event);
        return;
    }
    scrub_ = {event->globalPosition().x(), value_};
    workspace_.beginGesture();
}

void NumberBox::mouseMoveEvent(QMouseEvent* event) {
    if (!scrub_) {
        QLineEdit::mouseMoveEvent(event);
        return;
    }
    const double steps = std::trunc((event->globalPosition().x() - scrub_->startX) / pixelsPerStep);
    scrub_->moved = scrub_->moved || steps != 0;
    if (scrub_->moved) {
        nudge(scrub_->startValue, steps);
    }
}

void NumberBox::mouseReleaseEvent(QMouseEvent* event) {
    if (!scrub_) {
        QLineEdit::mouseReleaseEvent(event);
        return;
    }
    workspace_.endGesture();
    if (!std::exchange(scrub_, std::nullopt)->moved) {
        setFocus();
        selectAll();
    }
}

} // namespace pinhole
